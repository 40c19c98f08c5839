"""Keys and responses: stories with their annotations, from any format that has them."""

import json
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any

from mlasie.corpus.annotated.annotations import Json, numbered_lines, text_of
from mlasie.corpus.entries import Entry
from mlasie.corpus.files import unpacked_name, with_ids
from mlasie.corpus.records import stories_of
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure, Story
from mlasie.corpus.timestamps import Timestamps
from mlasie.errors import InputError

LAYERS = ("chains", "entities", "names", "events", "templates")
JSON_LINES = (".jsonl", ".ndjson", ".json")
PLURALS: dict[type, str] = {list: "lists", dict: "objects", str: "strings"}
EXPECTED = f"JSON Lines with one of {', '.join(LAYERS)}, or annotated CoNLL-U, CoNLL-2012, brat or SGML"


def read_keys(paths: Iterable[str | Path], settings: Settings | None = None) -> Iterator[Story]:
    """Each annotated story of some files or folders. Its `key` has `chains`, `unmarked`, `names` or `templates`.

    A fault raises InputError, since a score or a model from part of a corpus would mislead.
    """
    for path in map(Path, paths):
        found = False
        for story in stories(path, settings or Settings()):
            if isinstance(story, Failure):
                raise InputError(str(story))
            if story.key is not None:
                found = True
                yield story
        if not found:
            raise InputError(f"{path}: no annotations were found; expected {EXPECTED}")


def stories(path: Path, settings: Settings) -> Iterator[Story | Failure]:
    """JSON Lines is read here, because a record of answers needs no text."""
    for file, id in with_ids(path, []):
        if unpacked_name(file.name).lower().endswith(JSON_LINES):
            lines = (line for line in numbered_lines(text_of(file, settings.encoding)) if line[1].strip())
            yield from (record(line, f"{id}:{number}", f"{file}, line {number}") for number, line in lines)
        else:
            yield from stories_of(Entry(file.name, id, str(file), settings, file).read(), settings)


def record(line: str, id: str, origin: str) -> Story | Failure:
    try:
        fields = json.loads(line)
    except (ValueError, RecursionError) as error:
        return Failure(id, origin, f"this is not JSON: {error}")
    if not isinstance(fields, dict):
        return Failure(id, origin, "a line should hold one JSON object")
    text, lang = fields.get("text") or "", fields.get("lang")
    if not isinstance(text, str) or not isinstance(lang, str | None):
        return Failure(id, origin, '"text" and "lang" should be strings')
    try:
        key = annotations(fields, len(text))
    except ValueError as error:
        return Failure(id, origin, str(error))
    meta = {name: value for name, value in fields.items() if name not in (*LAYERS, "id", "text", "lang", "unmarked")}
    date = Timestamps(None).read(fields["date"], origin) if text and fields.get("date") else None
    # The record of a story that failed is an answer too, with nothing in it.
    return Story(fields.get("id", id), text, origin, lang, date, meta, key=key if key or "error" in fields else None)


def annotations(fields: Mapping[str, Any], length: int = 0) -> Json:
    """A record's layers, checked, with `entities` as `chains` and `events` as the succession template."""
    key: Json = {}
    if "chains" in fields:
        key["chains"] = listed(fields["chains"], list, "chains")
    elif "entities" in fields:
        key["chains"] = [entity.get("mentions") for entity in listed(fields["entities"], dict, "entities")]
    for chain in key.get("chains", ()):
        for mention in listed(chain, dict, "a chain's mentions"):
            check_span([mention.get("start"), mention.get("end")], length, "a mention's start and end")
            if mention.get("head") is not None:
                check_span(mention["head"], length, "a mention's head")
            listed([mention.get("kind") or "", mention.get("role") or ""], str, "a mention's kind and role")
    if "chains" in key and "unmarked" in fields:
        key["unmarked"] = listed(fields["unmarked"], str, "unmarked")
    if "names" in fields:
        key["names"] = listed(fields["names"], dict, "names")
        for name in key["names"]:
            check_span([name.get("start"), name.get("end")], length, "a name's start and end")
            if not isinstance(name.get("type"), str):
                raise ValueError('a name needs a "type" string')
    if "events" in fields or "templates" in fields:
        templates = {"succession": fields["events"]} if "events" in fields else fields["templates"]
        if not isinstance(templates, dict):
            raise ValueError("templates should be an object, with a list of records under each template's name")
        key["templates"] = {name: listed(found, dict, f"the records of {name}") for name, found in templates.items()}
    return key


def listed(value: Any, kind: type, what: str) -> list[Any]:
    if not isinstance(value, list) or not all(isinstance(item, kind) for item in value):
        raise ValueError(f"{what} should be a list of {PLURALS[kind]}")
    return value


def check_span(span: Any, length: int, what: str) -> None:
    if not (isinstance(span, list) and list(map(type, span)) == [int, int] and 0 <= span[0] <= span[1]):
        raise ValueError(f"{what} should be two offsets in order, not {json.dumps(span)[:60]}")
    if 0 < length < span[1]:
        raise ValueError(f"{what}, {span}, should lie within the text's {length} characters")
