"""The node of a fact or an event in the merged graph, with all its reports as its sources."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pyoxigraph import Literal, NamedNode, Quad

from mlasie.store import vocabulary as v
from mlasie.store.copies import families, marks
from mlasie.store.naming import grouped, words
from mlasie.store.quads import Pairs, Properties, properties
from mlasie.store.reports import Report, same_claims
from mlasie.store.statements import value_of
from mlasie.store.vocabulary import PREFIXES, digest, is_date, literal, plain_value, term

INDEXED = 8  # words of a value that can be looked up by them: a title or a prize, not a quotation


def claim_quads(group: str, reports: Iterable[Report]) -> Iterator[Quad]:
    for members in same_claims(reports):
        first = members[0]
        node = NamedNode(PREFIXES["fact" if first.statement.is_fact else "event"] + digest(group, first.traits))
        members.sort(key=lambda report: report.statement.doubt)
        quads = [Quad(node, predicate, value) for predicate, value in description(members)]
        yield from quads
        yield from shortcuts(quads) if first.statement.is_fact else ()


def copy_numbers(reports: Sequence[tuple[Properties, str]]) -> list[int]:
    """For each document's properties with a sentence of it, a number that it shares with its copies."""
    if len(reports) == 1:
        return [0]
    return families(marks(value_of(source, "index:fingerprint"), sentence) for source, sentence in reports)


def description(reports: Sequence[Report]) -> Pairs:
    first = reports[0].statement
    is_position = first.is_fact and first.table == "position"
    copies = copy_numbers([(report.source, report.statement[":sentence"]) for report in reports])
    yield v.TYPE, term(":Fact" if first.is_fact else ":Event")
    yield (v.RELATION if first.is_fact else v.TEMPLATE), Literal(first.table)
    yield term(":confidence"), literal(first.confidence)
    yield term(":documents"), Literal(len({report.statement.graph for report in reports}))
    yield term(":independent"), Literal(len(set(copies)))
    yield from ((v.DERIVED_FROM, report.statement.node) for report in reports)
    values = {}
    for slot, given in grouped((s, pair) for pair in zip(reports, copies, strict=True) for s in pair[0].values).items():
        values[slot] = chosen(slot, given) if len(given) > 1 else given[0][0].values[slot]
        yield term(f"slot:{slot}"), values[slot]
        yield from ((v.WORD, Literal(f"{slot} {word}")) for report, _ in given for word in lookup_words(report, slot))
        if senses := [found for report, _ in given if (found := report.statement.senses.get(slot))]:
            for sense in frozenset().union(*(found for found in senses if len(found) == min(map(len, senses)))):
                yield term(f"sense:{slot}"), (title := NamedNode(PREFIXES["title"] + sense))
                yield from [(term("org:role"), title)] * is_position
    if is_position and all(isinstance(values.get(slot), NamedNode) for slot in ("subject", "organization")):
        yield v.TYPE, term("org:Membership")
        yield term("org:member"), values["subject"]
        yield term("org:organization"), values["organization"]


def lookup_words(report: Report, slot: str) -> list[str]:
    """A person, an organization or a place is found by its name instead, and a state by its whole value."""
    value, named = report.values[slot], report.named.get(slot)
    if isinstance(value, Literal):
        text = value.value if value.datatype == term("xsd:string") and slot not in report.statement.defaults else ""
    else:
        text = named.name if named and named.kind == "thing" else ""
    return report.naming.significant(words(text)) if text and text.count(" ") < INDEXED else []


def chosen(slot: str, given: Sequence[tuple[Report, int]]) -> Any:
    """What most independent sources say. A slot with a default is a state, such as a deal's: the latest is right."""
    defaults = given[0][0].statement.defaults
    saying = grouped((report.values[slot], (report, copy)) for report, copy in given)

    def merit(value: Any) -> tuple[Any, ...]:
        votes = len({copy for _, copy in saying[value]})
        if slot in defaults and isinstance(value, Literal):
            latest = max(value_of(report.source, "schema:datePublished") or "" for report, _ in saying[value])
            return plain_value(value) != defaults[slot], latest, votes
        return len(value.value) if is_date(value) else 0, votes

    return max(saying, key=lambda value: (isinstance(value, NamedNode), merit(value)))  # of equals, the surest source's


def shortcuts(claim: Sequence[Quad]) -> Iterator[Quad]:
    """A fact as one triple, in the store's own term and in schema.org's."""
    said = properties(claim)
    if (relation := value_of(said, ":relation")) and isinstance(subject := said["slot:subject"][0], NamedNode):
        for predicate in filter(None, (f":{relation}", v.SCHEMA_PROPERTIES.get(relation))):
            yield from (Quad(subject, term(predicate), value) for value in said["slot:object"])
