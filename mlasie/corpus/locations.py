"""What a name on the command line stands for: a local path, taken as it is, or a URL, which may have wildcards."""

import contextlib
import os
import re
from fnmatch import fnmatchcase
from pathlib import Path

from mlasie.corpus.urls import Url, as_os_error

Location = Path | Url
URL = re.compile(r"[a-z][a-z\d+]+://", re.IGNORECASE)
WILDCARD = re.compile(r"[*?\[]")


def locate(name: str | Path) -> Location:
    if isinstance(name, Path) or not URL.match(name):
        return Path(name)
    scheme, _, path = name.partition("://")
    return Path(path) if scheme.lower() in ("file", "local") else Url(f"{scheme.lower()}://{path}")


def kind(location: Location) -> str | None:
    """ "directory", "file" or "other". None if that cannot be told, for a reason that opening it will give."""
    if isinstance(location, Url):
        with contextlib.suppress(OSError):
            return location.kind()
    elif os.path.exists(location):
        return "directory" if os.path.isdir(location) else "file" if os.path.isfile(location) else "other"
    return None


def wildcards(name: str | Path) -> tuple[Location, str] | None:
    """A folder, and the pattern to look for in it. A file that has the very name comes first."""
    if isinstance(name, Path) or not URL.match(name) or name.lower().startswith(("http:", "https:")) or "::" in name:
        return None
    if not (found := WILDCARD.search(name)) or kind(locate(name)):
        return None
    cut = name.rindex("/", 0, found.start()) + 1
    return locate(name[:cut]), name[cut:]


def matches(folder: Location, pattern: str) -> dict[tuple[str, ...], Location]:
    """By their steps from the folder. fsspec's rules hold for local files too."""
    if isinstance(folder, Url):
        return {found.below: found for found in folder.glob(pattern)}
    return {found.below: folder.joinpath(*found.below) for found in Url(f"file://{folder}").glob(pattern)}


def steps(location: Location) -> tuple[object, ...]:
    """Its storage and its names from the top, which are the same however it was written."""
    if isinstance(location, Path):
        return None, *location.resolve().parts
    with as_os_error():
        system, path = location.storage
    return system, *filter(None, path.split("/"))


def covers(name: str | Path, location: Location) -> bool:
    """Whether reading `name` could read what is written at or under `location`."""
    folder, pattern = wildcards(name) or (locate(name), "*")
    with contextlib.suppress(OSError):
        outer, inner = steps(folder), steps(location)
        first = pattern.partition("/")[0]
        return inner[: len(outer)] == outer and (inner == outer or fnmatchcase(str(inner[len(outer)]), first))
    return False
