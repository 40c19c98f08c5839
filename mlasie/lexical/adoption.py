"""Putting a CoNLL-U file's own tags and heads in place of the model's."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

import numpy as np
from conllu.parser import DEFAULT_FIELDS, parse_line

from mlasie.lexical.cases import simplify_by_case
from mlasie.lexical.given import Line
from mlasie.lexical.projection import Row, fill_rows
from mlasie.lexical.schemes import simplify
from mlasie.lexical.tokens import ArcScores, Tag, TaggedSentence
from mlasie.lexical.trees import Labelled, tree

BLANK = "_"


def answers(text: str, lines: Sequence[Line], recipe: Mapping[str, Any]) -> Iterator[tuple[list[int], list[Row]]]:
    """For each sentence, where its tokens start, and what the file says of each."""
    for _, block in groupby(lines, lambda line: bool(line.text)):
        if found := [(parse_line(line.text, DEFAULT_FIELDS), line.word) for line in block if line.word]:
            words = tree([row for row, _ in found], [span for _, span in found])
            parsed = all(row["head"] is not None and row["deprel"] != BLANK for row, _ in found)
            if "by_case" in recipe:
                simplify_by_case(Labelled(text, words), {**recipe["by_case"], "prefixes": []})  # the tokens are given
            else:
                simplify(Labelled("", words), "ud", penn=recipe.get("features") == "penn")
            spans = list(dict.fromkeys(span for _, span in found))
            rows = [Row("") for _ in spans]
            fill_rows(rows, spans, words)
            for row in () if parsed else rows:
                row.head = row.label = None
            yield [start for start, _ in spans], rows


def adopt(text: str, sentences: Sequence[TaggedSentence], lines: Sequence[Line], recipe: Mapping[str, Any]) -> None:
    """Whatever the file leaves blank stays the model's. So do the names, and the states that the ranker reads."""
    said = {
        start: (row, None if row.head is None else starts[row.head])
        for starts, rows in answers(text, lines, recipe)
        for start, row in zip(starts, rows, strict=True)
    }
    for sentence in sentences:
        place = {word.start: n for n, word in enumerate(sentence.words)}
        arcs = []
        for n, word in enumerate(sentence.words):
            row, head = said[word.start]
            if row.tag and row.tag != BLANK:
                word.tag = Tag.of(row.tag)
                sentence.other_tags.pop(n, None)
            if row.morphology:
                word.features = dict(feature.split("=", 1) for feature in row.morphology.split("|"))
            if row.lemma and row.lemma != BLANK:
                word.lemma = row.lemma
            # A head that is an aside, or in another piece of an overlong sentence, leaves its dependent a root.
            arcs.append((place[head], row.label or "dep") if head in place else (n, "root"))
        if any(said[start][1] is not None for start in place):
            sentence.arcs = certain(arcs)


def certain(arcs: list[tuple[int, str]]) -> ArcScores:
    labels = sorted({label for _, label in arcs})
    costs = np.full((len(arcs), 1, len(labels)), np.inf, np.float32)
    costs[np.arange(len(arcs)), 0, [labels.index(label) for _, label in arcs]] = 0
    return ArcScores(arcs, np.array([[head] for head, _ in arcs], np.int64), costs, labels)
