"""Starting a pack: a copy of the starter for `mlasie new`, or only a manifest for `mlasie train`."""

from pathlib import Path

from mlasie.errors import UsageError
from mlasie.knowledge.folders import MANIFEST
from mlasie.packs.layout import FORMAT

STARTER = Path(__file__).parent / "starter"


def start_pack(folder: Path) -> list[Path]:
    """The files written. A folder that holds anything but hidden files, such as a new repository's, is refused."""
    sources = [path for path in sorted(STARTER.rglob("*")) if path.is_file()]
    written = [folder / source.relative_to(STARTER) for source in sources]
    try:
        if folder.exists() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
            raise UsageError(f"{folder} is not empty, and nothing in it was touched; name a new folder")
        for source, path in zip(sources, written, strict=True):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:  # not a copy, which would keep a read-only installation's mode
                file.write(source.read_bytes())
    except OSError as error:
        raise UsageError(f"cannot write a pack in {folder}: {error.strerror}") from None
    return written


def add_manifest(folder: Path) -> None:
    """Makes a folder a pack that states its format, unless it has a manifest already."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if not (folder / MANIFEST).exists():
            (folder / MANIFEST).write_text(f"format: {FORMAT}\n", encoding="utf-8")
    except OSError as error:
        raise UsageError(f"cannot write a pack in {folder}: {error.strerror}") from None
