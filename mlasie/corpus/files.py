"""Which files of a folder or an archive are read, and what their stories are called."""

import logging
import mimetypes
import os
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePath

log = logging.getLogger("mlasie")
COMPRESSED = re.compile(r"(?<=.)\.(?:gz|bz2|xz)$", re.IGNORECASE)
SUFFIX = re.compile(r"(?<=[^/])\.[a-z][a-z0-9]{1,5}$", re.IGNORECASE)  # but APW19980429.1258 is all name
# What operating systems, office programs and brat leave beside a user's files.
LITTER = re.compile(r"\.[^.].*|~\$.*|__MACOSX|thumbs\.db|desktop\.ini|(annotation|visual|tools)\.conf", re.IGNORECASE)
NOT_STORIES = (".css", ".js", ".dtd", ".xsd", ".webp", ".woff", ".woff2", ".ttf")
MEDIA = ("image/", "audio/", "video/")


def unpacked_name(name: str) -> str:
    return COMPRESSED.sub("", name)


def stem(name: str) -> str:
    return SUFFIX.sub("", unpacked_name(name))


def is_litter(name: str) -> bool:
    return any(LITTER.fullmatch(part) for part in PurePath(name).parts)


def is_story(name: str) -> bool:
    suffix = PurePath(name).suffix.lower()
    return suffix not in NOT_STORIES and not mimetypes.types_map.get(suffix, "").startswith(MEDIA)


def report_skipped(origin: str, names: list[str]) -> None:
    if names:
        more = f" and {len(names) - 1:,} more" if len(names) > 1 else ""
        log.info("%s: skipped %s%s: pictures, sound, scripts and styles hold no stories", origin, names[0], more)


def files_of(path: Path) -> Iterator[Path]:
    return (file for file, _ in with_ids(path, []))


def with_ids(path: Path, skipped: list[str]) -> Iterator[tuple[Path, str]]:
    """Each file with its id, in order of name. A folder that cannot be listed comes too, to fail when it is opened."""
    if os.path.isdir(path):
        yield from files_in(path, "", skipped, frozenset())
    else:
        yield path, stem(path.name)


def files_in(folder: Path, prefix: str, skipped: list[str], above: frozenset[Path]) -> Iterator[tuple[Path, str]]:
    if folder.resolve() in above:  # a link back up
        return
    try:
        names = sorted(name for name in os.listdir(folder) if not is_litter(name))
    except OSError:
        yield folder, prefix.rstrip("/") or folder.name
        return
    plain = set(map(unpacked_name, names))
    names = [name for name in names if not belongs_to_another(unpacked_name(name), plain)]
    stems = Counter(map(stem, names))
    for name in names:
        path = folder / name
        if os.path.isdir(path):
            yield from files_in(path, f"{prefix}{name}/", skipped, above | {folder.resolve()})
        elif not is_story(name):
            skipped.append(prefix + name)
        elif os.path.isfile(path) or not os.path.exists(path):  # not a pipe, which would never end
            yield path, prefix + (stem(name) if stems[stem(name)] == 1 else name)


def belongs_to_another(name: str, siblings: set[str]) -> bool:
    """brat's text is read with its annotations, and a browser saves a page's parts in a folder beside it."""
    if name.endswith(".txt"):
        return f"{stem(name)}.ann" in siblings
    page, _, parts = name.rpartition("_")
    return parts in ("files", "fichiers", "bestanden") and bool({f"{page}.html", f"{page}.htm"} & siblings)
