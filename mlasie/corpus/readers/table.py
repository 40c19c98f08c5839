"""What tables share: finding the header under any title rows, and the column that holds the text."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import Any, NamedTuple

from mlasie.corpus import fields
from mlasie.corpus.readers.markup import without_html
from mlasie.corpus.records import Item
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure
from mlasie.errors import InputError

log = logging.getLogger("mlasie")
SAMPLE = 50  # rows
PROSE = 6  # words in a cell; a column's name has fewer
TOO_WIDE = "the row has more cells than the header; put a text that holds the separator in quotes"


class Row(NamedTuple):
    number: int
    cells: Sequence[Any]
    error: str | None = None

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := shown(cell))]


class Layout(NamedTuple):
    start: int  # the first row of data
    names: list[str]
    text: str


def shown(cell: Any) -> str:
    return "" if cell is None else str(cell).strip().removeprefix("\ufeff")


def words(cell: Any) -> int:
    if isinstance(cell, list):  # of paragraphs; several keywords are no prose
        return max(map(words, cell), default=0)
    return len(cell[:5000].split()) if isinstance(cell, str) else 0


def column_names(header: Sequence[Any], width: int) -> list[str]:
    """A column without a name, or with another's, goes by its number."""
    names: dict[str, None] = {}
    for number, (cell, _) in enumerate(zip_longest(header, range(width)), 1):
        name = shown(cell)
        names[name if name and name not in names else f"{name} {number}".strip()] = None
    return list(names)


def known_names(row: Row, settings: Settings) -> int:
    """How many cells name a field, if one of them names the text."""
    filled = row.filled
    has_text = fields.named(filled, fields.text_names(settings))
    return sum(fields.plain(cell) in fields.KNOWN or cell in has_text for cell in filled) if has_text else 0


def layout_of(sample: list[Row], origin: str, settings: Settings) -> Layout:
    widths = [len(row.filled) for row in sample]
    width = max(len(row.cells) for row in sample)
    usual = sorted(widths)[len(widths) // 2]
    # A title, or "Description: an export of ...", is narrower than the table, and comes before any prose.
    wide = [at for at, filled in enumerate(widths) if filled >= min(usual, 2)]
    header = max(wide, key=lambda at: known_names(sample[at], settings))
    if not (is_named := known_names(sample[header], settings) > 0):
        header = next(at for at, filled in enumerate(widths) if filled >= usual)
    has_header = is_named or all(words(cell) < PROSE for cell in sample[header].cells)
    names = column_names(sample[header].cells if has_header else (), width)
    start = header + has_header
    return Layout(start, names, text_column(names, [row.cells for row in sample[start:]], origin, settings))


def text_column(names: list[str], sample: Sequence[Sequence[Any]], origin: str, settings: Settings) -> str:
    length = {
        name: sum(words(cells[at]) for cells in sample if at < len(cells)) / (len(sample) or 1)
        for at, name in enumerate(names)
    }
    # "Article" may be a number, beside "Summary".
    if candidates := fields.named(names, fields.text_names(settings)):
        return next((name for name in candidates if length[name] > 1), candidates[0])
    longest, *others = sorted(names, key=lambda name: -length[name])
    if settings.text_field or length[longest] < PROSE or any(2 * length[name] > length[longest] for name in others):
        raise fields.no_text(names, settings)
    log.info("%s: the text is taken from column '%s'; --text-field names another", origin, longest)
    return longest


def records(
    rows: Iterable[Row], id: str, origin: Callable[[int], str], settings: Settings, ragged: bool = False
) -> Iterator[Item]:
    """In a `ragged` table a cell beyond the header is a note in the margin; in any other, a sign of a broken row."""
    rows = (row for row in rows if row.error or row.filled)
    sample = list(islice(rows, SAMPLE))
    if not sample:
        raise InputError("the table is empty")
    if sample[0].error:
        yield Failure(id, origin(sample[0].number), sample[0].error)
        return
    layout = layout_of(sample, origin(0), settings)
    header = sample[layout.start - 1] if layout.start else Row(0, ())
    if layout.start == len(sample) < SAMPLE:
        raise InputError("the table has a header but no rows")
    for row in chain(sample[layout.start :], rows):
        if header.cells and not ragged and any(map(shown, row.cells[len(header.cells) :])):
            row = row._replace(error=TOO_WIDE)
        if row.error or row.filled != header.filled:  # files that were joined repeat their header
            yield record(row, layout, header, f"{id}:{row.number}", origin(row.number), settings)


def record(row: Row, layout: Layout, header: Row, id: str, origin: str, settings: Settings) -> Item:
    cells = {
        name: cell.strip() if isinstance(cell, str) else cell
        for name, cell in zip(layout.names, row.cells, strict=False)
    }
    cells = dict.fromkeys(filter(None, map(shown, header.cells))) | {n: c for n, c in cells.items() if shown(c)}
    try:
        if row.error:
            raise InputError(row.error)
        return fields.record_of(cells, layout.text, without_html(shown(cells.get(layout.text))), id, origin, settings)
    except InputError as error:
        return fields.failure_of(cells, id, origin, error)
