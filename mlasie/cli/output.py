"""Where results go: standard output, or a file that appears only when it is whole."""

import contextlib
import os
import stat
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from mlasie.corpus.files import files_of
from mlasie.corpus.locations import Location, kind, locate, steps
from mlasie.corpus.saving import as_text, saved, writing
from mlasie.corpus.urls import Url
from mlasie.errors import UsageError


def refuse_input(output: Location, paths: Iterable[str]) -> None:
    """Results never replace an input, whether it is named, linked to, in a folder or on standard input."""
    with writing(output):  # storage that cannot be reached is told of before the work, not after
        if not output.is_file():
            return
    for name in paths:
        if isinstance(locate(name), Url) == isinstance(output, Url):
            if any(is_same(output, path) for path in ([None] if name == "-" else files_of(name))):
                raise UsageError(f"-o {output} would overwrite an input; choose another file")


def is_same(output: Location, path: Location | None) -> bool:
    with contextlib.suppress(OSError):
        if isinstance(output, Url) or isinstance(path, Url):
            return path is not None and steps(output) == steps(path)
        return os.path.samestat(output.stat(), path.stat() if path else os.fstat(0))
    return False


def is_standard(output: Location | None) -> bool:
    return output is None or str(output) == "-"


@contextlib.contextmanager
def opened(output: Location | None, encoding: str = "utf-8") -> Iterator[TextIO]:
    """`encoding` is for a new file. A pipe or a terminal gets plain UTF-8: a byte-order mark would be in the way."""
    with writing(output or "the output"):
        if output is None or is_standard(output):
            status = os.fstat(sys.stdout.fileno())
            is_new_file = stat.S_ISREG(status.st_mode) and not status.st_size
            with as_text(open(sys.stdout.fileno(), "wb", closefd=False), encoding if is_new_file else "utf-8") as file:
                yield file
        elif isinstance(output, Path) and kind(output) not in (None, "file"):  # /dev/null, a named pipe
            with as_text(output.open("wb"), "utf-8") as file:
                yield file
        else:
            with saved(output, encoding) as file:
                yield file
