"""Stories from files, folders, archives and standard input, one at a time and in order."""

import contextlib
import os
import re
import stat
import sys
import zipfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path, PurePath
from typing import IO
from urllib.parse import quote

from mlasie import limits
from mlasie.corpus import archives, files, readers
from mlasie.corpus.locations import Location, locate
from mlasie.corpus.records import Item, stories_of
from mlasie.corpus.settings import Settings
from mlasie.corpus.source import Counted, Source
from mlasie.corpus.story import Failure, Story
from mlasie.errors import InputError

NO_FILE = "there is no file to read here"
escaped = partial(quote, errors="backslashreplace")
Select = Callable[[Story], Story | None]  # the story to work on, or None to skip it


class Meter:
    """How far into the input's bytes each story lies. Reading runs ahead of the work, so this is kept for later."""

    def __init__(self, paths: Iterable[str]) -> None:
        self.paths = paths
        self.passed = 0
        self.positions: deque[int] = deque(maxlen=100_000)

    def total(self) -> int | None:
        with contextlib.suppress(OSError):
            if "-" not in self.paths:
                return sum(path.stat().st_size for name in self.paths for path in files.files_of(name)) or None
        return None

    def selected(self, stories: Iterable[Story | Failure], select: Select) -> Iterator[Story | Failure]:
        for story in stories:
            if kept := story if isinstance(story, Failure) else select(story):
                yield kept
            else:
                self.positions.pop()

    def next_position(self) -> int:
        return self.positions.popleft() if self.positions else self.passed


def read(
    paths: Iterable[str | Path], settings: Settings | None = None, meter: Meter | None = None
) -> Iterator[Story | Failure]:
    """A path is a file, a folder, a URL or "-". What cannot be read comes as a Failure, in its place."""
    settings, meter = settings or Settings(), meter or Meter(())
    for name in paths:
        is_empty = True
        for path, id in [(None, "stdin")] if name == "-" else inputs(name):
            is_empty = False
            yield from read_file(path, id, settings, meter)
        if is_empty:
            yield Failure(locate(name).name, str(locate(name)), NO_FILE)


def inputs(name: str | Path) -> Iterator[tuple[Location, str]]:
    skipped: list[str] = []
    yield from ((path, id) for path, id in files.with_ids(name, skipped) if not is_output(path))
    files.report_skipped(str(locate(name)), skipped)


def read_file(path: Location | None, id: str, settings: Settings, meter: Meter) -> Iterator[Story | Failure]:
    entry = Entry(path.name if path else "", id, str(path or id), settings, path)
    url = Path(os.path.realpath(path)).as_uri() if isinstance(path, Path) else path and escaped(path.address, ":/")
    for story in stories_of(entry.read(), settings):
        meter.positions.append(meter.passed + entry.allowance.packed)
        if url and isinstance(story, Story):
            within = re.sub(rf"^{re.escape(id)}(?=[:/]|$)", "", str(story.id))
            story = replace(story, address=f"{url}#{escaped(within, ':/')}".removesuffix("#"))
        yield story
    meter.passed += entry.allowance.packed


def is_output(path: Location) -> bool:
    """`mlasie extract . > out.jsonl` must not feed on its own results."""
    try:
        output = os.fstat(1)
        return isinstance(path, Path) and stat.S_ISREG(output.st_mode) and os.path.samestat(output, path.stat())
    except OSError:
        return False


@dataclass(frozen=True)
class Entry:
    """A file, or something packed in it."""

    name: str
    id: str
    origin: str
    settings: Settings
    path: Location | None
    depth: int = 0
    allowance: archives.Allowance = field(default_factory=archives.Allowance)

    def read(self) -> Iterator[Item]:
        path = self.path
        return self.guarded(lambda: path.open("rb") if path else open(sys.stdin.fileno(), "rb", closefd=False))

    def guarded(self, opened: Callable[[], IO[bytes]]) -> Iterator[Item]:
        try:
            with opened() as stream:
                yield from self.content(stream)
        except Exception as error:  # each library has errors of its own for a damaged file
            if isinstance(error, limits.Overgrown) and self.depth:
                raise
            yield Failure(self.id, self.origin, cause_of(error), isinstance(error, OSError) and bool(error.errno))

    def content(self, stream: IO[bytes]) -> Iterator[Item]:
        if self.depth > limits.ARCHIVE_DEPTH:
            raise InputError(limits.DEEP_ARCHIVE)
        counted = Counted(stream, self.allowance.unpack if self.depth else self.allowance.read)
        source = Source(counted, files.unpacked_name(self.name), self.id, self.origin, self.settings, self.path)
        if inner := archives.decompressed(source):
            yield from replace(self, depth=self.depth + 1).guarded(lambda: inner)
        elif archives.is_tar(source):
            yield from self.members(archives.tar_members(source))
        elif archives.is_zip(source):
            with archives.seekable(source, None if self.depth else stream) as file, zipfile.ZipFile(file) as archive:
                if not self.depth:
                    self.allowance.packed = file.seek(0, os.SEEK_END)
                yield from self.zipped(archive, source)
        elif archives.is_parquet(source):
            with archives.seekable(source, None if self.depth else stream) as file:
                for item in readers.reader("parquet").read(source, file):
                    if not self.depth:  # for the progress bar
                        self.allowance.packed = file.tell()
                    yield item
        else:
            yield from readers.read(source)

    def zipped(self, archive: zipfile.ZipFile, source: Source) -> Iterator[Item]:
        # zipfile reads no more than a member's stated size, so a bomb can be refused unopened.
        stated = sum(info.file_size for info in archive.infolist())
        limits.check_unpacked(self.allowance.unpacked + stated, self.allowance.packed)
        if office := archives.office_format(archive):
            self.allowance.unpack(stated)
            yield from readers.reader(office).read(source, archive)
        else:
            yield from self.members(archives.zip_members(archive))

    def members(self, members: Iterable[archives.Member]) -> Iterator[Item]:
        skipped = []
        is_empty = True
        for name, opened in members:
            if files.is_litter(name):
                continue
            if not files.is_story(name):
                skipped.append(name)
                continue
            is_empty = False
            id, origin = f"{self.id}/{files.stem(name)}", f"{self.origin}/{name}"
            member = replace(self, name=PurePath(name).name, id=id, origin=origin, path=None, depth=self.depth + 1)
            yield from member.guarded(opened)
        files.report_skipped(self.origin, skipped)
        if is_empty:
            raise InputError("the archive holds no file to read")


def cause_of(error: Exception) -> str:
    if isinstance(error, InputError):
        return str(error)
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    if isinstance(error, MemoryError):
        return "there is not enough memory to read the file"
    return f"the file is damaged ({error or type(error).__name__})"
