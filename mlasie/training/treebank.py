"""Labelled sentences, from treebanks, name corpora and a teacher's output."""

import gzip
import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TextIO

import conllu

NameSpan = tuple[int, int, str]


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


def open_text(path: Path) -> TextIO:
    return gzip.open(path, "rt", encoding="utf-8") if path.suffix == ".gz" else path.open(encoding="utf-8")


def read_treebank(path: Path) -> Iterator[Labelled]:
    """The parts of a contraction share its span, unless they spell it out, as "do" and "n't" do."""
    with open_text(path) as file:
        for rows in conllu.parse_incr(file):
            text, words, heads = "", [], []
            last, whole, span = 0, "", (0, 0)
            for row in rows:
                is_range = isinstance(row["id"], tuple)
                if is_range and row["id"][1] == ".":
                    continue
                if is_range or row["id"] > last:
                    whole, span = row["form"], (len(text), len(text) + len(row["form"]))
                    last = row["id"][2] if is_range else row["id"]
                    text += whole + ("" if (row["misc"] or {}).get("SpaceAfter") == "No" else " ")
                if is_range:
                    continue
                own = span
                if whole.startswith(row["form"]) and whole != row["form"]:
                    own, whole = (span[0], span[0] + len(row["form"])), whole[len(row["form"]) :]
                    span = (own[1], span[1])
                words.append(
                    Word(*own, row["lemma"], row["upos"], row["xpos"] or "", row["feats"] or {}, row["deprel"])
                )
                heads.append(row["head"])
            for word, head in zip(words, heads, strict=True):
                word.head = words[head - 1] if head else None
            yield Labelled(text.rstrip(), words)


def names_within(names: list[dict[str, object]], start: int, end: int) -> list[NameSpan]:
    spans = [(int(str(n["start"])), int(str(n["end"])), str(n["type"])) for n in names]
    return [(a - start, b - start, kind) for a, b, kind in spans if start <= a and b <= end]


def read_taught(path: Path) -> Iterator[Labelled]:
    """What scripts/teach.py wrote."""
    with open_text(path) as file:
        for record in map(json.loads, file):
            for rows in record["sentences"]:
                base, end = rows[0][0], rows[-1][1]
                words = [
                    Word(a - base, b - base, lemma, pos, xpos, dict(f.split("=") for f in feats.split("|") if f), label)
                    for a, b, lemma, pos, xpos, feats, _, label in rows
                ]
                for word, row in zip(words, rows, strict=True):
                    word.head = None if word.label == "ROOT" else words[row[6]]
                yield Labelled(record["text"][base:end], words, names_within(record["names"], base, end))
