"""Excel workbooks: every visible sheet that has a text column. A formula gives the value that Excel last saved."""

import logging
import warnings
import zipfile
from collections.abc import Iterator
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape

from mlasie.corpus.readers import table
from mlasie.corpus.readers.cells import plain
from mlasie.corpus.records import Item
from mlasie.corpus.source import Source
from mlasie.errors import InputError

log = logging.getLogger("mlasie")
warnings.filterwarnings("ignore", module="openpyxl")  # of the styles and extensions that it does not keep


def read(source: Source, archive: zipfile.ZipFile) -> Iterator[Item]:
    book = openpyxl.load_workbook(archive.fp, read_only=True, data_only=True, keep_links=False)
    sheets = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
    unread = {}
    for sheet in sheets:
        try:
            yield from read_sheet(source, sheet, is_alone=len(sheets) == 1)
        except InputError as error:
            unread[sheet.title] = error
    if len(unread) == len(sheets):
        raise next(iter(unread.values()), InputError("the workbook has no visible sheet"))
    for title, cause in unread.items():
        log.info("%s: skipped sheet '%s': %s", source.origin, title, cause)


def read_sheet(source: Source, sheet: Any, is_alone: bool) -> Iterator[Item]:
    def origin(row: int) -> str:
        return f"{source.origin}, sheet {sheet.title}" + f", row {row}" * bool(row)

    sheet.reset_dimensions()  # some programs state a wrong size, which would cut the sheet short
    rows = (table.Row(number, [*map(cell, cells)]) for number, cells in enumerate(sheet.iter_rows(values_only=True), 1))
    return table.records(
        rows, source.id if is_alone else f"{source.id}:{sheet.title}", origin, source.settings, ragged=True
    )


def cell(value: Any) -> Any:
    return unescape(value) if isinstance(value, str) else plain(value)  # _x000D_ is a carriage return
