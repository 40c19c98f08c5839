"""Stretches of words that the model or a gazetteer takes for names, and which gives way where they differ."""

from typing import NamedTuple

from mlasie.lexical.lexicon import Entry

PLACES = ("country", "province", "city", "region", "facility", "location")
# What a gazetteer entry adds to the model's probability. Many towns are also someone's name.
GAZETTEER_WEIGHT = {"city": 0.3, "province": 0.5}
USUAL_WEIGHT = 0.9


class Known(NamedTuple):
    """A stretch of words that the model or a gazetteer takes for a name."""

    types: dict[str, float]
    entry: Entry | None


def type_of(entry: Entry) -> str:
    concept = entry["concept"]
    return entry.get("type") or (
        "location" if concept in PLACES else "person" if concept == "person" else "organization"
    )


def likeliest(types: dict[str, float]) -> str:
    return max(types, key=types.__getitem__)


def is_certain(known: Known | None) -> bool:
    return bool(known and known.entry and known.entry["certain"])


def gives_way(span: tuple[int, int], other: Known, start: int, end: int) -> bool:
    """Whether a name crosses a pack's entry. One that holds it whole stays: "Halvex Radio" is not "Halvex"."""
    first, last = span
    return (first < start < last < end or start < first < end < last) and not is_certain(other)


def cut_short(known: dict[tuple[int, int], Known], start: int, end: int) -> None:
    """Take a phrase that only looks like a name off a guess: "Executive Board", "Executive Board of Halvex"."""
    for first, last in [span for span in known if span[0] == start and (span[1] == end or span[1] > end > start + 1)]:
        guess = known.pop((first, last))
        if last > end + 1:
            known[end + 1, last] = guess


def with_entry(known: Known, entry: Entry, is_given_name: bool) -> Known:
    kind = type_of(entry)
    if entry["concept"] == "country" and not is_given_name:  # it may be a team, but is nobody
        known = known._replace(types={other: odds for other, odds in known.types.items() if other != "person"})
    weight = 0.0 if known.entry else GAZETTEER_WEIGHT.get(entry["concept"], USUAL_WEIGHT)
    return Known(known.types | {kind: known.types.get(kind, 0.0) + weight}, entry)
