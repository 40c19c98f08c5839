"""Lemmas, by the longest known ending of a word in its part of speech."""

from collections.abc import Mapping

# For each part of speech: an ending, then how many letters to cut and what to add. "^" marks a whole word.
Endings = Mapping[str, Mapping[str, tuple[int, str]]]


def lemma(word: str, pos: str, endings: Endings) -> str:
    if table := endings.get(pos):
        ending = f"^{word}"
        while ending and ending not in table:
            ending = ending[1:]
        if ending:
            cut, add = table[ending]
            return word[: len(word) - cut] + add or word
    return word
