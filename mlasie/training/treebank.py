"""Labelled sentences, from treebanks, name corpora and a teacher's output."""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from typing import TextIO

import conllu

from mlasie.lexical.trees import Labelled, NameSpan, Word, spelled_out, tree


def open_text(path: Path) -> TextIO:
    return gzip.open(path, "rt", encoding="utf-8") if path.suffix == ".gz" else path.open(encoding="utf-8")


def read_treebank(path: Path) -> Iterator[Labelled]:
    with open_text(path) as file:
        for rows in conllu.parse_incr(file):
            text, spans = spelled_out(rows)
            yield Labelled(text.rstrip(), tree(rows, spans))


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
