"""Telling copies of one story from independent reports."""

import re
import zlib
from collections.abc import Iterable
from typing import Any

from mlasie.lexical.normalise import fold

SHINGLE = 3  # words
BANDS, ROWS = 10, 3  # of MinHash: texts that share 70% of their shingles agree in a band 98 times in 100; at 10%, once
OWN_WORDING = 20  # words of a sentence that two writers would not both hit upon
WORD = re.compile(r"\w+")


def fingerprint(text: str) -> str:
    import numpy

    words = [fold(word) for word in WORD.findall(text)]
    shingles = (" ".join(words[n : n + SHINGLE]) for n in range(max(1, len(words) - SHINGLE + 1)))
    hashes = numpy.fromiter((zlib.crc32(shingle.encode()) for shingle in shingles), numpy.uint64)
    least = []
    for _ in range(BANDS * ROWS):  # each round of this mixing is another permutation
        hashes = (hashes ^ hashes >> numpy.uint64(31)) * numpy.uint64(0x9E3779B97F4A7C15)
        least.append(int(hashes.min()))
    return " ".join(f"{zlib.crc32(str(least[n::BANDS]).encode()):08x}" for n in range(BANDS))


def marks(story: str, sentence: str) -> list[str]:
    """Two reports are copies if they share one. An excerpt is known by its sentence."""
    words = WORD.findall(sentence.casefold())
    return story.split() + [" ".join(words)] * (len(words) >= OWN_WORDING)


def families(reports: Iterable[Iterable[str]]) -> list[int]:
    """For each report's marks, the number of the first report that it is a copy of, or a copy of a copy of."""
    parents: list[int] = []
    first: dict[Any, int] = {}

    def root(number: int) -> int:
        while parents[number] != number:
            parents[number] = number = parents[parents[number]]
        return number

    for number, found in enumerate(reports):
        parents.append(number)
        for mark in found:
            earlier, later = sorted((root(first.setdefault(mark, number)), root(number)))
            parents[later] = earlier
    return [root(number) for number in range(len(parents))]
