"""Where results go: standard output, or a file that appears only when it is whole."""

import contextlib
import os
import secrets
import shutil
import stat
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TextIO

from mlasie.corpus.files import files_of
from mlasie.errors import UsageError


def refuse_input(output: Path, paths: Iterable[str]) -> None:
    """Results never replace an input, whether it is named, linked to, in a folder or on standard input."""
    if not output.is_file():
        return
    target = output.stat()
    for name in paths:
        for path in [None] if name == "-" else files_of(Path(name)):
            with contextlib.suppress(OSError):
                if os.path.samestat(target, path.stat() if path else os.fstat(0)):
                    raise UsageError(f"-o {output} would overwrite an input; choose another file")


def text_file(file: Path | int, encoding: str) -> TextIO:
    # A lone surrogate has no UTF-8 form. It is written as \ud800, which is also what JSON calls it.
    return open(file, "w", encoding=encoding, errors="backslashreplace", newline="", closefd=isinstance(file, Path))


@contextlib.contextmanager
def opened(output: Path | None, encoding: str = "utf-8") -> Iterator[TextIO]:
    """`encoding` is for a new file. A pipe or a terminal gets plain UTF-8: a byte-order mark would be in the way."""
    try:
        if output is None or str(output) == "-":
            status = os.fstat(sys.stdout.fileno())
            is_new_file = stat.S_ISREG(status.st_mode) and not status.st_size
            with text_file(sys.stdout.fileno(), encoding if is_new_file else "utf-8") as file:
                yield file
        elif output.exists() and not output.is_file():  # /dev/null, a named pipe
            with text_file(output, "utf-8") as file:
                yield file
        else:
            with replacing(output.resolve()) as partial, text_file(partial, encoding) as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
    except BrokenPipeError:
        raise
    except OSError as error:
        raise UsageError(f"cannot write {output or 'the output'}: {error.strerror or error}") from None


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A hidden file beside `path`, which takes its place if the block ends well."""
    partial = path.with_name(f".mlasie-{secrets.token_hex(4)}.part")
    partial.touch(exist_ok=False)
    try:
        if path.exists():
            shutil.copymode(path, partial)
        yield partial
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
