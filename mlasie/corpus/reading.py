"""Stories from text files, JSON Lines, folders and standard input."""

import json
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from charset_normalizer import from_bytes

from mlasie.corpus.story import Failure, Story


class Meter:
    def __init__(self, paths: Iterable[str]) -> None:
        self.paths = paths

    def total(self) -> int | None:
        return None

    def position(self, stories: int) -> int:
        return 0


def files_of(path: Path) -> Iterator[Path]:
    yield from sorted(path.rglob("*")) if path.is_dir() else [path]


def read(paths: Iterable[str], settings: object = None, meter: Meter | None = None) -> Iterator[Story | Failure]:
    for name in paths:
        path = Path(name)
        if name == "-":
            yield from read_bytes(sys.stdin.buffer.read(), "stdin", "stdin")
        elif path.is_dir():
            yield from read(str(p) for p in sorted(path.rglob("*")) if p.is_file() and not p.name.startswith("."))
        else:
            try:
                yield from read_bytes(path.read_bytes(), path.stem, name)
            except OSError as error:
                yield Failure(path.stem, name, error.strerror or str(error))


def read_bytes(data: bytes, id: str, origin: str) -> Iterator[Story | Failure]:
    decoded = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252", "cp1251"]).best()
    text = str(decoded) if decoded else "\0"
    if "\0" in text:
        yield Failure(id, origin, "this is not a text file")
    elif not text.strip():
        yield Failure(id, origin, "the file is empty")
    elif origin.endswith(".jsonl") or text.startswith('{"'):
        for number, line in enumerate(text.split("\n"), 1):
            if line.strip():
                yield read_record(line, f"{id}:{number}", f"{origin}, line {number}")
    else:
        yield Story(id, text, origin)


def read_record(line: str, id: str, origin: str) -> Story | Failure:
    try:
        record = json.loads(line)
    except ValueError as error:
        return Failure(id, origin, f"this is not JSON: {error}")
    if not isinstance(record, dict) or not isinstance(record.get("text"), str):
        return Failure(id, origin, 'a record needs a "text" string')
    return Story(record.pop("id", id), record.pop("text"), origin, record.pop("lang", None), meta=record)
