"""Input that comes with its own sentences and tokens, which are then kept."""

from collections.abc import Sequence
from typing import NamedTuple


class Given(NamedTuple):
    sentences: Sequence[Sequence[tuple[int, int]]]  # each token's offsets
