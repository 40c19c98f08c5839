"""Names that take an ending in the genitive, as in "Orlicks opvolger"."""

from collections.abc import Sequence

from mlasie.lexical.tokens import TaggedSentence
from mlasie.parsing.consistency import PROPER
from mlasie.parsing.qlf import Name

POSSESSOR = "poss"


def strip_genitives(sentences: Sequence[TaggedSentence], found: Sequence[list[Name]], endings: Sequence[str]) -> None:
    """A letter is an ending only if the name is a possessor, and the text does not show it to be the name's own."""
    owners, others = [], set()
    for sentence, names in zip(sentences, found, strict=True):
        for name in names:
            if name.type in PROPER and sentence.arcs:
                owns = any(label == POSSESSOR for _, label in sentence.arcs.best[name.first : name.last])
                marked = any(word.form == "'" for word in sentence.words[name.last : name.last + 1])  # Jacobs' plan
                if owns and not marked:
                    owners.append(name.words[-1])
                else:
                    others.add(name.words[-1].form)
    for word in owners:
        ending = next((ending for ending in endings if word.form.endswith(ending)), "")
        stem = word.form.removesuffix(ending)
        if ending and stem and (word.form not in others or stem in others):
            word.nominative = stem
