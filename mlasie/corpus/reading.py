"""Stories from files, folders, archives and standard input, one at a time and in order."""

import os
import re
import stat
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path
from urllib.parse import quote

from mlasie.corpus import files
from mlasie.corpus.entries import Entry
from mlasie.corpus.locations import Location, locate
from mlasie.corpus.meter import Meter
from mlasie.corpus.records import stories_of
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure, Story

NO_FILE = "there is no file to read here"
escaped = partial(quote, errors="backslashreplace")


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
