"""Dependency trees that others made: a treebank's, a teacher's, or those of a CoNLL-U file to be read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from typing import Any

from mlasie.lexical.given import Span

NameSpan = tuple[int, int, str]
Row = Mapping[str, Any]  # a line of CoNLL-U, as the conllu library parses it


@dataclass(slots=True, eq=False)
class Word:
    start: int
    end: int
    lemma: str
    pos: str
    xpos: str
    features: dict[str, str]
    label: str
    head: "Word | None" = None


@dataclass
class Labelled:
    """A sentence. Either layer may be missing, and is then left out of the loss."""

    text: str
    words: list[Word] = field(default_factory=list)
    names: list[NameSpan] | None = None

    def children(self, head: Word, *labels: str) -> list[Word]:
        return [w for w in self.words if w.head is head and (not labels or w.label in labels)]


def is_word(row: Row) -> bool:
    """Neither a multiword range (2-3) nor an empty node (2.1)."""
    return isinstance(row["id"], int)


def spelled_out(rows: Sequence[Row]) -> tuple[str, list[Span]]:
    """A sentence's text, with any space after it, and each word's span.

    The parts of a contraction share its span, unless they spell it out, as "do" and "n't" do.
    """
    forms = [row["form"] for row in rows if is_word(row)]
    text = ""
    spans: list[Span] = []
    for row in rows:
        first, sign, last = (row["id"], "-", row["id"]) if is_word(row) else row["id"]
        if sign == "-" and first > len(spans):
            parts, start = forms[first - 1 : last], len(text)
            text += row["form"]
            if "".join(parts) == row["form"]:
                spans += pairwise(accumulate(map(len, parts), initial=start))
            else:
                spans += [(start, len(text))] * len(parts)
            text += "" if (row["misc"] or {}).get("SpaceAfter") == "No" else " "
    return text, spans


def tree(rows: Sequence[Row], spans: Sequence[Span]) -> list[Word]:
    rows = list(filter(is_word, rows))
    words = [
        Word(*span, row["lemma"], row["upos"], row["xpos"] or "", row["feats"] or {}, row["deprel"])
        for row, span in zip(rows, spans, strict=True)
    ]
    for word, row in zip(words, rows, strict=True):
        word.head = words[row["head"] - 1] if row["head"] else None
    return words
