"""Lemmas, by the longest known ending of a word in its part of speech."""

from collections.abc import Mapping

# For each part of speech: an ending, then how many letters to cut and what to add. "^" marks a whole word.
Endings = Mapping[str, Mapping[str, tuple[int, str]]]


def lemma(word: str, pos: str, endings: Endings) -> str:
    table = endings.get(pos)
    marked = f"^{word}"
    for start in range(len(marked)) if table else ():
        if table and (rule := table.get(marked[start:])):
            cut, add = rule
            return word[: len(word) - cut] + add or word
    return word
