"""Which of a record's fields is its text, its id or its date. fields.json lists their names, best first."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from importlib import resources
from typing import Any

from mlasie.corpus.records import Record
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure
from mlasie.errors import InputError
from mlasie.lexical.normalise import fold

NAMES: dict[str, list[str]] = json.loads((resources.files("mlasie.corpus") / "fields.json").read_bytes())
KNOWN = frozenset(name for names in NAMES.values() for name in names)
LANGUAGE_CODE = re.compile(r"[a-zA-Z]{2}(?:[-_]\w+)*")


@lru_cache(maxsize=1000)
def plain(name: str) -> str:
    """Article Body, article_body and articleBody are one name."""
    return "".join(filter(str.isalnum, fold(name[:100])))


def named(names: Iterable[str], wanted: Iterable[str]) -> tuple[str, ...]:
    """Those of `names` that are wanted, best first. An exact spelling comes before any other."""
    return ranked(tuple(names), tuple(wanted))


@lru_cache(maxsize=64)  # a file's records mostly have the same fields
def ranked(names: tuple[str, ...], wanted: tuple[str, ...]) -> tuple[str, ...]:
    present = {name: plain(name) for name in names}
    found = (name for best in wanted for name in (best, *(n for n in present if present[n] == plain(best))))
    return tuple(name for name in dict.fromkeys(found) if name in present)


def text_names(settings: Settings) -> list[str]:
    return [settings.text_field] if settings.text_field else [*NAMES["text"], *NAMES["summary"]]


def no_text(names: Iterable[str], settings: Settings) -> InputError:
    listed = ", ".join(name[:30] for name in list(names)[:12]) or "none"
    if settings.text_field:
        return InputError(f"there is no field '{settings.text_field}'; the fields are: {listed}")
    return InputError(f"there is no field 'text'; name the one to read with --text-field (the fields are: {listed})")


def first(fields: Mapping[str, Any], names: Iterable[str]) -> Any:
    return next((fields[name] for name in named(fields, names) if fields[name] not in (None, "")), None)


def string(value: Any) -> str | None:
    """Web APIs wrap a string: {"rendered": "..."} is WordPress's title, {"name": "..."} a source."""
    if isinstance(value, dict):
        value = value.get("rendered", value.get("name"))
    return value.strip() or None if isinstance(value, str) else None


def id_field(fields: Mapping[str, Any]) -> str | None:
    names = named(fields, NAMES["id"])
    return next((name for name in names if isinstance(fields[name], str | int | float) and fields[name] != ""), None)


def failure_of(fields: Mapping[str, Any], id: str, origin: str, error: InputError) -> Failure:
    return Failure(fields[own] if (own := id_field(fields)) else id, origin, str(error))


def record_of(
    fields: Mapping[str, Any], text_field: str, body: str, id: str, origin: str, settings: Settings
) -> Record:
    """The fields other than the text, `id` and `lang` come back as they were given."""
    others = {name: value for name, value in fields.items() if name != text_field}
    if settings.date_field and not named(others, [settings.date_field]):
        raise InputError(f"there is no field '{settings.date_field}' for --date-field")
    own_id = id_field(others)
    record = Record(
        others[own_id] if own_id else id,
        origin,
        body,
        headline=string(first(others, NAMES["headline"])),
        date=first(others, [settings.date_field] if settings.date_field else NAMES["date"]),
        source=string(first(others, NAMES["source"])),
        meta=others,
    )
    # "English" under `language` is left to detection, but `lang` is this program's own field and is taken at its word.
    stated = string(first(others, NAMES["lang"]))
    if stated and (LANGUAGE_CODE.fullmatch(stated) or stated == others.get("lang")):
        record.lang = stated
    for name in list(others):
        if (name == own_id and name.lower() == "id") or (name.lower() == "lang" and others[name] == record.lang):
            del others[name]
    return record
