"""What decides a job's results besides its input and options: the program, its built-in data, and the packs."""

import hashlib
import os
from collections.abc import Iterable, Iterator, Mapping
from functools import cache
from pathlib import Path

import mlasie
from mlasie.knowledge.folders import KINDS, MANIFEST, built_in
from mlasie.knowledge.problems import read_bytes

DATA = (".lark", ".yaml", ".ttl", ".json", ".onnx", ".npz", ".gz")


def files_under(root: Path) -> Iterator[tuple[str, Path]]:
    """By name. Links are followed, as they are when the data is loaded."""
    for folder, folders, files in os.walk(root, followlinks=True):
        folders[:] = sorted(name for name in folders if not name.startswith((".", "__")))
        for path in (Path(folder, name) for name in sorted(files) if not name.startswith(".")):
            if path.is_file():
                yield path.relative_to(root).as_posix(), path


def digest(files: Iterable[tuple[str, bytes]]) -> str:
    total = hashlib.sha256()
    for name, content in files:
        total.update(os.fsencode(name) + hashlib.sha256(content).digest())
    return total.hexdigest()[:12]


@cache
def release() -> str:
    """The version with a digest, since two checkouts have one version. A wheel has the same as its checkout."""
    package = files_under(Path(mlasie.__file__).parent)
    files = [(name, path) for name, path in package if path.suffix == ".py" and name.partition("/")[0] not in KINDS]
    files += [(name, path) for kind in KINDS for name, path in files_under(built_in(kind)) if path.suffix in DATA]
    # Git may change a text's line ends on Windows.
    contents = ((name, path.read_bytes().replace(b"\r\n", b"\n")) for name, path in files)
    return f"{mlasie.__version__} ({digest(contents)})"


def pack_contents(pack: Path) -> Mapping[str, bytes]:
    """Only what is loaded: a pack's folder may also hold a corpus, or a repository."""
    files = {f"{kind}/{name}": path for kind in KINDS for name, path in files_under(pack / kind)}
    if (pack / MANIFEST).exists():
        files[MANIFEST] = pack / MANIFEST
    return {name: read_bytes(path) for name, path in files.items()}
