"""Compiled knowledge is kept as JSON, so that a warm start needs neither Lark, rdflib nor PyYAML."""

import contextlib
import hashlib
import json
import logging
import os
import stat
import tempfile
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from mlasie.collector import collector
from mlasie.knowledge.folders import is_built_in
from mlasie.knowledge.problems import read_bytes

log = logging.getLogger("mlasie")
KEPT = 8  # entries of one name: enough for a few packs, while edits to a pack do not pile up
SLOW = 100_000  # bytes of a file that takes long enough to read for the user to be told
COMPILERS = ("*/compile*.py",)


def digest(paths: Sequence[Path]) -> bytes:
    return hashlib.sha256(b"".join(hashlib.sha256(read_bytes(path)).digest() for path in paths)).digest()


@cache
def program_digest(patterns: tuple[str, ...]) -> bytes:
    package = Path(__file__).parent.parent
    versioned = ("__init__.py", *patterns)  # the first holds the version
    return digest([path for pattern in versioned for path in sorted(package.glob(pattern))])


def private_folder() -> Path:
    """One in the temporary folder, where anyone may have been first: it must be ours, and closed to the others."""
    folder = Path(tempfile.gettempdir(), f"mlasie-{os.getuid()}")
    folder.mkdir(0o700, exist_ok=True)
    found = folder.lstat()
    if not stat.S_ISDIR(found.st_mode) or found.st_uid != os.getuid() or found.st_mode & 0o077:
        raise PermissionError(f"{folder} is not private")
    return folder


def cache_folders() -> Iterator[Path]:
    """The user's own and, only if that cannot be written, as in many containers, one that can."""
    yield (own := user_cache_path("mlasie"))
    nearest = next(folder for folder in (own, *own.absolute().parents) if os.path.exists(folder))
    if os.name == "posix" and not (nearest.is_dir() and os.access(nearest, os.W_OK | os.X_OK)):
        with contextlib.suppress(OSError):
            yield private_folder()


def store(path: Path, text: str, name: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
        file.write(text)
    Path(file.name).replace(path)
    same = (entry for entry in path.parent.iterdir() if entry.name.rsplit(".", 2)[0] == name)
    for old in sorted(same, key=lambda p: p.stat().st_mtime)[:-KEPT]:
        old.unlink()


@cache
def announce(subject: str) -> None:
    log.info("preparing %s (done once)", subject)


def compiled(
    name: str, sources: Sequence[Path], build: Callable[[], Any], program: tuple[str, ...] = COMPILERS, about: str = ""
) -> Any:
    """What `build` makes of `sources`. The key is their content and that of the `program`, so it is never stale.

    `about` is what the user is told of, if it is the first run or a pack's file is large.
    """
    places = "\0".join(map(str, sources)).encode(errors="backslashreplace")
    key = hashlib.sha256(program_digest(program) + digest(sources) + places).hexdigest()
    if not (is_ours := all(map(is_built_in, sources))):
        name += "+packs"  # so that edits to a pack never push the built-in data out
    paths = [folder / f"{name}.{key[:24]}.json" for folder in cache_folders()]
    for path in paths:
        with contextlib.suppress(OSError, ValueError):
            return json.loads(path.read_bytes())
    if about and (is_ours or sources[0].stat().st_size > SLOW):
        announce(about if is_ours else str(sources[0]))
    with collector(running=True):  # parsing SPARQL leaves hundreds of megabytes of cycles
        text = json.dumps(build())
    with contextlib.suppress(OSError):  # with nowhere to write, each start is a cold one
        store(paths[-1], text, name)
    return json.loads(text)
