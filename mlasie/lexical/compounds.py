"""Compounds that are written as one word, split so that "het baggerbedrijf" can be "het bedrijf"."""

from collections.abc import Collection, Sequence

SHORTEST_HEAD = 4  # of a compound whose first part is unknown; any shorter one ends too many plain words
SHORTEST_PART = 3


def split_compound(word: str, nouns: Collection[str], links: Sequence[str]) -> tuple[str, str] | None:
    """The modifier and the longest head that is a known noun. A known noun splits only into two known ones."""
    for at in range(2, len(word) - SHORTEST_PART + 1):
        first, head = word[:at], word[at:]
        if head in nouns:
            stems = (first, *(first.removesuffix(link) for link in links))
            known = next((stem for stem in stems if len(stem) >= SHORTEST_PART and stem in nouns), None)
            if (
                known
                or first.endswith("-")
                or (word not in nouns and at >= SHORTEST_PART and len(head) >= SHORTEST_HEAD)
            ):
                return known or first.rstrip("-"), head
    return None
