"""Finding each key story's response, and bringing that response's offsets to the key's text."""

import logging
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from mlasie.corpus.annotated.annotations import Json
from mlasie.corpus.story import Story
from mlasie.errors import InputError
from mlasie.lexical.given import Span
from mlasie.lexical.normalise import normalise

log = logging.getLogger(__name__)
Pair = tuple[Story, Story | None]


def by_id(stories: Iterable[Story]) -> dict[str, Story]:
    found: dict[str, Story] = {}
    for story in stories:
        if first := found.get(str(story.id)):
            raise InputError(f"{story.origin}: the id '{story.id}' is also that of {first.origin}")
        found[str(story.id)] = story
    return found


def paired(keys: Sequence[Story], responses: Sequence[Story]) -> Iterator[Pair]:
    """By id, unless there is one story on each side: those are often named after their files."""
    wanted, given = by_id(keys), by_id(responses)
    if len(wanted) == len(given) == 1:
        yield keys[0], responses[0]
        return
    if not wanted.keys() & given.keys():
        raise InputError(f"no id is in both key and response; they begin with '{keys[0].id}' and '{responses[0].id}'")
    if missing := [id for id in wanted if id not in given]:
        log.warning(
            f"the response lacks {len(missing)} of the key's stories, such as '{missing[0]}'; they count as empty"
        )
    if extra := [id for id in given if id not in wanted]:
        log.warning(f"the key lacks {len(extra)} of the response's stories, such as '{extra[0]}'; they are not scored")
    yield from ((key, given.get(id)) for id, key in wanted.items())


def letters(text: str) -> tuple[str, list[Span]]:
    """What is left of a text when its spacing is taken away, and where each character was."""
    clean, starts, ends = normalise(text)
    clean = clean.replace("_", " ")  # which is how CoNLL-2012 writes a space inside a token
    return "".join(clean.split()), [(starts[n], ends[n]) for n, letter in enumerate(clean) if not letter.isspace()]


def landmarks(key: Story, response: Story) -> tuple[list[Span], list[Span]]:
    """Spans that stand for one another: the characters of texts spaced differently, else tokens by their count."""
    (wanted, theirs), (given, ours) = letters(key.text), letters(response.text)
    if wanted == given:
        return theirs, ours
    if key.given and response.given:
        theirs, ours = ([span for tokens in own.sentences for span in tokens] for own in (key.given, response.given))
        if len(theirs) == len(ours):
            return theirs, ours
    at = next((n for n, (a, b) in enumerate(zip(wanted, given, strict=False)) if a != b), min(len(wanted), len(given)))
    raise InputError(
        f"{response.origin}: the text of '{key.id}' is not the key's: "
        f"it has {given[at : at + 20]!r} where the key has {wanted[at : at + 20]!r}"
    )


def rebased(response: Story, key: Story) -> Mapping[str, Any]:
    """The response's annotations, with offsets into the key's text."""
    layers = dict(response.key or {})
    has_offsets = layers.keys() & (key.key or {}).keys() & {"chains", "names"}
    if not has_offsets or key.text == response.text or not key.text.strip() or not response.text.strip():
        return layers
    theirs, ours = landmarks(key, response)
    starts, ends = zip(*ours, strict=True)

    def span(start: int, end: int) -> list[int]:
        first = min(bisect_right(ends, start), len(ours) - 1)
        return [theirs[first][0], theirs[max(bisect_left(starts, end) - 1, first)][1]]

    def moved(record: Json) -> Json:
        start, end = span(record["start"], record["end"])
        return record | {"start": start, "end": end} | ({"head": span(*record["head"])} if record.get("head") else {})

    if "chains" in layers:
        layers["chains"] = [list(map(moved, chain)) for chain in layers["chains"]]
    if "names" in layers:
        layers["names"] = list(map(moved, layers["names"]))
    return layers
