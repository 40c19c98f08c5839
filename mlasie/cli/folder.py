"""Writing a format in which each story has files of its own."""

import re
import sys
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import islice

from mlasie.cli.output import opened
from mlasie.corpus.locations import Location, kind, locate, steps
from mlasie.corpus.saving import make_folder
from mlasie.errors import UsageError

Files = tuple[str, dict[str, str]]  # a story's id, and its files' contents by suffix
LONGEST_NAME = 120  # bytes
DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)  # no file can be called so on Windows


class Names:
    """File names from ids, which may be paths or addresses. They differ even where case does not count."""

    def __init__(self) -> None:
        self.uses: Counter[str] = Counter()

    def __call__(self, id: str) -> str:
        plain = re.sub(r"[^\w.-]+", "_", unicodedata.normalize("NFC", id))
        stem = plain.encode()[:LONGEST_NAME].decode(errors="ignore").strip("._-") or "story"
        name = stem = f"_{stem}" if DEVICE.match(stem) else stem
        while self.uses[name.casefold()]:
            self.uses[stem.casefold()] += 1
            name = f"{stem}-{self.uses[stem.casefold()]}"
        self.uses[name.casefold()] += 1
        return name


def write_folder(stories: Iterator[Files], folder: Location, paths: list[str], shared: Mapping[str, str]) -> None:
    make_folder(folder, paths, "this format writes several files")
    named = [locate(name) for name in paths if name != "-"]
    named += [path.with_name(path.name.removesuffix(".ann") + ".txt") for path in named if path.suffix == ".ann"]
    inputs = {steps(path) for path in named if kind(path)}
    name_for = Names()
    for id, files in stories:
        name = name_for(id)
        contents = {folder / f"{name}{suffix}": content for suffix, content in files.items()}
        if clash := next((path for path in contents if steps(path) in inputs), None):
            raise UsageError(f"-o {folder} would overwrite the input {clash.name}; choose another folder")
        # A shared file that is there already may have been edited.
        contents |= {folder / name: content for name, content in shared.items() if not kind(folder / name)}
        for path, content in contents.items():
            with opened(path) as file:
                file.write(content)


def write_only_story(stories: Iterator[Files], format: str) -> None:
    found = list(islice(stories, 2))
    if len(found) > 1:
        raise UsageError(f"--format {format} writes files for each story, and there are several; add -o FOLDER")
    for _, files in found:
        with opened(None) as out:
            out.write(next(iter(files.values())))
        if others := list(files)[1:]:
            print(f"mlasie: add -o FOLDER to get the {' and '.join(others)} file too", file=sys.stderr)
