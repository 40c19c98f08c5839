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
from mlasie.corpus.source import Source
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

    def merit(dialect: Dialect) -> tuple[bool, int, float, bool]:
        rows = sample(dialect)
        header = max(rows, key=lambda row: table.known_names(row, source.settings), default=table.Row(0, ()))
        known = table.known_names(header, source.settings)
        width, agreeing = (
            Counter(len(row.cells) for row in rows if not row.error).most_common(1)[0]
            if any(not row.error for row in rows)
            else (0, 0)
        )
        if known:
            return True, known * len(header.cells), agreeing / len(rows), True
        return False, width > 1 and agreeing > len(rows) / 2 and len(rows) > 1, agreeing / (len(rows) or 1), width > 1

    best: Dialect = max(({"delimiter": separator} for separator in separators), key=merit)
    # TSV is often written with no quoting at all, and then a text may open with a quotation mark of its own.
    rows = sample(best)
    whole = rows if len(source.head) < 1 << 18 or len(rows) == table.SAMPLE else rows[:-1]
    if best["delimiter"] == "\t" and any(row.error for row in whole):
        best["quoting"] = csv.QUOTE_NONE
    return best
