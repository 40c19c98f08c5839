"""Writing a file so that it is there whole, or not at all."""

import contextlib
import io
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any, TextIO

from mlasie.corpus.locations import Location, covers
from mlasie.corpus.urls import Url, as_os_error
from mlasie.errors import UsageError

UNFINISHED = ".mlasie-*.part"


def as_text(file: Any, encoding: str) -> io.TextIOWrapper:
    # A lone surrogate has no UTF-8 form. It is written as \ud800, which is also what JSON calls it.
    return io.TextIOWrapper(file, encoding, "backslashreplace", newline="")


@contextlib.contextmanager
def writing(where: object) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"cannot write {where}: {error.strerror or error}") from None


@contextlib.contextmanager
def saved(location: Location, encoding: str = "utf-8") -> Iterator[TextIO]:
    """It takes its place if the block ends well."""
    with writing(location), uploaded(location) if isinstance(location, Url) else renamed(location.resolve()) as file:
        text = as_text(file, encoding)
        try:
            yield text
        finally:
            text.detach()


@contextlib.contextmanager
def renamed(path: Path) -> Iterator[IO[bytes]]:
    partial = path.with_name(UNFINISHED.replace("*", secrets.token_hex(4)))
    try:
        with partial.open("xb") as file:
            if path.exists():
                shutil.copymode(path, partial)
            yield file
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


class Upload(io.RawIOBase):
    def __init__(self, file: IO[bytes]) -> None:
        self.file = file

    def writable(self) -> bool:
        return True

    @as_os_error()
    def write(self, data: Any) -> int:
        self.file.write(bytes(data))
        return len(data)


@contextlib.contextmanager
def uploaded(url: Url) -> Iterator[Upload]:
    stack = contextlib.ExitStack()
    try:
        with as_os_error():
            system, path = url.storage
            stack.enter_context(system.transaction)
            file = stack.enter_context(system.open(path, "wb"))
        yield Upload(file)
    except BaseException as error:
        with contextlib.suppress(Exception):  # the first error is the one to tell
            stack.__exit__(type(error), error, None)
        raise
    with as_os_error():
        stack.close()


def make_folder(folder: Location, inputs: Iterable[str | Path], reason: str) -> None:
    if any(name != "-" and covers(name, folder) for name in inputs):
        raise UsageError(f"-o {folder} is among the inputs; choose another folder")
    with writing(f"in {folder}"):
        if folder.is_file():
            raise UsageError(f"cannot write in {folder}: {reason}, so -o names a folder")
        folder.mkdir(parents=True, exist_ok=True)
