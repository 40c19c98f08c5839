"""CSV and TSV, streamed, with whatever separator the spreadsheet used."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from mlasie import limits
from mlasie.corpus.readers import table
from mlasie.corpus.records import Item
from mlasie.corpus.source import HEAD, Source
from mlasie.errors import InputError

SEPARATORS = "\t,;|"
STATED = re.compile(r'"?sep=(.)"?[\r\n]', re.IGNORECASE)  # a first line that Excel obeys
Dialect = dict[str, Any]


def read(source: Source) -> Iterator[Item]:
    csv.field_size_limit(limits.RECORD)
    lines = source.lines()
    if stated := STATED.match(source.opening):
        next(lines)
    dialect = dialect_of(source, stated[1] if stated else SEPARATORS, source.opening[stated.end() if stated else 0 :])
    rows = (checked(row, source) for row in parsed(lines, dialect, first=2 if stated else 1))
    return table.records(rows, source.id, source.at, source.settings)


def parsed(lines: Iterable[str], dialect: Dialect, first: int = 1) -> Iterator[table.Row]:
    """Strictly, or a quotation mark left open would swallow the rows after it in silence."""
    reader = csv.reader(lines, strict=True, skipinitialspace=True, **dialect)
    while True:
        number = first + reader.line_num
        try:
            yield table.Row(number, next(reader))
        except StopIteration:
            return
        except csv.Error as error:
            last = first + reader.line_num - 1
            span = f", in lines {number} to {last}" if last > number else ""
            quotes = f"a quotation mark is left open, or is not doubled inside a cell{span}"
            yield table.Row(number, (), limits.LONG_RECORD if "field limit" in str(error) else quotes)


def checked(row: table.Row, source: Source) -> table.Row:
    try:
        source.check(" ".join(row.cells))
    except InputError as error:
        return table.Row(row.number, (), str(error))
    return row


def dialect_of(source: Source, separators: str, opening: str) -> Dialect:
    """csv.Sniffer counts characters, and so is misled by the commas of prose."""

    def sample(dialect: Dialect) -> list[table.Row]:
        rows = parsed(io.StringIO(opening, newline=""), dialect)
        return list(islice((row for row in rows if row.error or row.filled), table.SAMPLE))

    def merit(dialect: Dialect) -> tuple[int, bool, float]:
        """First the header that names most fields, then having columns at all, then how many rows agree on them."""
        rows = sample(dialect)
        known = max((table.known_names(row, source.settings) * len(row.cells) for row in rows), default=0)
        widths = Counter(len(row.cells) for row in rows if not row.error)
        width = max(widths, key=widths.__getitem__, default=0)
        agreeing = widths[width] / (len(rows) or 1)
        return known, not known and width > 1 and agreeing > 0.5, agreeing

    best: Dialect = max(({"delimiter": separator} for separator in separators), key=merit)
    # TSV is often written with no quoting at all, and then a text may open with a quotation mark of its own.
    rows = sample(best)
    # The opening may end inside a row.
    whole = rows if len(source.head) < HEAD or len(rows) == table.SAMPLE else rows[:-1]
    if best["delimiter"] == "\t" and any(row.error for row in whole):
        best["quoting"] = csv.QUOTE_NONE
    return best
