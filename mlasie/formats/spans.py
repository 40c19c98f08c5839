"""Mentions as the annotation formats need them: in order, properly nested, and placed on tokens."""

import re
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol, TypeVar

from mlasie.document import Document, Json
from mlasie.lexical.given import Span

NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


class Spanning(Protocol):
    @property
    def start(self) -> int: ...
    @property
    def end(self) -> int: ...


S = TypeVar("S", bound=Spanning)


class Marked(NamedTuple):
    start: int
    end: int
    chain: int  # counted from 1
    mention: Json
    entity: Json


def outermost_first(spans: Iterable[S]) -> list[S]:
    return sorted(spans, key=lambda span: (span.start, -span.end))


def nested(spans: Iterable[S]) -> Iterator[S]:
    """Brackets and tags cannot cross: of two spans that do, the later is left out."""
    ends: list[int] = []
    for span in outermost_first(spans):
        while ends and ends[-1] <= span.start:
            ends.pop()
        if not ends or span.end <= ends[-1]:
            ends.append(span.end)
            yield span


def marked(document: Document, singletons: bool = True) -> list[Marked]:
    """Scorers refuse a span that is in two chains, so the longer chain keeps it."""
    by_span: dict[Span, Marked] = {}
    for number, entity in sorted(enumerate(document.entities, 1), key=lambda pair: -len(pair[1]["mentions"])):
        for mention in entity["mentions"]:
            span = mention["start"], mention["end"]
            by_span.setdefault(span, Marked(*span, number, mention, entity))
    sizes = Counter(mention.chain for mention in by_span.values())
    return outermost_first(mention for mention in by_span.values() if singletons or sizes[mention.chain] > 1)


class Words:
    """From offsets to the places of words. Of those that share a span, as "de" and "le" share "du", the last counts."""

    def __init__(self, spans: Sequence[Span]) -> None:
        self.starts = [start for start, _ in spans]

    def first(self, start: int) -> int:
        return max(bisect_right(self.starts, start) - 1, 0)

    def between(self, start: int, end: int) -> range:
        return range(self.first(start), max(bisect_left(self.starts, end), self.first(start) + 1))


@dataclass
class Edges:
    """The mentions that begin or end at one word, each list in the order in which it is written."""

    opening: list[Marked] = field(default_factory=list)
    single: list[Marked] = field(default_factory=list)
    closing: list[Marked] = field(default_factory=list)


def edges(mentions: Iterable[Marked], count: int) -> list[Edges]:
    """For each of `count` words. Here a mention's start and end count words."""
    result = [Edges() for _ in range(count)]
    for mention in nested({(m.start, m.end): m for m in mentions}.values()):
        if mention.end - mention.start == 1:
            result[mention.start].single.append(mention)
        else:
            result[mention.start].opening.append(mention)
            result[mention.end - 1].closing.insert(0, mention)
    return result


def on_words(mention: Marked, words: Words) -> Marked:
    inside = words.between(mention.start, mention.end)
    return mention._replace(start=inside.start, end=inside.stop)


def xml_safe(text: str) -> str:
    """XML has no way to write most control characters. Each gives way to one character, so offsets hold."""
    return NOT_XML.sub(lambda match: " " if match[0].isspace() else "\ufffd", text)


def cell(text: str, space: str = " ") -> str:
    """Text that can stand in one column of one line."""
    return space.join(xml_safe(text).split()) or "_"
