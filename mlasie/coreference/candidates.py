"""Which earlier mentions the ranker scores for each mention. There is a fixed number, so the time is linear."""

from collections.abc import Hashable, Sequence

import numpy as np
from numpy.typing import NDArray

from mlasie.coreference.mentions import Mention

Rows = NDArray[np.int64]
NONE = -1
RECENT, SAME_HEAD, OLDER = 22, 5, 4
FOLLOWING = 4  # for a pronoun, in its own sentence


def head_key(mention: Mention) -> Hashable:
    return (mention.person, mention.number) if mention.person else mention.key


def previous_with(keys: Sequence[Hashable], wanted: Sequence[Hashable]) -> list[int]:
    """For each mention, the latest one before it whose key is the one that it wants."""
    latest: dict[Hashable, int] = {}
    found = []
    for n, key in enumerate(keys):
        found.append(latest.get(wanted[n], NONE))
        if key is not None:
            latest[key] = n
    return found


def older_of_kind(mentions: Sequence[Mention], kinds: Sequence[str]) -> list[tuple[int, ...]]:
    """For each mention, the latest of its own kind (persons for "she") from before the latest few."""
    latest = dict.fromkeys(kinds, (NONE,) * OLDER)
    found = []
    for passed, kind in enumerate(kinds, -RECENT - 1):
        if passed >= 0 and mentions[passed].kind != "pronoun":
            latest[kinds[passed]] = (passed, *latest[kinds[passed]][:-1])
        found.append(latest[kind])
    return found


def candidates(mentions: Sequence[Mention], kinds: Sequence[str]) -> Rows:
    """One row a mention, of places in `mentions`, padded with NONE.

    Besides the latest few: those with the same head, concept or first word of a name however far back, and some
    older ones of the same kind.
    """
    count = len(mentions)
    places = np.arange(count)[:, None]
    heads, concepts = list(map(head_key, mentions)), [m.concept for m in mentions]
    first_words = [m.name[0] if m.name else None for m in mentions]
    same_head = np.array([*previous_with(heads, heads), NONE])  # so that NONE leads to NONE
    far = [same_head[:-1]]
    while len(far) < SAME_HEAD:
        far.append(same_head[far[-1]])
    by_word = previous_with(first_words, [word or m.key for word, m in zip(first_words, mentions, strict=True)])
    by_concept = previous_with([m.concept if m.kind != "pronoun" else None for m in mentions], concepts)

    distant = np.concatenate([np.array([*far, by_word, by_concept]).T, older_of_kind(mentions, kinds)], 1)
    distant = np.sort(distant, 1)[:, ::-1]
    unwanted = distant >= places - RECENT
    unwanted[:, 1:] |= distant[:, 1:] == distant[:, :-1]
    recent = np.maximum(places - np.arange(1, RECENT + 1), NONE)
    ahead = np.minimum(places + np.arange(1, FOLLOWING + 1), count)
    sentences = np.array([*[m.sentence for m in mentions], NONE])
    is_pronoun = np.array([m.kind == "pronoun" for m in mentions])
    ahead = np.where((sentences[ahead] == sentences[:-1, None]) & is_pronoun[:, None], ahead, NONE)
    return np.concatenate([recent, np.where(unwanted, NONE, distant), ahead], 1)
