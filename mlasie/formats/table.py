"""Tables for a terminal: each story's records, and under them the sentences that they come from."""

import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from mlasie.formats.writer import Writer
from mlasie.lexical.normalise import one_line

if TYPE_CHECKING:
    from mlasie.document import Document

WIDTH = 100  # of the evidence


def cell(value: Any) -> str:
    return "yes" if value is True else "" if value is None or value is False else one_line(str(value))


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Rows under their heading. A column with nothing in it is left out."""
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    widths = [max(map(len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        yield "  ".join(text.ljust(width) for text, width in zip(row, widths, strict=True)).rstrip()


def table_of(records: Sequence[Mapping[str, Any]], slots: Sequence[str], text: str) -> Iterator[str]:
    """A slot that only repeats the evidence, as a quotation's words do, needs no column."""
    evidence = [one_line(text[record["start"] : record["end"]]) for record in records]
    slots = [slot for slot in slots if [record[slot] for record in records] != evidence]
    numbers = {words: n for n, words in enumerate(dict.fromkeys(evidence), 1)}
    rows = [[f"[{numbers[e]}]", *(cell(r[slot]) for slot in slots)] for r, e in zip(records, evidence, strict=True)]
    yield from (f"  {line}" for line in aligned([["", *slots], *rows]))
    for words, number in numbers.items():
        yield from textwrap.wrap(words, WIDTH, initial_indent=f"  [{number}]  ", subsequent_indent=" " * 7)


class TableWriter(Writer):
    def document(self, document: "Document") -> str:
        lines = [f"{one_line(str(document.id))} ({document.lang})"]
        for template in self.pipeline.shown:
            if records := [record.fields for record in document.records[template.name]]:
                lines += [f"  {template.name}", *table_of(records, template.slots, document.text)]
        if len(lines) == 1:
            lines[0] += ": no records"
        left_out = [
            t.name for t in self.pipeline.templates if t not in self.pipeline.shown and document.records[t.name]
        ]
        if left_out:
            lines.append(
                f"  with --template: {', '.join(f'{name} ({len(document.records[name])})' for name in left_out)}"
            )
        return "\n".join(lines) + "\n\n"
