"""JSON Lines, which is streamed, and JSON: a record, a list of them, or a web API's answer around such a list."""

import json
import math
import re
from collections.abc import Iterator
from typing import Any

from mlasie import limits
from mlasie.corpus import fields
from mlasie.corpus.readers.markup import without_html
from mlasie.corpus.records import Item, Record
from mlasie.corpus.settings import Settings
from mlasie.corpus.source import Source
from mlasie.corpus.story import Failure
from mlasie.errors import InputError

LINE_END = re.compile(r"[\r\n]")
GAP = re.compile(r"\s*")
LINE_SUFFIXES = (".jsonl", ".ndjson")


def finite(digits: str) -> float | None:
    """pandas and Python write NaN for a missing value, which the output may not: it is no JSON."""
    return number if math.isfinite(number := float(digits)) else None


DECODER = json.JSONDecoder(parse_float=finite, parse_constant=finite, strict=False)


def read(source: Source) -> Iterator[Item]:
    first = LINE_END.split(source.opening.lstrip(), 1)[0].strip()
    spans_lines = first.startswith("[") or first == "{"
    is_record = first.startswith("{") and first.endswith("}")
    by_line = not spans_lines and (is_record or source.suffix in LINE_SUFFIXES)
    return read_lines(source) if by_line else read_whole(source)


def read_lines(source: Source) -> Iterator[Item]:
    # Each line is decoded alone, so that one from another system, or a damaged one, cannot garble the rest.
    alone = not source.settings.encoding and not source.encoding.startswith("utf-16")
    for number, line in enumerate(source.lines("latin-1" if alone else None), 1):
        try:
            source.check(line)
            line = source.decoded(line.encode("latin-1")) if alone else line.removeprefix("\ufeff")
            if not line.strip(" \t\r\n\x1a"):
                continue
            value = DECODER.decode(line.strip())
        except (ValueError, RecursionError, InputError) as error:
            yield source.failure(cause_of(error), number)
        else:
            yield from records(value, f"{source.id}:{number}", source.at(number), source.settings)


def read_whole(source: Source) -> Iterator[Item]:
    """Values may follow one another, as jq writes them."""
    text = source.text()
    at = first = after_gap(text, 0)
    line, counted = 1, 0
    while at < len(text):
        line, counted = line + text.count("\n", counted, at), at
        try:
            value, end = DECODER.raw_decode(text, at)
        except (ValueError, RecursionError) as error:
            yield source.failure(cause_of(error), getattr(error, "lineno", line))
            return
        is_first, at = at == first, after_gap(text, end)
        id, origin = (
            (source.id, source.origin) if is_first and at == len(text) else (f"{source.id}:{line}", source.at(line))
        )
        yield from records(value, id, origin, source.settings)


def after_gap(text: str, at: int) -> int:
    gap = GAP.match(text, at)
    return gap.end() if gap else at


def cause_of(error: Exception) -> str:
    if isinstance(error, json.JSONDecodeError):
        return f"this is not JSON: {error.msg.removesuffix(' at')} at column {error.colno}"
    return limits.DEEP_RECORD if isinstance(error, RecursionError) else str(error)


def records(value: Any, id: str, origin: str, settings: Settings) -> Iterator[Item]:
    if is_too_deep(value):
        yield Failure(id, origin, limits.DEEP_RECORD)
    elif (listed := value if isinstance(value, list) else wrapped_list(value, settings)) is None:
        yield record(value, id, origin, settings)
    else:
        for number, item in enumerate(listed, 1):
            item = {settings.text_field or "text": item} if isinstance(item, str) else item
            yield record(item, f"{id}:{number}", f"{origin}, record {number}", settings)


def is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(limits.NESTING):
        nested = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        if not (level := [inner for items in nested for inner in items]):
            return False
    return True


def wrapped_list(value: Any, settings: Settings) -> list[Any] | None:
    """The records in {"status": "ok", "articles": [...]}. What has an id or a text of its own is a record itself."""
    if not isinstance(value, dict) or fields.id_field(value):
        return None
    if (own := text_of(value, settings)) and fields.plain(own[0]) not in fields.NAMES["summary"]:
        return None
    if own and settings.text_field:
        return None
    for inner in value.values():
        if isinstance(inner, list) and any(isinstance(item, dict) and text_of(item, settings) for item in inner):
            return inner
        if listed := wrapped_list(inner, settings):
            return listed
    return None


def text_of(value: dict[str, Any], settings: Settings) -> tuple[str, str] | None:
    """The text's field, and the text. --text-field may be a path, as in fields.bodyText."""
    for name in fields.named(value, fields.text_names(settings)):
        text = value[name]
        if isinstance(text, list) and text and all(isinstance(paragraph, str) for paragraph in text):
            return name, "\n\n".join(text)
        if isinstance(text, str) and (text or name in ("text", settings.text_field)):
            return name, text
        if wrapped := fields.string(text):
            return name, wrapped
    inner: Any = value
    for step in (settings.text_field or "").split("."):
        inner = inner.get(step) if isinstance(inner, dict) else None
    return (settings.text_field, inner) if settings.text_field and isinstance(inner, str) else None


def record(value: Any, id: str, origin: str, settings: Settings) -> Record | Failure:
    if not isinstance(value, dict):
        return Failure(id, origin, 'a record is an object, as in {"text": "..."}')
    try:
        if not (found := text_of(value, settings)):
            if names := fields.named(value, fields.text_names(settings)):
                raise InputError(f"the field '{names[0]}' holds no text")
            raise fields.no_text(value, settings)
        name, text = found
        verbatim = name == "text"
        result = fields.record_of(value, name, text if verbatim else without_html(text), id, origin, settings)
    except InputError as error:
        return fields.failure_of(value, id, origin, error)
    result.verbatim = verbatim
    return result
