"""CSV: one row a record. The columns are every template's slots, so that one file holds them all."""

import csv
import io
import re
from collections.abc import Iterable
from functools import cached_property
from typing import TYPE_CHECKING, Any

from mlasie.formats.writer import Writer
from mlasie.lexical.normalise import one_line

if TYPE_CHECKING:
    from mlasie.document import Document

SPREADSHEET_ENCODING = "utf-8-sig"  # without the byte-order mark, Excel takes UTF-8 for Windows-1252
# Also after a semicolon or a tab, where a spreadsheet set to another separator starts a cell.
FORMULA = re.compile(r"(?:^|(?<=[;\t\r\n]))(?=[ \"]{0,20}[-=+@＝＋－＠])")
UNPRINTABLE = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff]")


def inert(value: Any) -> Any:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    if not isinstance(value, str):
        return value
    return FORMULA.sub("'", UNPRINTABLE.sub("\ufffd", value.strip()))


def csv_lines(rows: Iterable[Iterable[Any]]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows([inert(value) for value in row] for row in rows)
    return out.getvalue()


class CsvWriter(Writer):
    encoding = SPREADSHEET_ENCODING

    @cached_property
    def columns(self) -> list[str]:
        slots = dict.fromkeys(slot for template in self.pipeline.shown for slot in template.slots)
        return ["id", "lang", "template", *slots, "confidence", "start", "end", "evidence"]

    def begin(self) -> str:
        return csv_lines([self.columns])

    def document(self, document: "Document") -> str:
        rows = (
            {"id": document.id, "lang": document.lang, "template": template.name, **record.fields}
            | {"evidence": one_line(document.text[record.fields["start"] : record.fields["end"]])}
            for template in self.pipeline.shown
            for record in document.records[template.name]
        )
        return csv_lines(map(row.get, self.columns) for row in rows)
