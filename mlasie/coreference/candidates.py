"""Which earlier mentions the ranker scores for each mention. There is a fixed number, so the time is linear."""

from collections.abc import Callable, Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

from mlasie.coreference.mentions import Mention

Rows = NDArray[np.int64]
NONE = -1
RECENT = 22
FOLLOWING = 4  # for a pronoun, in its own sentence


def head_key(mention: Mention) -> Hashable:
    return (mention.person, mention.number) if mention.person else mention.key


def previous_with(keys: Sequence[Hashable], wanted: Sequence[Hashable]) -> Rows:
    """For each mention, the latest one before it whose key is the one that it wants; then NONE, for NONE itself."""
    latest: dict[Hashable, int] = {}
    found = []
    for n, (key, own) in enumerate(zip(keys, wanted, strict=True)):
        found.append(latest.get(own, NONE))
        if key is not None:
            latest[key] = n
    return np.array([*found, NONE])


def follow(start: Rows, previous: Rows, count: int) -> list[Rows]:
    columns = [start]
    while len(columns) < count:
        columns.append(previous[columns[-1]])
    return columns


def candidates(mentions: Sequence[Mention], kinds: Sequence[str]) -> Rows:
    """One row a mention, of places in `mentions`, padded with NONE.

    Besides the latest few: those with the same head or a word of the same name however far back, and
    the latest of the mention's own kind (persons for "she") from before the latest few.
    """
    count = len(mentions)
    places = np.arange(count)

    def chain(key: Callable[[Mention], Hashable], wanted: Callable[[Mention], Hashable], length: int) -> list[Rows]:
        keys = [key(m) for m in mentions]
        first = previous_with(keys, [wanted(m) for m in mentions])
        return follow(first[:-1], first if key is wanted else previous_with(keys, keys), length)

    def first_word(mention: Mention) -> Hashable:
        return mention.name[0] if mention.name else None

    far = chain(head_key, head_key, 5) + chain(first_word, lambda m: first_word(m) or m.key, 1)
    far += chain(lambda m: m.concept if m.kind != "pronoun" else None, lambda m: m.concept, 1)
    by_kind: dict[str, list[int]] = {}
    for n, (mention, kind) in enumerate(zip(mentions, kinds, strict=True)):
        if mention.kind != "pronoun":
            by_kind.setdefault(kind, []).append(n)
    older = np.full((count, 4), NONE)
    names = np.array(kinds)
    for kind, members in by_kind.items():
        rows = (names == kind).nonzero()[0]
        at = np.searchsorted(members, rows - RECENT)[:, None] - np.arange(1, older.shape[1] + 1)
        older[rows] = np.where(at >= 0, np.array(members)[at.clip(min=0)], NONE)

    distant = np.sort(np.column_stack([*far, older]), 1)[:, ::-1]
    repeated = np.pad(distant[:, 1:] == distant[:, :-1], ((0, 0), (1, 0)))
    distant = np.where(repeated | (distant >= places[:, None] - RECENT), NONE, distant)
    recent = (places[:, None] - np.arange(1, RECENT + 1)).clip(min=NONE)
    ahead = (places[:, None] + np.arange(1, FOLLOWING + 1)).clip(max=count)
    sentences = np.array([*(m.sentence for m in mentions), NONE])
    is_pronoun = np.array([m.kind == "pronoun" for m in mentions])
    ahead = np.where((sentences[ahead] == sentences[:-1, None]) & is_pronoun[:, None], ahead, NONE)
    return np.column_stack([recent, distant, ahead])
