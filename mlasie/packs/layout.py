"""A pack's manifest, and the files in it that nothing would read."""

from collections.abc import Iterator
from pathlib import Path

from mlasie.knowledge.folders import KINDS, MANIFEST, Folders
from mlasie.knowledge.problems import Problem, nearest
from mlasie.packs.shapes import ANYTHING, Fields, Text, Walk

FORMAT = 1
EXAMPLES = "examples.yaml"
# Where each kind of file is read.
PLACES = {
    ".lark": ("grammars/*/names.lark", "grammars/*/phrases.lark"),
    ".ttl": ("ontology/*.ttl",),
    ".yaml": ("lexicons/*/*.yaml", "lexicons/*/derived/*.yaml", "lexicons/*/model/*.yaml", "grammars/markers.yaml"),
}
ADVICE = {
    ".lark": "name it grammars/LANG/names.lark or grammars/LANG/phrases.lark",
    ".ttl": "move it to ontology/",
    ".yaml": "move it to lexicons/LANG/",
    ".yml": "name it .yaml",
    ".turtle": "name it .ttl",
    ".txt": "if an editor added `.txt` to its name, take that off",
}


def wrong_format(number: str) -> tuple[str, str] | None:
    if not (number.isascii() and number.isdigit()) or not number.strip("0"):
        return f"`{number}` is not a format", f"write `format: {FORMAT}`"
    if len(number) > 9 or int(number) > FORMAT:
        return f"the pack has format {number}, but this release of mlasie reads up to {FORMAT}", "upgrade mlasie"
    return None


FORMAT_NUMBER = Text("", wrong_format)
ABOUT = dict.fromkeys(("name", "description", "version", "author", "license"), Text("", is_word=False))


def manifest_problems(pack: Path) -> list[Problem]:
    path = pack / MANIFEST
    advice = f"write `format: {FORMAT}` in it, so that a later release knows how to read the pack"
    # The format alone comes first: a later one may have keys that this one does not know.
    if path.exists() and (walk := Walk(path, Fields({"format": FORMAT_NUMBER}, others=lambda _: ANYTHING))).problems:
        return walk.problems
    if not path.exists() or not walk.root:
        return [Problem(str(path), 1, f"{MANIFEST} is missing or empty", advice, "warning")]
    return Walk(path, Fields({"format": FORMAT_NUMBER, **ABOUT}, required=["format"])).problems


def unread_files(pack: Path, folders: Folders) -> Iterator[Problem]:
    read = {path for patterns in PLACES.values() for pattern in patterns for path in pack.glob(pattern)}
    read |= {pack / MANIFEST, pack / EXAMPLES}
    for top in sorted(pack.iterdir()):
        misspelt = nearest(top.name, (*KINDS, MANIFEST, EXAMPLES), "") if top.name not in ("examples", *KINDS) else ""
        inside = sorted(top.rglob("*")) if top.name in KINDS or (misspelt and top.is_dir()) else [top]
        for path in inside:
            suffix = path.suffix.lower()
            is_data = suffix in ADVICE and (suffix != ".txt" or Path(path.stem).suffix in PLACES)
            if is_data and path not in read and not path.name.startswith("."):
                advice = misspelt + (ADVICE[suffix] if suffix == path.suffix else f"name it {suffix}")
                yield Problem(str(path), 1, "mlasie does not read a file of this name here", advice, "warning")
    languages = folders.languages()
    for path in sorted({*pack.glob("lexicons/*/*.yaml"), *pack.glob("grammars/*/*.lark")}):
        lang = path.parent.name
        if lang not in languages or not folders.files("grammars", f"{lang}/names.lark"):
            advice = f"name the folder {', '.join(languages)}, or add names.lark and phrases.lark in grammars/{lang}/"
            yield Problem(str(path), 1, f"the language `{lang}` lacks a grammar", advice)
