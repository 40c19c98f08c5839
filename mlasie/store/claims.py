"""Many documents' statements of one fact or event, as one node with all of them as its sources."""

from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from pyoxigraph import Literal, NamedNode, Quad

from mlasie.store import vocabulary as v
from mlasie.store.clusters import Cluster, settle, within
from mlasie.store.copies import families, marks
from mlasie.store.naming import Naming, grouped, words
from mlasie.store.quads import Properties, graph_of, properties
from mlasie.store.statements import Statement, family, senses_in, value_of
from mlasie.store.vocabulary import ISO_DATE, PREFIXES, canonical, digest, literal, plain_value, term

SAME_EVENT = 1  # years between the dates that two reports of one event may give
INDEXED = 8  # words of a value that can be looked up by them: a title or a prize, not a quotation
Pairs = Iterator[tuple[NamedNode, Any]]


@dataclass(slots=True)
class Report:
    """A statement, with the store's entities in place of the document's."""

    statement: Statement
    values: dict[str, NamedNode | Literal]
    kinds: dict[str, str]  # of the slots that hold entities
    names: dict[str, str]  # likewise, as this document has them
    source: Properties

    def meanings(self, naming: Naming) -> dict[str, Hashable]:
        """A date, or else a tuple of which another report's must share a member."""
        senses = senses_in(self.statement.said)
        found: dict[str, Hashable] = {}
        for slot, value in self.values.items():
            if isinstance(value, NamedNode):  # another story may have a prize's name as mere words
                own = [value.value, *([worded(self.names[slot], naming)] * (self.kinds[slot] == "thing"))]
                found[slot] = tuple(own)
            elif is_date(value):
                found[slot] = value.value
            else:
                found[slot] = (worded(value.value, naming), *sorted(f"title:{sense}" for sense in senses.get(slot, ())))
        return found

    @property
    def key(self) -> list[str]:
        """A quotation is known by its words, but the same words from another speaker are another."""
        key = self.statement.shape["key"]
        return key if self.kinds.keys() & key else [*key, *sorted(self.kinds)]

    def group(self, naming: Naming) -> str:
        """Only the reports of one group are compared. What names nobody, as "the firm sold it" does, stays alone."""
        statement, key = self.statement, self.key
        named = [slot for slot in key if slot in self.kinds]
        if statement.is_fact:
            anchors = ["subject"] if named or statement.table == "abbreviation" else []
        else:
            people = [slot for slot in named if self.kinds[slot] == "person"]
            anchors = [*(people or named)[:1], *([key[0]] if key[0] not in named else [])] if named else []
        meanings = self.meanings(naming)
        shared = [(slot, meanings.get(slot, ())[:1]) for slot in anchors]  # type: ignore[index]
        return digest(statement.is_fact, statement.table, shared or statement.node.value)


def is_date(value: Literal) -> bool:
    return value.datatype != term("xsd:integer") and bool(ISO_DATE.fullmatch(value.value))


def worded(text: str, naming: Naming) -> str:
    return " ".join(naming.significant(words(text))) if any(map(str.isalpha, text)) else text


def agree(one: Any, other: Any) -> bool:
    if type(one) is not type(other):
        return False
    if isinstance(one, int):
        return abs(one - other) <= SAME_EVENT
    return within(one, other) if isinstance(one, str) else not set(one).isdisjoint(other)


def traits_of(report: Report, naming: Naming) -> tuple[tuple[str, Hashable], ...]:
    meanings, key = report.meanings(naming), report.key
    # The same person may be appointed twice, but the same appointment is announced and takes effect on two days.
    years = {("", int(value[:4])) for slot, value in meanings.items() if slot not in key and isinstance(value, str)}
    return (*sorted((slot, value) for slot, value in meanings.items() if slot in key), *sorted(years)[-1:])


def vagueness(traits: Sequence[tuple[str, Hashable]]) -> tuple[Any, ...]:
    """By the slots that are filled, then by how exact its dates are and how few senses its words have."""
    spread = sum(-len(value) if isinstance(value, str) else len(value) for _, value in traits if type(value) is not int)  # type: ignore[arg-type]
    return -sum(1 for slot, _ in traits if slot), -len(traits), spread, canonical(traits)


def fits(one: Cluster[Report], other: Cluster[Report]) -> bool:
    return all(agree(a, b) for _, a, b in one.pairs(other))


def translations(cluster: Cluster[Report], rivals: Sequence[Cluster[Report]]) -> Sequence[Cluster[Report]]:
    """A "directrice générale" is a chief executive or a managing director. Of these, one language means two posts.

    Two languages that each have one of them mean the same.
    """
    differing = {slot for one, other in combinations(rivals, 2) for slot, a, b in one.pairs(other) if not agree(a, b)}
    if not differing <= {slot for report in cluster.members for slot in senses_in(report.statement.said)}:
        return ()
    langs = [lang for rival in rivals for lang in {value_of(r.source, "schema:inLanguage") for r in rival.members}]
    return rivals if len(langs) == len(set(langs)) else [max(rivals, key=lambda rival: len(rival.members))]


