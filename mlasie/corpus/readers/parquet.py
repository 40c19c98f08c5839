"""Parquet, streamed by row group. The text's column is found as in any table, and a row is then read as JSON's are."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, islice
from typing import IO, Any

from mlasie import limits
from mlasie.corpus import fields
from mlasie.corpus.extras import library
from mlasie.corpus.readers import json, table
from mlasie.corpus.readers.cells import plain
from mlasie.corpus.records import Item
from mlasie.corpus.source import Source
from mlasie.corpus.urls import BLOCK
from mlasie.errors import InputError

ROWS = 64  # at a time, since each may be a book


def read(source: Source, file: IO[bytes]) -> Iterator[Item]:
    parquet = library("pyarrow.parquet", "reading Parquet")
    size = file.seek(0, 2)
    # With a buffer, a row group of gigabytes is not fetched at once.
    stored = parquet.ParquetFile(file, buffer_size=BLOCK, pre_buffer=False, coerce_int96_timestamp_unit="us")
    groups = range(stored.num_row_groups)
    limits.check_unpacked(sum(stored.metadata.row_group(group).total_byte_size for group in groups), size)
    header = table.column_names(stored.schema_arrow.names, 0)
    names = [name for name in header if not name.startswith("__index_level_")]  # pandas' row numbers
    batches = (batch for group in groups for batch in stored.iter_batches(ROWS, [group], use_threads=False))
    rows = (dict(zip(header, row, strict=True)) for batch in batches for row in rows_of(batch))
    if not (sample := list(islice(rows, table.SAMPLE))):
        raise InputError("the table has a header but no rows")
    settings = source.settings
    if not settings.text_field:
        cells = [[plain(row[name]) for name in names] for row in sample]
        settings = replace(settings, text_field=table.text_column(names, cells, source.origin, settings))
    wanted = settings.text_field or ""
    if not (columns := fields.named(names, [wanted, wanted.partition(".")[0]])):
        raise fields.no_text(names, settings)
    for number, row in enumerate(chain(sample, rows), 1):
        id, origin = f"{source.id}:{number}", f"{source.origin}, row {number}"
        values = {name: plain(row[name]) for name in names}
        if all(value in (None, "") for value in values.values()):
            continue
        try:
            if isinstance(text := row[columns[0]], bytes):  # as Hive and Impala store it
                values[columns[0]] = source.decoded(text)
        except InputError as error:
            yield fields.failure_of(values, id, origin, error)
        else:
            yield json.record(values, id, origin, settings)


def rows_of(batch: Any) -> Iterator[tuple[Any, ...]]:
    return zip(*map(values_of, batch.columns), strict=True)


def values_of(column: Any) -> list[Any]:
    import pyarrow

    if getattr(column.type, "unit", None) == "ns":  # which Python's times cannot hold
        is_stamp = pyarrow.types.is_timestamp(column.type)
        column = column.cast(pyarrow.timestamp("us", column.type.tz) if is_stamp else pyarrow.int64(), safe=False)
    try:
        return column.to_pylist(maps_as_pydicts="lossy")
    except UnicodeDecodeError:  # called text by a program that did not check
        return column.cast(pyarrow.large_binary()).to_pylist()
