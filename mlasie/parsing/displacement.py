"""Phrases that are parted from their heads, by pseudo-projective parsing (Nivre and Nilsson 2005).

The chart joins only neighbours. In "Zij volgt Orlick op, die vertrekt", the relative clause is therefore lifted
to the verb and parsed there, and lowered to its noun again before the semantics are composed.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

from mlasie.parsing.chart import Derivation
from mlasie.parsing.grammar import Marker, Rule

MOST_LIFTS = 6  # in one sentence; more are a sign of a wrong tree


def ancestors(heads: Sequence[int]) -> list[set[int]] | None:
    """Each word with all that stand above it. None if the arcs make no tree: a root is its own head."""
    found = []
    for word in range(len(heads)):
        above = {word}
        while heads[word] != word:
            word = heads[word]
            if word < 0 or word in above:
                return None
            above.add(word)
        found.append(above)
    return found


def lift(heads: Sequence[int]) -> dict[int, int]:
    """The nearest head that each displaced word can have without crossing an arc, shortest arcs first."""
    heads = list(heads)
    lifted: dict[int, int] = {}
    for _ in range(MOST_LIFTS):
        if (above := ancestors(heads)) is None:
            break
        crossing = [
            (abs(head - word), word)
            for word, head in enumerate(heads)
            if heads[head] != head and any(head not in above[n] for n in range(min(word, head) + 1, max(word, head)))
        ]
        if not crossing:
            return lifted
        word = min(crossing)[1]
        heads[word] = lifted[word] = heads[heads[word]]
    return {}


@cache
def apart(marker: Marker) -> Marker:
    return replace(marker, outside=True)


def phrases_in(phrase: Derivation) -> Iterator[Derivation]:
    """Those that get an index of their own, and so can take a dependent."""
    yield phrase
    for marker, dependent in phrase.dependents():
        if marker.relation:
            yield from phrases_in(dependent)


def copied(phrase: Derivation) -> Derivation:
    return phrase._replace(steps=[s if isinstance(s, Rule) else (s[0], copied(s[1])) for s in phrase.steps])


def lower(parse: Sequence[Derivation], moves: dict[int, tuple[int, int]]) -> list[Derivation]:
    """A copy of the parse in which each word of `moves` has gone from the first of its heads to the second."""
    lowered = [copied(fragment) for fragment in parse]
    by_head = {phrase.leaf[3]: phrase for fragment in lowered for phrase in phrases_in(fragment)}
    for word, (host, head) in moves.items():
        for step in list(by_head[host].dependents()) if host in by_head and head in by_head else ():
            marker, dependent = step
            if dependent.leaf[3] == word and all(inner.leaf[3] != head for inner in phrases_in(dependent)):
                by_head[host].steps[:] = [other for other in by_head[host].steps if other is not step]
                by_head[head].steps.insert(0, (apart(marker), dependent))
    return lowered