def claim_quads(group: str, reports: Iterable[Report], naming: Naming) -> Iterator[Quad]:
    alike = grouped((traits_of(report, naming), report) for report in reports)
    clusters = [Cluster(alike[traits], traits) for traits in sorted(alike, key=vagueness)]
    for cluster in settle(clusters, lambda _: [group], fits, translations):
        first = cluster.members[0]
        start = PREFIXES["fact" if first.statement.is_fact else "event"]
        node = NamedNode(start + digest(group, traits_of(first, naming)))
        members = sorted(cluster.members, key=lambda report: report.statement.node.value)
        quads = [Quad(node, predicate, value) for predicate, value in description(members, naming)]
        yield from quads
        yield from shortcuts(quads)


def copy_numbers(reports: Iterable[tuple[Properties, str]]) -> list[int]:
    """For each document's properties with a sentence of it, a number that it shares with its copies."""
    return families(marks(value_of(source, "index:fingerprint"), sentence) for source, sentence in reports)


def description(reports: Sequence[Report], naming: Naming) -> Pairs:
    first = reports[0].statement
    copies = copy_numbers((report.source, report.statement[":sentence"]) for report in reports)
    yield v.TYPE, term(":Fact" if first.is_fact else ":Event")
    yield (v.RELATION if first.is_fact else v.TEMPLATE), Literal(first.table)
    yield term(":confidence"), literal(max(report.statement[":confidence"] for report in reports))
    yield term(":documents"), Literal(len({graph_of(report.statement.node) for report in reports}))
    yield term(":independent"), Literal(len(set(copies)))
    yield from ((v.DERIVED_FROM, report.statement.node) for report in reports)
    values = {}
    for slot in {slot for report in reports for slot in report.values}:
        values[slot] = chosen(slot, reports, copies, first.shape["defaults"])
        yield term(f"slot:{slot}"), values[slot]
        given = (found for report in reports if (found := family(report.statement.said, "sense:").get(slot)))
        senses = min(
            (set(found) for found in given), key=lambda found: (len(found), sorted(map(str, found))), default=()
        )
        yield from ((term(f"sense:{slot}"), sense) for sense in senses)
        if first.table == "position" and first.is_fact and slot == "object":
            yield from ((term("org:role"), sense) for sense in senses)
        wordings = (wording(report, slot, first.shape) for report in reports)
        for found in {tuple(naming.significant(words(text))) for text in wordings if text}:
            yield from ((v.WORD, Literal(f"{slot} {word}")) for word in found if len(found) <= INDEXED)
    if first.is_fact and first.table == "position" and "organization" in values:
        yield v.TYPE, term("org:Membership")
        yield term("org:member"), values["subject"]
        yield term("org:organization"), values["organization"]


def wording(report: Report, slot: str, shape: Mapping[str, Any]) -> str | None:
    """The words by which a slot is looked up. A person, an organization or a place is found by its name instead."""
    value = report.values.get(slot)
    if isinstance(value, NamedNode):
        return report.names[slot] if report.kinds[slot] == "thing" else None
    is_words = value is not None and value.datatype == term("xsd:string") and slot not in shape["defaults"]
    return value.value if value is not None and is_words else None


def chosen(slot: str, reports: Sequence[Report], copies: Sequence[int], defaults: Mapping[str, Any]) -> Any:
    """What most independent sources say. A slot with a default is a state, such as a deal's: the latest is right."""
    votes: dict[Any, set[int]] = {}
    latest: dict[Any, str] = {}
    surest: dict[Any, int] = {}  # its first place among the sources, which are cited in that order
    for report, copy in sorted(zip(reports, copies, strict=True), key=lambda pair: pair[0].statement.doubt):
        if (value := report.values.get(slot)) is not None:
            surest.setdefault(value, len(surest))
            votes.setdefault(value, set()).add(copy)
            latest[value] = max(latest.get(value, ""), value_of(report.source, "schema:datePublished") or "")

    def merit(value: Any) -> tuple[Any, ...]:
        if slot in defaults and isinstance(value, Literal):
            return plain_value(value) != defaults[slot], latest[value], len(votes[value]), -surest[value]
        exactness = len(value.value) if isinstance(value, Literal) and is_date(value) else 0
        return isinstance(value, NamedNode), exactness, len(votes[value]), -surest[value]

    return max(votes, key=merit)


def shortcuts(claim: Sequence[Quad]) -> Iterator[Quad]:
    """A fact as one triple, in the store's own term and in schema.org's."""
    said = properties(claim)
    if (relation := value_of(said, ":relation")) and isinstance(subject := said["slot:subject"][0], NamedNode):
        for predicate in filter(None, (f":{relation}", v.SCHEMA_PROPERTIES.get(relation))):
            yield from (Quad(subject, term(predicate), value) for value in said["slot:object"])
