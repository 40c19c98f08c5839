"""How a server is set up, and how much it takes on. docs/workbench.md states these figures."""

import contextlib
import hashlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Limits:
    body: int = 20_000_000  # bytes of a request
    text: int = 1_000_000  # characters of a story
    drawn_text: int = 100_000  # characters of one that the page draws or queries
    stories: int = 200  # of a dropped file
    rows: int = 1_000  # of an answer
    seconds: float = 120  # for one request's work
    query_seconds: float = 5  # for the query itself, once its graph is built
    query_memory: int = 1_000_000_000  # bytes, on Linux
    query_text: int = 10_000  # characters of a query
    store_query_seconds: float = 30
    query_body: int = 1_000_000  # bytes of a request with a query over the store
    answer: int = 100_000_000  # bytes of the endpoint's answer
    short_body: int = 20_000  # bytes: one worker is kept for requests up to this size
    connections: int = 200


@dataclass(frozen=True)
class Service:
    lang: str | None = None
    resolver: str | None = None
    packs: tuple[Path, ...] = ()
    host: str = "127.0.0.1"
    other_hosts: tuple[str, ...] = ()
    workers: int = 2
    limits: Limits = Limits()
    store: Path | None = None

    def revision(self) -> str:
        """Changes when a file of a pack does."""
        stamps = []
        for path in (path for pack in self.packs for path in files_of(pack)):
            with contextlib.suppress(OSError):  # an editor is replacing it just now
                status = path.stat()
                stamps.append((str(path), status.st_mtime_ns, status.st_size))
        return hashlib.sha256(ascii(stamps).encode()).hexdigest()[:16]


def files_of(pack: Path) -> Iterator[Path]:
    """Less what git and editors keep there."""
    for folder, folders, names in os.walk(pack):
        folders[:] = sorted(name for name in folders if not name.startswith("."))
        yield from (Path(folder, n) for n in sorted(names) if not n.startswith((".", "#")) and not n.endswith("~"))
