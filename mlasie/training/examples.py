"""Projecting labelled sentences onto the product's own tokens, so that the model learns what it will see."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from mlasie.lexical.normalise import one_line
from mlasie.lexical.projection import Row, fill_rows
from mlasie.lexical.segmenter import Segmenter
from mlasie.lexical.trees import Labelled, NameSpan

NAME_TYPES = {
    "person": "person PERSON PER",
    "organization": "organization ORG",
    "location": "location GPE LOC",
    "other": "event product award FAC EVENT PRODUCT WORK_OF_ART LAW",
    None: "other MISC",  # corpora disagree on these (nationalities, titles), so they are not learned from
}
OUR_TYPE = {theirs: ours for ours, all_theirs in NAME_TYPES.items() for theirs in all_theirs.split()}


def name_labels(
    spans: list[tuple[int, int]], forms: list[str], names: list[NameSpan], trim: Collection[str]
) -> list[str | None]:
    labels: list[str | None] = ["O"] * len(spans)
    for start, end, kind in names:
        inside = [n for n, (a, b) in enumerate(spans) if a < end and start < b]
        while inside and forms[inside[0]] in trim:
            del inside[0]
        while inside and forms[inside[-1]] in trim:
            del inside[-1]
        for n in inside if kind in OUR_TYPE else ():
            labels[n] = OUR_TYPE[kind] and f"{'B' if n == inside[0] else 'I'}-{OUR_TYPE[kind]}"
    return labels


def project(sentence: Labelled, segmenter: Segmenter, trim: Collection[str]) -> list[Row]:
    """`trim` holds the words that some corpora put at the edge of a name and we do not: "the", "'s"."""
    text = "".join(one_line(c) or " " if not c.isascii() else c for c in sentence.text)
    spans = [(a, b) for a, b in segmenter.token_spans(text) if not segmenter.aside.fullmatch(text[a:b])]
    rows = [Row(text[a:b]) for a, b in spans]
    if sentence.names is not None:
        for row, label in zip(rows, name_labels(spans, [r.form for r in rows], sentence.names, trim), strict=True):
            row.name = label
    fill_rows(rows, spans, sentence.words)
    return rows


def split_by_sentence(text: str, names: list[NameSpan], segmenter: Segmenter) -> Iterator[Labelled]:
    for sentence in segmenter(text):
        start, end = sentence.start, sentence.end
        yield Labelled(
            text[start:end], names=[(a - start, b - start, t) for a, b, t in names if start <= a and b <= end]
        )


def as_headline(rows: list[Row], articles: Collection[str]) -> list[Row]:
    """A sentence as a headline would put it, since the open text has none: "Halvex chief ousted"."""
    roots = {n for n, row in enumerate(rows) if row.head == n}
    passive = any(row.label == "auxpass" and row.head in roots for row in rows)
    heads = {row.head for row in rows}

    def dropped(n: int, row: Row) -> bool:
        auxiliary = passive and row.label in ("aux", "auxpass") and row.head in roots
        article = row.label == "det" and row.form.lower() in articles
        return n not in heads and (auxiliary or article or (n == len(rows) - 1 and row.form == "."))

    kept = [n for n, row in enumerate(rows) if not dropped(n, row)]
    place = {old: new for new, old in enumerate(kept)}
    result = [replace(rows[n], head=place.get(rows[n].head)) for n in kept]  # type: ignore[arg-type]
    if result:
        result[0].form = result[0].form[0].upper() + result[0].form[1:]
    return result
