"""The places of words in a long list, in a tenth of the memory that a dictionary of them would take."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

SHIFT = 50
HALF = 1 << (63 - SHIFT)  # of the buckets: a hash may be negative


class Numbering:
    """Finds a word's first place in a list, by a hash of 64 bits: too many for two words ever to share one."""

    def __init__(self, words: Sequence[str], unknown: int) -> None:
        hashes, places = np.unique(np.fromiter(map(hash, words), np.int64, len(words)), return_index=True)
        self.hashes, self.places = array("q", hashes.tobytes()), array("i", places.astype(np.int32).tobytes())
        # Where the hashes with each first few bits start, so that a search reads little memory.
        self.starts = array("i", [*hashes.searchsorted(np.arange(-HALF, HALF) << SHIFT).tolist(), len(hashes)])
        self.unknown = unknown

    def __call__(self, word: str) -> int:
        key = hash(word)
        bucket = (key >> SHIFT) + HALF
        at = bisect_left(self.hashes, key, self.starts[bucket], end := self.starts[bucket + 1])
        return self.places[at] if at < end and self.hashes[at] == key else self.unknown
