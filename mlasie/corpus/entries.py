"""One file, unpacked to any depth and handed to its reader. What goes wrong with it fails it alone."""

import os
import sys
import zipfile
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePath
from typing import IO

from mlasie import limits
from mlasie.corpus import archives, files, readers
from mlasie.corpus.locations import Location
from mlasie.corpus.records import Item
from mlasie.corpus.settings import Settings
from mlasie.corpus.source import Counted, Source
from mlasie.corpus.story import Failure
from mlasie.errors import InputError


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
