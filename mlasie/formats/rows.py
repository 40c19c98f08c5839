"""Rows of plain values as a table, CSV or JSON, one piece at a time, so that none needs them all in memory."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from mlasie.formats.csv import csv_lines
from mlasie.formats.jsonl import json_line
from mlasie.formats.table import aligned
from mlasie.lexical.normalise import one_line

PAGE = 5_000  # rows that are aligned together
Row = Sequence[Any]


def table_lines(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    cells = (["" if value is None else one_line(str(value)) for value in row] for row in rows)
    while page := list(islice(cells, PAGE)):
        yield from aligned([columns, *page])


def as_table(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    return (f"{line}\n" for line in table_lines(columns, rows))


def as_csv(columns: Sequence[str], rows: Iterable[Row]) -> Iterator[str]:
    yield csv_lines([columns])
    yield from (csv_lines([row]) for row in rows)


def as_jsonl(records: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    return (json_line(dict(record)) for record in records)


def as_json(records: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    yield "["
    yield from (f"{',' * bool(number)}\n{line[:-1]}" for number, line in enumerate(as_jsonl(records)))
    yield "\n]\n"
