"""Stories from the body of a request, through the readers that the command line uses."""

import contextlib
import io
from collections.abc import Iterator
from itertools import islice
from pathlib import PureWindowsPath
from typing import Any

from mlasie.corpus.entries import Entry
from mlasie.corpus.files import stem
from mlasie.corpus.readers.json import DECODER, cause_of, records
from mlasie.corpus.records import stories_of
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure, Story
from mlasie.workbench.refusal import Refusal
from mlasie.workbench.settings import Limits

Json = dict[str, Any]
UNNAMED = "text"


def decoded(body: bytes) -> Json:
    try:
        value = DECODER.decode(body.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise Refusal(400, "the body is not UTF-8") from None
    except (ValueError, RecursionError) as error:
        raise Refusal(400, cause_of(error)) from None
    if not isinstance(value, dict):
        raise Refusal(422, 'the body is one record, as in {"text": "..."}')
    return value


def story_in(record: Json, longest: int) -> Story:
    story, *others = islice(stories_of(records(record, UNNAMED, "the request", Settings()), Settings()), 2)
    if others:
        raise Refusal(422, "the body holds several records; send one at a time")
    if isinstance(story, Failure):
        raise Refusal(422, story.error, story.id)
    if len(story.text) > longest:
        cause = f"the text is longer than the limit of {longest:,} characters here; use mlasie extract"
        raise Refusal(413, cause, story.id)
    return story


def input_record(story: Story | Failure) -> Json:
    if isinstance(story, Failure):
        return {"id": story.id, "error": str(story)}
    found = {"headline": story.headline, "lang": story.lang, "date": story.date and story.date.isoformat()}
    return {"id": story.id, "text": story.text} | {name: value for name, value in found.items() if value}


def stories_in(body: bytes, name: str, limits: Limits) -> Json:
    """A file's first stories. Its name only hints at its format: nothing is opened on the disk."""
    name = PureWindowsPath(name).name or UNNAMED  # which splits at either kind of slash
    items: Iterator[Any] = Entry(name, stem(name), name, Settings(), None).guarded(lambda: io.BytesIO(body))
    stories: list[Json] = []
    size = 0
    with contextlib.closing(items):  # type: ignore[type-var]
        for story in stories_of(items, Settings()):
            if len(stories) == limits.stories or size > limits.body:
                return {"stories": stories, "more": True}
            stories.append(input_record(story))
            size += len(stories[-1].get("text", ""))
    if not any("text" in story for story in stories):
        raise Refusal(422, stories[0]["error"] if stories else f"{name}: the file holds no story")
    return {"stories": stories, "more": False}
