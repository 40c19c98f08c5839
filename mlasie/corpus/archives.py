"""Compressed files and archives, known by their first bytes. Nothing is unpacked to the disk."""

import contextlib
import re
import shutil
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from typing import IO

from mlasie import limits
from mlasie.corpus.source import Source
from mlasie.errors import InputError

COMPRESSIONS = {"gzip": rb"\x1f\x8b", "bz2": rb"BZh[1-9]1AY", "lzma": rb"\xfd7zXZ\0"}
OFFICE = {"word/document.xml": "docx", "xl/workbook.xml": "xlsx"}
Member = tuple[str, Callable[[], IO[bytes]]]  # its name, and how to open it


class Allowance:
    """The bytes read from one file, and those unpacked from them at any depth."""

    def __init__(self) -> None:
        self.packed = self.unpacked = 0

    def read(self, size: int) -> None:
        self.packed += size

    def unpack(self, size: int) -> None:
        self.unpacked += size
        limits.check_unpacked(self.unpacked, self.packed)


def decompressed(source: Source) -> IO[bytes] | None:
    module = next((module for module, sign in COMPRESSIONS.items() if re.match(sign, source.head)), None)
    return import_module(module).open(source.stream) if module else None


def is_zip(source: Source) -> bool:
    return source.head.startswith((b"PK\3\4", b"PK\5\6"))


def is_tar(source: Source) -> bool:
    return source.head[257:263] in (b"ustar\0", b"ustar ")


def is_parquet(source: Source) -> bool:
    return source.head.startswith(b"PAR1\x15")


@contextlib.contextmanager
def seekable(source: Source, file: IO[bytes] | None) -> Iterator[IO[bytes]]:
    """The index of a zip or of Parquet is at its end, so one that comes through a pipe or an archive is copied."""
    if file and file.seekable():
        yield file
    else:
        with tempfile.SpooledTemporaryFile(limits.UNPACKED_FREELY) as copy:
            shutil.copyfileobj(source.stream, copy)
            yield copy


def office_format(archive: zipfile.ZipFile) -> str | None:
    names = set(archive.namelist())
    if {"mimetype", "content.xml"} <= names:
        raise InputError("OpenDocument files are not read; save this one as docx or xlsx")
    found = next((reader for part, reader in OFFICE.items() if part in names), None)
    if not found and "[Content_Types].xml" in names:
        raise InputError("of Office's formats only docx and xlsx are read")
    return found


def zip_members(archive: zipfile.ZipFile) -> Iterator[Member]:
    for info in sorted(archive.infolist(), key=lambda info: info.filename.split("/")):
        if info.flag_bits & 1:
            raise InputError("the archive has a password; unpack it first")
        if not info.is_dir():
            yield info.filename, partial(archive.open, info)


def tar_members(source: Source) -> Iterator[Member]:
    import tarfile

    with tarfile.open(fileobj=source.stream, mode="r|") as archive:
        while info := archive.next():
            if info.isfile() and (file := archive.extractfile(info)):  # never a link
                yield info.name.removeprefix("./"), partial(lambda file: file, file)
