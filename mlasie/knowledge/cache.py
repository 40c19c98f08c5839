"""Compiled knowledge is kept as JSON, so that a warm start needs neither Lark, rdflib nor PyYAML."""

import contextlib
import hashlib
import json
import logging
import tempfile
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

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


def compiled(name: str, sources: Sequence[Path], build: Callable[[], Any], program: tuple[str, ...] = COMPILERS) -> Any:
    """What `build` makes of `sources`. The key is their content and that of the `program`, so it is never stale."""
    places = "\0".join(map(str, sources)).encode(errors="backslashreplace")
    key = hashlib.sha256(program_digest(program) + digest(sources) + places).hexdigest()
    if not all(map(is_built_in, sources)):
        name += "+packs"  # so that edits to a pack never push the built-in data out
    path = user_cache_path("mlasie") / f"{name}.{key[:24]}.json"
    with contextlib.suppress(OSError, ValueError):
        return json.loads(path.read_bytes())
    if len(sources) == 1 and sources[0].stat().st_size > SLOW:
        log.info("preparing %s (done once)", name)
    text = json.dumps(build())
    with contextlib.suppress(OSError):  # a read-only home only makes each start a cold one
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
            file.write(text)
        Path(file.name).replace(path)
        same = (entry for entry in path.parent.iterdir() if entry.name.rsplit(".", 2)[0] == name)
        for old in sorted(same, key=lambda p: p.stat().st_mtime)[:-KEPT]:
            old.unlink()
    return json.loads(text)
