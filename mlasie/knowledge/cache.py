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

log = logging.getLogger("mlasie")
KEPT = 8  # entries of one name: enough for a few packs, while edits to a pack do not pile up


def digest(paths: Sequence[Path]) -> bytes:
    return hashlib.sha256(b"".join(hashlib.sha256(path.read_bytes()).digest() for path in paths)).digest()


@cache
def program_digest() -> bytes:
    return digest(sorted(Path(__file__).parent.parent.glob("*/compile*.py")))


def compiled(name: str, sources: Sequence[Path], build: Callable[[], Any]) -> Any:
    """What `build` makes of `sources`. The key is their content and the compilers', so it is never stale."""
    key = hashlib.sha256(program_digest() + digest(sources) + "\0".join(map(str, sources)).encode()).hexdigest()
    path = user_cache_path("mlasie") / f"{name}.{key[:24]}.json"
    with contextlib.suppress(OSError, ValueError):
        return json.loads(path.read_bytes())
    log.info("preparing %s (done once)", name)
    text = json.dumps(build())
    with contextlib.suppress(OSError):  # a read-only home only makes each start a cold one
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as file:
            file.write(text)
        Path(file.name).replace(path)
        for old in sorted(path.parent.glob(f"{name}.*.json"), key=lambda p: p.stat().st_mtime)[:-KEPT]:
            old.unlink()
    return json.loads(text)
