"""A store on disk: finished versions, which never change, and the draft that the one writer works on.

Oxigraph leaves it undefined what a reader sees while another process writes. So a writer works on a copy of the last
version, and saves further copies as it goes; they are hard links, and take no time or space. A version appears by one
rename, so whenever a writer dies the folder holds whole versions and a draft that nobody needs.
"""

import contextlib
import json
import os
import re
import secrets
import shutil
from collections.abc import Container, Iterator
from pathlib import Path
from typing import BinaryIO

import portalocker
from pyoxigraph import Store

from mlasie.corpus.files import STORE_MARKER
from mlasie.errors import UsageError
from mlasie.store.vocabulary import FORMAT

IN_USE = "in-use"  # each version's readers share a lock on this file
VERSION = re.compile(r"(\d{8})\.(saved|linked)")  # readers see only a linked one
SCRATCH = re.compile(r"scratch-[0-9a-f]{8}")
FLAGS = portalocker.LockFlags


def locked(path: Path, mode: str, flag: portalocker.LockFlags) -> BinaryIO | None:
    """The file, whose lock lasts until it is closed or its process dies. None if another has the lock."""
    file = path.open(mode)
    try:
        portalocker.lock(file, flag | FLAGS.NON_BLOCKING)
    except portalocker.AlreadyLocked:
        file.close()
        return None
    return file  # type: ignore[return-value]


def stamp(version: Path | None) -> tuple[str, int] | None:
    """Its name alone would not tell it from that of a store which was deleted and made again."""
    with contextlib.suppress(FileNotFoundError):
        return (version.name, (version / IN_USE).stat().st_mtime_ns) if version else None
    return None


class Folder:
    def __init__(self, path: str | Path) -> None:
        self.path, self.marker = Path(path), Path(path, STORE_MARKER)
        if re.match(r"\w\w+:/", str(path)):
            raise UsageError("a store is a folder on a local disk, not a URL")

    @contextlib.contextmanager
    def reporting(self, action: str) -> Iterator[None]:
        try:
            yield
        except BrokenPipeError:
            raise
        except (OSError, RuntimeError) as error:  # Oxigraph raises the second for damaged data
            cause = getattr(error, "strerror", None) or error
            raise UsageError(f"cannot {action} the store {self.path}: {cause}") from None

    def check(self) -> None:
        if not self.marker.is_file():
            if not self.path.exists() or (self.path.is_dir() and not any(self.path.iterdir())):
                raise UsageError(f"there is no store at {self.path}; `mlasie index PATH --store {self.path}` makes one")
            raise UsageError(f"{self.path} is not a store: it has no {STORE_MARKER}; name a store, or a new folder")
        try:
            # It is empty if its writer died while making it.
            stated = json.loads(self.marker.read_bytes() or json.dumps({"format": FORMAT}))["format"]
        except (ValueError, LookupError, TypeError):
            raise UsageError(f"{self.marker} is damaged: it does not state the store's format") from None
        if stated != FORMAT:
            raise UsageError(f"the store {self.path} has format {stated}, and this mlasie reads format {FORMAT}")

    def claim(self, create: bool) -> BinaryIO:
        """Takes the writer's lock, which is on the marker. Only a new or an empty folder is made a store."""
        if create and not self.path.is_file():
            self.path.mkdir(parents=True, exist_ok=True)
            if not any(self.path.iterdir()):
                self.marker.touch()
        self.check()
        if (lock := locked(self.marker, "r+b", FLAGS.EXCLUSIVE)) is None:
            raise UsageError(f"another process is writing to the store {self.path}; wait until it has finished")
        if not lock.read():
            lock.write(json.dumps({"format": FORMAT}).encode() + b"\n")
            lock.flush()
        return lock

    def versions(self, kind: str = "") -> list[Path]:
        names = sorted(name for name in os.listdir(self.path) if VERSION.fullmatch(name) and name.endswith(kind))
        return [self.path / name for name in names]

    def scratch(self) -> Path:
        """A name for something that the next `sweep` removes."""
        return self.path / f"scratch-{secrets.token_hex(4)}"

    def draft(self, path: Path) -> Store:
        for last in self.versions()[-1:]:
            Store.read_only(str(last)).backup(path)
        return Store(path)

    def save(self, draft: Store, kind: str) -> None:
        number = max((int(version.stem) for version in self.versions()), default=0) + 1
        copy = self.scratch()
        draft.backup(copy)
        (copy / IN_USE).touch()
        copy.rename(self.path / f"{number:08}.{kind}")

    def sweep(self, keep: Container[Path] = ()) -> None:
        """Removes what is outdated, unless someone is reading it."""
        versions = self.versions()
        for old in set(versions) - {*versions[-1:], *self.versions("linked")[-1:]}:
            if lock := locked(old / IN_USE, "a+b", FLAGS.EXCLUSIVE):
                with lock:
                    old.rename(self.scratch())
        for path in self.path.iterdir():
            if SCRATCH.fullmatch(path.name) and path not in keep:
                shutil.rmtree(path, ignore_errors=True)

    def latest(self) -> Path | None:
        return next(reversed(self.versions("linked")), None)

    def snapshot(self) -> tuple[Store, Path | None, BinaryIO | None]:
        """The latest linked version, with the lock that keeps a writer from removing it."""
        self.check()
        while version := self.latest():
            with contextlib.suppress(FileNotFoundError):
                if lock := locked(version / IN_USE, "rb", FLAGS.SHARED):
                    if version.exists():
                        return Store.read_only(str(version)), version, lock
                    lock.close()
            if version == self.latest():  # else a writer has just replaced it
                raise RuntimeError(f"{version.name} has lost its file {IN_USE}")
        return Store(), None, None
