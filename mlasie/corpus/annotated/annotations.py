"""What the readers of annotated files share."""

import gzip
import re
import zlib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from typing import IO, Any, Generic, TypeVar, cast

from mlasie.corpus.locations import Location
from mlasie.corpus.settings import Settings
from mlasie.corpus.source import Counted, Source
from mlasie.corpus.story import Failure, Story
from mlasie.errors import InputError

Json = dict[str, Any]
Numbered = tuple[int, str]  # a line, and its number in the file
T = TypeVar("T")
Id = TypeVar("Id", bound=Hashable)

NAME_TYPES = {
    "person": "per pers",
    "organization": "org organisation",
    "location": "loc gpe place",
    "other": "misc",
    **dict.fromkeys(("date", "time", "money", "percent"), ""),
}
OUR_TYPE = {theirs: ours for ours, others in NAME_TYPES.items() for theirs in (ours, *others.split())}


class Malformed(Exception):
    """A fault at one line, which costs the document that holds it."""

    def __init__(self, line: int, problem: str) -> None:
        self.line, self.problem = line, problem


def story_or_failure(id: str, origin: str, build: Callable[[], Story]) -> Story | Failure:
    try:
        return build()
    except Malformed as fault:
        return Failure(id, f"{origin}, line {fault.line}", fault.problem)


def text_of(path: Location, encoding: str | None = None) -> str:
    """A whole file that is not itself a story: brat's text, or a key."""
    try:
        with path.open("rb") as stored, gzip.open(stored) if path.suffix == ".gz" else stored as file:
            stream = Counted(cast(IO[bytes], file), lambda _: None)
            return Source(stream, path.name, path.name, str(path), Settings(encoding=encoding)).text()
    except (OSError, EOFError, zlib.error, InputError) as error:
        raise InputError(f"{path}: {getattr(error, 'strerror', None) or error}") from None


def numbered_lines(text: str) -> Iterator[Numbered]:
    """Not `splitlines`, which also breaks at characters that a token may hold."""
    return enumerate(re.split(r"\r\n|\r|\n", text.removeprefix("\ufeff")), 1)


def name_record(start: int, end: int, label: str) -> Json:
    return {"start": start, "end": end, "type": OUR_TYPE.get(label.lower(), label.lower())}


def in_order(spans: Iterable[Json]) -> list[Json]:
    return sorted(spans, key=lambda span: (span["start"], -span["end"]))


def ordered_chains(chains: Iterable[list[Json]]) -> list[list[Json]]:
    return sorted((in_order(chain) for chain in chains if chain), key=lambda c: (c[0]["start"], -c[0]["end"]))


def linked(mentions: Mapping[Id, Json], links: Iterable[tuple[Id, Id]]) -> list[list[Json]]:
    """The chains that links between pairs of mentions add up to."""
    chain_of = {id: [id] for id in mentions}
    for one, other in links:
        smaller, larger = sorted((chain_of[one], chain_of[other]), key=len)
        if smaller is not larger:
            larger += smaller
            chain_of.update(dict.fromkeys(smaller, larger))
    chains = {chain[0]: chain for chain in chain_of.values()}
    return ordered_chains([mentions[id] for id in chain] for chain in chains.values())


class Brackets(Generic[T]):
    """Open mentions. A closing bracket ends the latest open mention of its entity."""

    def __init__(self) -> None:
        self.stacks: defaultdict[str, list[tuple[int, T]]] = defaultdict(list)

    def open(self, entity: str, line: int, value: T) -> None:
        self.stacks[entity].append((line, value))

    def close(self, entity: str, line: int) -> T:
        if not self.stacks[entity]:
            raise Malformed(line, f"a mention of entity {entity} is closed here, but none is open")
        return self.stacks[entity].pop()[1]

    def finish(self) -> None:
        for entity, stack in self.stacks.items():
            if stack:
                raise Malformed(stack[0][0], f"a mention of entity {entity} opens here and is never closed")
