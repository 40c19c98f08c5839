"""Which files of a folder or an archive are read, and what their stories are called."""

import logging
import mimetypes
import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path, PurePath

from mlasie.corpus.locations import Location, kind, locate, matches, steps, wildcards
from mlasie.errors import UsageError

Folders = frozenset[tuple[object, ...]]
log = logging.getLogger("mlasie")
COMPRESSED = re.compile(r"(?<=.)\.(?:gz|bz2|xz)$", re.IGNORECASE)
SUFFIX = re.compile(r"(?<=[^/])\.[a-z][a-z0-9]{1,5}$", re.IGNORECASE)  # but APW19980429.1258 is all name
# What operating systems, office programs, brat and the writers of parts leave beside a user's files.
LITTER = re.compile(
    r"\.[^.].*|~\$.*|__MACOSX|thumbs\.db|desktop\.ini|(annotation|visual|tools)\.conf"
    r"|_SUCCESS|(_common)?_metadata|_mlasie",
    re.IGNORECASE,
)
NOT_STORIES = (".css", ".js", ".dtd", ".xsd", ".webp", ".woff", ".woff2", ".ttf")
STORE_MARKER = "mlasie-store.json"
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


def files_of(name: str | Path) -> Iterator[Location]:
    return (file for file, _ in with_ids(name, []))


def with_ids(name: str | Path, skipped: list[str]) -> Iterator[tuple[Location, str]]:
    """Each file with its id, in order of name. A folder that cannot be listed comes too, to fail when it is opened."""
    location = locate(name)
    if pattern := wildcards(name):
        try:
            found = outermost(matches(*pattern))
        except OSError as error:
            raise UsageError(f"cannot list {location}: {error.strerror}") from None
        yield from files_among(found, "", skipped, frozenset())
    elif kind(location) == "directory":
        yield from files_in(location, "", skipped, frozenset())
    else:
        yield location, stem(location.name)


def outermost(found: dict[tuple[str, ...], Location]) -> dict[str, Location]:
    """`**` matches a folder and all that is in it, which is to be read once."""
    kept = (names for names in sorted(found) if not any(names[:depth] in found for depth in range(1, len(names))))
    return {"/".join(names): found[names] for names in kept}


def files_in(folder: Location, prefix: str, skipped: list[str], above: Folders) -> Iterator[tuple[Location, str]]:
    if steps(folder) in above:  # a link back up
        return
    try:
        found: dict[str, Location] = {path.name: path for path in folder.iterdir()}
    except OSError:
        yield folder, prefix.rstrip("/") or folder.name
        return
    if STORE_MARKER not in found:  # `mlasie index . --store kb` must not feed on its own store
        yield from files_among(dict(sorted(found.items())), prefix, skipped, above | {steps(folder)})


def files_among(
    found: dict[str, Location], prefix: str, skipped: list[str], above: Folders
) -> Iterator[tuple[Location, str]]:
    names = [name for name in found if not is_litter(name)]
    plain = set(map(unpacked_name, names))
    names = [name for name in names if not belongs_to_another(unpacked_name(name), plain)]
    stems = Counter(map(stem, names))
    for name in names:
        if (sort := kind(found[name])) == "directory":
            yield from files_in(found[name], f"{prefix}{name}/", skipped, above)
        elif not is_story(name):
            skipped.append(prefix + name)
        elif sort != "other":  # a pipe would never end
            yield found[name], prefix + (stem(name) if stems[stem(name)] == 1 else name)


def belongs_to_another(name: str, siblings: set[str]) -> bool:
    """brat's text is read with its annotations, and a browser saves a page's parts in a folder beside it."""
    if name.endswith(".txt"):
        return f"{stem(name)}.ann" in siblings
    page, _, parts = name.rpartition("_")
    return parts in ("files", "fichiers", "bestanden") and bool({f"{page}.html", f"{page}.htm"} & siblings)
