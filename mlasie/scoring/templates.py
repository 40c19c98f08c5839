"""Scoring templates: whole records, and their slots one by one as in MUC."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, lru_cache, partial
from typing import Any

from mlasie.lexical.normalise import REMEMBERED, fold
from mlasie.scoring.metrics import Tally, best_pairs

Record = Mapping[str, Any]
Agrees = Callable[[Record, Record, str], bool]
NOT_SLOTS = ("start", "end", "confidence", "entities", "optional", "evidence")
JOINED_INITIALS = re.compile(r"(?<=\b[^\W\d])[.-](?=[^\W\d])")  # U.S., P-DG


def plain(value: Any, ignored: Collection[str] = ()) -> tuple[str, ...]:
    """A fill's words, without case, accents, punctuation or the words that make no difference to a name."""
    words = words_of(str(value))
    return tuple(word for word in words if word not in ignored) or words


@lru_cache(REMEMBERED)
def words_of(fill: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", JOINED_INITIALS.sub("", fold(fill))))


def fills(record: Record, slot: str) -> list[Any]:
    """A key may accept any of several forms."""
    value = record.get(slot)
    return [form for form in (value if isinstance(value, list) else [value]) if form not in (None, "")]


def agrees(key: Record, response: Record, slot: str, ignored: Collection[str]) -> bool:
    accepted, given = fills(key, slot), fills(response, slot)
    if not (accepted and given):
        return not (accepted or given)
    return plain(given[0], ignored) in [plain(form, ignored) for form in accepted]


def slots_of(record: Record) -> list[str]:
    return [slot for slot in record if slot not in NOT_SLOTS]


class TemplateScorer:
    """`identity` holds the slots that make a record what it is, its subject first; without it, all of them do."""

    def __init__(self, identity: Sequence[str] = ()) -> None:
        self.identity = identity
        self.records = Tally()
        self.by_slot: defaultdict[str, Tally] = defaultdict(Tally)
        self.labelled: dict[str, None] = {}  # the slots that the key says anything about

    def add(self, keys: Sequence[Record], responses: Sequence[Record], ignored: Collection[str] = ()) -> None:
        """An optional key record is neither missed nor spurious."""
        same = partial(agrees, ignored=ignored)
        weights = {(k, r): self.likeness(keys[k], responses[r], same) for k, r in self.rivals(keys, responses, ignored)}
        pairs = dict(best_pairs({pair: weight for pair, weight in weights.items() if weight}))
        for k, key in enumerate(keys):
            self.labelled |= dict.fromkeys(slots_of(key))
            if not key.get("optional"):
                self.count(key, responses[pairs[k]] if k in pairs else None, same)
        for r in sorted(set(range(len(responses))) - set(pairs.values())):
            self.count(None, responses[r], same)

    def rivals(
        self, keys: Sequence[Record], responses: Sequence[Record], ignored: Collection[str]
    ) -> Iterator[tuple[int, int]]:
        """The pairs that agree on the key's subject. No other can be matched, and a long text has millions."""

        @cache
        def by_fill(slot: str) -> dict[tuple[str, ...], list[int]]:
            found = defaultdict(list)
            for r, response in enumerate(responses):
                found[plain(given[0], ignored) if (given := fills(response, slot)) else ()].append(r)
            return dict(found)

        for k, key in enumerate(keys):
            subject = next(iter(self.identity or slots_of(key)), "")
            forms = [plain(form, ignored) for form in fills(key, subject)] or [()]
            found = {r for form in forms for r in by_fill(subject).get(form, ())}
            yield from ((k, r) for r in (sorted(found) if subject in key else range(len(responses))))

    def is_right(self, key: Record, response: Record, same: Agrees) -> bool:
        return all(same(key, response, slot) for slot in slots_of(key) if slot in (self.identity or key))

    def likeness(self, key: Record, response: Record, same: Agrees) -> float:
        """Right records are paired first, the required before the optional, then others about the same subject."""
        slots = slots_of(key)
        share = sum(same(key, response, slot) for slot in slots) / max(len(slots), 1)
        if self.is_right(key, response, same):
            return (1e3 if key.get("optional") else 1e6) + share
        subject = next(iter(self.identity or slots))
        return share if not key.get("optional") and same(key, response, subject) else 0.0

    def count(self, key: Record | None, response: Record | None, same: Agrees) -> None:
        right = key is not None and response is not None and self.is_right(key, response, same)
        self.records += Tally.of(right, key is not None, response is not None)
        for slot in slots_of(key or response or {}):
            wanted, given = bool(fills(key or {}, slot)), bool(fills(response or {}, slot))
            self.by_slot[slot] += Tally.of(wanted and same(key or {}, response or {}, slot), wanted, given)

    def slots(self) -> dict[str, Tally]:
        return {slot: self.by_slot[slot] for slot in self.labelled}
