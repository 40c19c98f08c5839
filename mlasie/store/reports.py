"""Which statements are reports of one fact or event."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import Any, NamedTuple

from pyoxigraph import Literal, NamedNode

from mlasie.store.clusters import Cluster, settle, within
from mlasie.store.naming import Naming, grouped, words
from mlasie.store.quads import Properties
from mlasie.store.statements import Statement, value_of
from mlasie.store.vocabulary import canonical, digest, is_date

SAME_EVENT = 1  # years between the dates that two reports of one event may give
YEAR = ""  # the trait for that, under a name that no slot has
# A date, a year, or else a tuple of which another report's must share a member.
Meaning = str | int | tuple[str, ...]


class Named(NamedTuple):
    """The store's entity for one of a document's."""

    entity: NamedNode
    kind: str
    name: str  # as that document has it


class Report:
    """A statement, with the store's entities in place of the document's."""

    def __init__(self, statement: Statement, named: Mapping[str, Named], source: Properties, naming: Naming) -> None:
        self.statement, self.named, self.source, self.naming = statement, named, source, naming
        self.values = statement.slots | {slot: found.entity for slot, found in named.items()}
        # A quotation is known by its words, but the same words from another speaker are another.
        self.key = statement.key if named.keys() & statement.key else [*statement.key, *sorted(named)]
        self.traits: dict[str, Meaning] = {slot: self.meaning(slot) for slot in sorted(self.values.keys() & self.key)}
        # The same person may be appointed twice, but the same appointment is announced and takes effect on two days.
        if dates := [value.value for slot, value in self.values.items() if slot not in self.key and is_date(value)]:
            self.traits[YEAR] = int(max(dates)[:4])

    def meaning(self, slot: str) -> Meaning:
        value = self.values[slot]
        if isinstance(value, Literal):
            titles = (f"title:{sense}" for sense in sorted(self.statement.senses.get(slot, ())))
            return value.value if is_date(value) else (self.worded(value.value), *titles)
        _, kind, name = self.named[slot]
        return (value.value, self.worded(name)) if kind == "thing" else (value.value,)  # a prize may be mere words too

    def worded(self, text: str) -> str:
        return " ".join(self.naming.significant(words(text))) if any(map(str.isalpha, text)) else text

    @property
    def group(self) -> str:
        """Only the reports of one group are compared. What names nobody, as "the firm sold it" does, stays alone."""
        statement, key = self.statement, self.key
        named = [slot for slot in key if slot in self.named]
        if statement.is_fact:
            anchors = ["subject"] if named or statement.table == "abbreviation" else []
        else:
            people = [slot for slot in named if self.named[slot].kind == "person"]
            anchors = [*(people or named)[:1], *([key[0]] if key[0] not in named else [])] if named else []
        shared = [(slot, found[0] if isinstance(found := self.traits.get(slot), tuple) else None) for slot in anchors]
        return digest(statement.is_fact, statement.table, shared or statement.node.value)


def same_claims(reports: Iterable[Report]) -> list[list[Report]]:
    """Of one group. In each list the report that says most is first."""
    alike = grouped((tuple(report.traits.items()), report) for report in reports)
    if len(alike) == 1:
        return list(alike.values())
    clusters = (Cluster(alike[traits], traits) for traits in sorted(alike, key=vagueness))
    return [cluster.members for cluster in settle(clusters, lambda _: [None], fits, translations)]


def vagueness(traits: Sequence[tuple[str, Meaning]]) -> tuple[Any, ...]:
    """By the slots that are filled, then by how few senses its words have and how exact its dates are."""
    senses = sum(max(2, len(value)) for _, value in traits if isinstance(value, tuple))
    digits = sum(len(value) for _, value in traits if isinstance(value, str))
    return -sum(slot != YEAR for slot, _ in traits), senses, -len(traits), -digits, canonical(traits)


def agree(one: Any, other: Any) -> bool:
    if type(one) is not type(other):
        return False
    if isinstance(one, int):
        return abs(one - other) <= SAME_EVENT
    return within(one, other) if isinstance(one, str) else not set(one).isdisjoint(other)


def fits(one: Cluster[Report], other: Cluster[Report]) -> bool:
    return all(agree(a, b) for _, a, b in one.pairs(other))


def translations(cluster: Cluster[Report], rivals: Sequence[Cluster[Report]]) -> Sequence[Cluster[Report]]:
    """A "directrice générale" is a chief executive or a managing director.

    Where one language reports both, they are two posts. Where two languages report one each, they mean the same.
    """
    differing = {slot for one, other in combinations(rivals, 2) for slot, a, b in one.pairs(other) if not agree(a, b)}
    if not differing <= {slot for report in cluster.members for slot in report.statement.senses}:
        return ()
    langs = [lang for rival in rivals for lang in {value_of(r.source, "schema:inLanguage") for r in rival.members}]
    return rivals if len(langs) == len(set(langs)) else [max(rivals, key=lambda rival: len(rival.members))]
