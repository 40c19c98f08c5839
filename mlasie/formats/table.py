"""Tables for a terminal: each story's records, and under them the sentences that they come from."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from mlasie.document import Document
from mlasie.formats.writer import Writer
from mlasie.lexical.normalise import one_line

WIDTH = 100  # of the evidence


def cell(value: Any) -> str:
    return "yes" if value is True else "" if value is None or value is False else one_line(str(value))


def aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    """Rows under their heading. A column with nothing in it is left out."""
    columns = [column for column in zip(*rows, strict=True) if any(column[1:])]
    widths = [max(map(len, column)) for column in columns]
    for row in zip(*columns, strict=True):
        yield "  ".join(text.ljust(width) for text, width in zip(row, widths, strict=True)).rstrip()


class TableWriter(Writer):
    def document(self, document: Document) -> str:
        lines = [f"{one_line(str(document.id))} ({document.lang})"]
        for template in self.pipeline.templates:
            if not (records := document.templates[template.name]):
                continue
            spans = {span: n for n, span in enumerate(dict.fromkeys((r["start"], r["end"]) for r in records), 1)}
            rows = [[f"[{spans[r['start'], r['end']]}]", *(cell(r[slot]) for slot in template.slots)] for r in records]
            lines += [f"  {template.name}", *(f"  {line}" for line in aligned([["", *template.slots], *rows]))]
            for (start, end), number in spans.items():
                sentence = one_line(document.text[start:end])
                lines += textwrap.wrap(sentence, WIDTH, initial_indent=f"  [{number}]  ", subsequent_indent=" " * 7)
        return "\n".join(lines if len(lines) > 1 else [f"{lines[0]}: no records"]) + "\n\n"
