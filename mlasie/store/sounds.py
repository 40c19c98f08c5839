"""How a name may sound, for telling that Renwald is Ренвальд. The rules are in lexicons/spelling.yaml."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from mlasie.lexical.normalise import fold

DISTINCTIVE = 3  # consonants, with fewer of which too many names would be alike without their vowels


class Rewriter:
    """Replaces from left to right. Where several patterns match, the first in the table wins."""

    def __init__(self, table: Mapping[str, str]) -> None:
        self.pattern = re.compile("|".join(f"({pattern})" for pattern in table))
        self.replacements = ["", *table.values()]

    def __call__(self, word: str) -> str:
        return self.pattern.sub(lambda found: self.replacements[found.lastindex or 0], word)


class Sounds:
    def __init__(self, rules: Mapping[str, Any]) -> None:
        # A letter that loses its accent in folding is spelt as the bare one is.
        self.letters = str.maketrans({k: latin for k, latin in rules["romanization"].items() if fold(k) == k})
        self.readings = {lang: Rewriter(table) for lang, table in rules["readings"].items()}
        self.finish = Rewriter(rules["sounds"])
        self.loosen = Rewriter(rules["transcribed"])
        self.vowels = str.maketrans("", "", rules["vowels"])
        self.of_word = lru_cache(maxsize=20_000)(self.readings_of)

    def is_foreign(self, spelling: str) -> bool:
        """Whether it is in a script that is romanized."""
        return spelling.translate(self.letters) != spelling

    def readings_of(self, word: str) -> tuple[str, ...]:
        """One for each language that a name in Latin letters may come from. A transcription has only the first."""
        latin = word.translate(self.letters)
        first, *others = (single(self.finish(single(read(latin)))) or latin for read in self.readings.values())
        return (first, *(others if latin == word else [first] * len(others)))

    def __call__(self, words: Iterable[str]) -> set[str]:
        return {" ".join(reading) for reading in zip(*map(self.of_word, words), strict=True)}

    def may_transcribe(self, foreign: Sequence[str], latin: Sequence[str]) -> bool:
        """Word by word, each in any reading."""
        return len(foreign) == len(latin) and all(
            any(re.fullmatch(self.loosen(re.escape(reading)), self.of_word(one)[0]) for reading in self.of_word(other))
            for one, other in zip(foreign, latin, strict=True)
        )

    def keys(self, words: Iterable[str]) -> set[str]:
        """Coarser, since transcriptions agree least about vowels."""
        pairs = ((sound, single(sound.translate(self.vowels))) for sound in self(words))
        return {bare if len(bare.replace(" ", "")) >= DISTINCTIVE else sound for sound, bare in pairs}


def single(word: str) -> str:
    """Doubled letters sound as one. Doubled digits do not."""
    return "".join("".join(run) if letter.isdigit() else letter for letter, run in groupby(word))
