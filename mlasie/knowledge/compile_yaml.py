"""Reading YAML files and laying them over one another."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import yaml

from mlasie.knowledge.cache import compiled
from mlasie.knowledge.problems import Faults, Problem, not_unicode, read_bytes

# The base loader reads every scalar as a string, so "no", "on" and "null" stay words.
Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
LARGE = 20_000  # bytes of a file whose JSON is quicker to fetch than its YAML is to read
ADVICE = {
    "tab": "indent with spaces, not tabs",
    "escape": "put a pattern in single quotes, where a backslash is only itself",
    "flow": "close the [ or {, and put quotes around an item that holds any of , : [ ] { } ?",
    "another document": "keep one document a file: remove the `---`, or move what follows it to a file of its own",
    "": "check the indentation, and put quotes around a word that starts with a sign or holds `: `",
}


@contextmanager
def syntax_of(path: Path) -> Iterator[bytes]:
    """A file's bytes, for a block in which YAML's errors become problems."""
    data = read_bytes(path)
    try:
        yield data
    except yaml.reader.ReaderError as error:
        raise not_unicode(path, error.position) from None
    except yaml.MarkedYAMLError as error:
        cause = ", ".join(filter(None, (error.context, error.problem)))
        # A bracket or a quote that is left open is noticed late, and is mended where it opens.
        unclosed = any(word in (error.context or "") for word in ("flow", "quoted", "simple key"))
        mark = error.context_mark if unclosed else error.problem_mark
        line = mark.line if mark else 0
        is_tabbed = any(text.lstrip(b" ").startswith(b"\t") for text in data.splitlines()[line : line + 1])
        advice = ADVICE["tab" if is_tabbed else next(key for key in ADVICE if key in cause)]
        raise Faults(Problem(str(path), line + 1, f"this is not YAML: {cause}", advice)) from None


def read_yaml(path: Path) -> dict[str, Any]:
    """The sections that have anything in them."""
    with syntax_of(path) as text:
        data = yaml.load(text, Loader) or {}
    if not isinstance(data, dict):
        raise Faults(Problem(str(path), 1, "the file has no sections", "start with one, such as `nouns:`"))
    return {section: value for section, value in data.items() if value != ""}


def recall_yaml(path: Path) -> dict[str, Any]:
    """As `read_yaml`, but a large file is read only once, however its neighbours change."""
    if path.stat().st_size < LARGE:
        return read_yaml(path)
    name = "-".join(path.with_suffix("").parts[-3:])
    lang = path.parts[-3] if path.parent.name == "derived" else path.parent.name
    return compiled(name, [path], lambda: read_yaml(path), ("*/compile_yaml.py",), about=f"the lexicon of '{lang}'")


def overlay(under: Any, over: Any) -> Any:
    """Mappings merge and lists join, the stronger entries last. Any other value is replaced."""
    if isinstance(under, dict) and isinstance(over, dict):
        kept = {key: value for key, value in under.items() if key not in over}
        return kept | {key: overlay(under.get(key), value) for key, value in over.items()}
    if isinstance(under, list) and isinstance(over, list):
        return under + over
    return under if over == "" and isinstance(under, dict | list) else over


def read_layers(paths: Sequence[Path]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for path in paths:
        merged = overlay(merged, read_yaml(path))
    return merged
