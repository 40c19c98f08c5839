"""Plain text: one story a file."""

from collections.abc import Iterator

from mlasie import limits
from mlasie.corpus.records import Item, Record
from mlasie.corpus.source import Source

WIDEST_CHARACTER = 4  # bytes


def read(source: Source) -> Iterator[Item]:
    text = source.text(WIDEST_CHARACTER * limits.DOCUMENT, limits.LONG_DOCUMENT)
    yield Record(source.id, source.origin, text, verbatim=True)
