"""Running a writer over the input, with failures on standard error and in the exit status."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

import typer

from mlasie.corpus.batch import run
from mlasie.corpus.reading import read
from mlasie.corpus.story import Failure
from mlasie.formats.writer import Writer


@contextmanager
def opened(output: Path | None) -> Iterator[TextIO]:
    with open(output or sys.stdout.fileno(), "w", encoding="utf-8", newline="", closefd=bool(output)) as file:
        yield file


def write_all(writer: Writer, paths: list[str], output: Path | None) -> None:
    failed = False
    with opened(output) as out:
        out.write(writer.begin())
        for result in run(writer, read(paths)):
            if isinstance(result, Failure):
                failed = True
                print(f"mlasie: {result.origin}: {result.error}", file=sys.stderr)
            out.write(writer.failure(result) if isinstance(result, Failure) else result)
        out.write(writer.end())
    raise typer.Exit(int(failed))
