"""A job's input, listed once and cut into shards: runs of files that can be read without reading any others."""

import contextlib
import hashlib
import os
import pickle
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, NamedTuple

from mlasie.corpus.batch import PER_STORY
from mlasie.corpus.locations import Location, kind, locate
from mlasie.corpus.reading import NO_FILE, inputs
from mlasie.errors import UsageError

Stamp = tuple[int, object]  # a file's size, and what changes when it does


class File(NamedTuple):
    location: Location
    id: str
    stamp: Stamp


class Shard(NamedTuple):
    number: int
    files: list[File]


def stamp(location: Location) -> Stamp:
    with contextlib.suppress(OSError):  # reading it will say what is wrong
        status = location.stat()
        return status.st_size, status.st_mtime
    return 0, None


def listed(paths: Iterable[str | Path]) -> Iterator[File]:
    """A name that leads nowhere is refused now: mending it later would make another job of this one."""
    for name in paths:
        if name == "-" or kind(locate(name)) == "other":
            raise UsageError("--parts needs files that can be read again, not a pipe or standard input")
        is_empty = True
        for location, id in inputs(name):
            is_empty = False
            if str(location) == str(locate(name)):
                try:
                    location.open("rb").close()
                except OSError as error:
                    raise UsageError(f"{location}: {error.strerror}") from None
            yield File(location, id, stamp(location))
        if is_empty:
            raise UsageError(f"{locate(name)}: {NO_FILE}")


def sharded(files: Iterable[File], size: int) -> Iterator[Shard]:
    """Small files go together, and a large one alone."""
    shard, weight = Shard(0, []), 0
    for file in files:
        if shard.files and weight + PER_STORY + file.stamp[0] > size:
            yield shard
            shard, weight = Shard(shard.number + 1, []), 0
        shard.files.append(file)
        weight += PER_STORY + file.stamp[0]
    yield shard


class Plan:
    """The listing is kept on the disk, since an archive may have millions of files."""

    def __init__(self, shards: Iterable[Shard], listing: IO[bytes]) -> None:
        self.listing = listing
        self.shards = self.files = self.size = 0
        digest = hashlib.sha256()
        for shard in shards:
            pickle.dump(shard, listing)
            self.shards += 1
            for location, id, (size, changed) in shard.files:
                self.files += 1
                self.size += size
                whole = os.path.abspath(location) if isinstance(location, Path) else location.address
                digest.update(ascii((whole, id, size, changed)).encode())
        self.digest = digest.hexdigest()[:24]

    def __iter__(self) -> Iterator[Shard]:
        self.listing.seek(0)
        return (pickle.load(self.listing) for _ in range(self.shards))


@contextlib.contextmanager
def planned(paths: Iterable[str | Path], size: int) -> Iterator[Plan]:
    with tempfile.TemporaryFile() as listing:
        yield Plan(sharded(listed(paths), size), listing)
