"""From what a reader finds to a story: one text, a real date, and a size within the limit."""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from mlasie import limits
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure, Story
from mlasie.corpus.timestamps import Timestamps

HELD = 500  # records that wait for a later date to show whether the day or the month comes first


@dataclass
class Record:
    id: Any
    origin: str
    body: str
    headline: str | None = None
    date: Any = None  # as the file has it
    source: str | None = None
    lang: str | None = None
    meta: dict[str, Any] = field(default_factory=dict)
    verbatim: bool = False  # the body is the whole text, since the user's offsets count it
    date_order: str | None = None  # if the format has one

    def text(self) -> str:
        headline, body = " ".join((self.headline or "").split()), self.body
        if self.verbatim:
            return body
        body = body.strip()
        if not headline or " ".join(body.partition("\n")[0].split()) == headline:
            return body
        return f"{headline}\n\n{body}" if body else headline


Item = Record | Story | Failure


def stories_of(items: Iterable[Item], settings: Settings) -> Iterator[Story | Failure]:
    """The stories of one file."""
    dates = Timestamps(settings.date_order)
    held: deque[Item] = deque()
    for item in items:
        held.append(item)
        if isinstance(item, Record):
            dates.learn(item.date)
        while held and (len(held) > HELD or not waits(held[0], dates)):
            yield story_of(held.popleft(), dates, settings)
    yield from (story_of(item, dates, settings) for item in held)


def waits(item: Item, dates: Timestamps) -> bool:
    return isinstance(item, Record) and not item.date_order and dates.is_ambiguous(item.date)


def story_of(item: Item, dates: Timestamps, settings: Settings) -> Story | Failure:
    if isinstance(item, Failure):
        return item
    if isinstance(item, Story):  # of an annotated file
        if len(item.text) > limits.DOCUMENT:
            return Failure(item.id, item.origin, limits.LONG_DOCUMENT)
        given = item.given and item.given._replace(use_parse=settings.given_parse)
        return replace(item, date=item.date or settings.date, given=given)
    text = item.text()
    if len(text) > limits.DOCUMENT:
        return Failure(item.id, item.origin, limits.LONG_DOCUMENT)
    if not text and not item.verbatim:
        return Failure(item.id, item.origin, "the story has no text")
    date = dates.read(item.date, item.origin, item.date_order) if item.date not in (None, "") else settings.date
    headline = " ".join((item.headline or "").split()) or None
    return Story(item.id, text, item.origin, item.lang, date, item.meta, headline=headline, source=item.source)
