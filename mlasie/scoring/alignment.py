"""Which of a response's mentions is which of the key's."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mlasie.lexical.given import Span

Mention = Mapping[str, Any]  # start and end, and perhaps head


def span(mention: Mention) -> Span:
    return mention["start"], mention["end"]


def holds(outer: Sequence[int], inner: Sequence[int]) -> bool:
    return outer[0] <= inner[0] and inner[1] <= outer[1]


def overlapping(keys: Sequence[Mention], responses: Sequence[Mention]) -> Iterator[tuple[int, int]]:
    """The places of each key and response mention that overlap, by one sweep through the text."""
    sides = (keys, responses)
    active: list[list[int]] = [[], []]
    openings = sorted((m["start"], side, n) for side, mentions in enumerate(sides) for n, m in enumerate(mentions))
    for start, side, n in openings:
        others = active[1 - side] = [k for k in active[1 - side] if sides[1 - side][k]["end"] > start]
        yield from ((other, n) if side else (n, other) for other in others)
        active[side].append(n)


def with_heads(keys: Sequence[Mention], responses: Sequence[Mention]) -> list[Mention]:
    """A key mention that has no head takes that of the first outermost response mention whose head it holds."""
    outermost: dict[int, Mention] = {}
    for k, r in overlapping(keys, responses) if not all(key.get("head") for key in keys) else ():
        key, response = keys[k], responses[r]
        if not key.get("head") and response.get("head") and holds(span(key), response["head"]):
            rivals = (outermost.get(k, response), response)
            outermost[k] = min(rivals, key=lambda m: (span(m) != span(key), max(m["start"], key["start"]), -m["end"]))
    return [{**key, "head": outermost[k]["head"]} if k in outermost else key for k, key in enumerate(keys)]


def fit(key: Mention, response: Mention) -> float:
    """Positive if two mentions have one span or one head, or if MUC's rule holds: from MIN to the whole string."""
    edges = sorted((*span(key), *span(response)))
    shared = (edges[2] - edges[1]) / max(edges[3] - edges[0], 1)
    wanted, head = key.get("head"), response.get("head")
    same_head = bool(wanted and head and wanted[0] < head[1] and head[0] < wanted[1])
    has_minimum = wanted and holds(span(response), wanted) and holds(span(key), span(response))
    return shared + same_head if same_head or has_minimum or span(key) == span(response) else 0.0


def align(key_mentions: Sequence[Mention], response_mentions: Sequence[Mention]) -> dict[int, int]:
    """For each response mention that has one, by its place in the list, the place of its key mention.

    The match is one to one, and the best fits are taken first.
    """
    keys, responses = with_heads(key_mentions, response_mentions), response_mentions
    fits = (
        (-fit(keys[k], responses[r]), span(keys[k]), span(responses[r]), k, r) for k, r in overlapping(keys, responses)
    )
    matches: dict[int, int] = {}
    taken: set[int] = set()
    for cost, _, _, k, r in sorted(fits):
        if cost and k not in taken and r not in matches:
            matches[r] = k
            taken.add(k)
    return matches


def align_exactly(key_mentions: Sequence[Mention], response_mentions: Sequence[Mention]) -> dict[int, int]:
    places = {span(mention): k for k, mention in enumerate(key_mentions)}
    return {r: places[span(mention)] for r, mention in enumerate(response_mentions) if span(mention) in places}
