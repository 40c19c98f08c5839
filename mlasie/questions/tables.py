"""A table's rows: the claims that the store has, and those that an implication draws from other tables."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any

from pyoxigraph import NamedNode

from mlasie.discourse.model import Discourse, Node
from mlasie.discourse.ontology import Concept, Ontology
from mlasie.discourse.plans import steps_in
from mlasie.discourse.rules import Query
from mlasie.questions.ages import years_between
from mlasie.questions.givens import Cell, Given, GivenDate
from mlasie.questions.retrieval import Wanted, best_claims, stated_in
from mlasie.store import Claim, Entity, Store, Value
from mlasie.store import vocabulary as v
from mlasie.store.naming import plain

MOST_VALUES = 40  # followed from one table to the next
MOST_STORIES = 4  # of a claim, searched for what was said beside it
DOCUMENT, SENSE, REFERENCE = "document", "sense", "reference_date"


@dataclass
class Row:
    cells: dict[str, Cell]
    claims: tuple[Claim, ...]  # all of which it needs
    rule: Mapping[str, Any] | None = None  # the implication
    note: str | None = None


class Implication(Query):
    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.data = data
        self.tables = {step[1][1]: step[2] for step in steps_in(data["where"], "type") if step[2] != REFERENCE}
        self.slots: defaultdict[str, list[tuple[str, str]]] = defaultdict(list)  # each claim's, with their variables
        for _, (_, claim), path, (sort, variable) in steps_in(data["where"], "triple"):
            if sort == "var" and path[0] == "link" and path[1] != SENSE:
                self.slots[claim].append((path[1], variable))


class Tables:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self.templates = {data["name"] for data in ontology.queries if data["kind"] == "Template"}
        self.implications = [Implication(data) for data in ontology.queries if data["kind"] == "Implication"]

    def rows(self, store: Store, table: str, given: Mapping[str, Given], today: datetime.date) -> Iterator[Row]:
        """Candidates only: they have the narrowest of the givens, and are yet to be tested against all."""
        narrowest = min(given, key=lambda slot: given[slot].breadth)
        needed = Wanted(narrowest, given[narrowest].seeds, given[narrowest].titles)
        liked = {slot: Wanted(slot, g.seeds, g.titles) for slot, g in given.items() if g.narrows and slot != narrowest}
        for claim in best_claims(store, self.kind(table), table, needed, list(liked.values())):
            yield Row({name: Cell(value, claim, name) for name, value in claim.slots.items()}, (claim,))
        day = next((str(g.value) for g in given.values() if isinstance(g, GivenDate)), today.isoformat())
        for rule in self.implications:
            if rule.data["table"] == table:
                yield from self.implied(rule, self.gather(store, rule, needed, liked), day)

    def kind(self, table: str) -> NamedNode:
        return v.TEMPLATE if table in self.templates else v.RELATION

    def gather(self, store: Store, rule: Implication, needed: Wanted, liked: Mapping[str, Wanted]) -> list[Claim]:
        """The claims that a pattern could match, by following its variables from table to table."""
        values: dict[str, Sequence[Any]] = {needed.slot: needed.values}
        waiting, found = dict(rule.tables), []
        while ways := [(c, s, x) for c in waiting for s, x in rule.slots[c] if values.get(x)]:
            name, slot, variable = min(ways, key=lambda way: way[1] != DOCUMENT)
            table = waiting.pop(name)
            if slot == DOCUMENT:
                claims = stated_in(store, self.kind(table), table, values[variable])
            else:
                others = [liked[x]._replace(slot=s) for s, x in rule.slots[name] if x in liked]
                titles = needed.titles if variable == needed.slot else frozenset()
                claims = best_claims(store, self.kind(table), table, Wanted(slot, values[variable], titles), others)
            found += claims
            for slot, variable in rule.slots[name] if waiting else ():
                stories = (source.document for claim in claims for source in claim.sources[:MOST_STORIES])
                entities = (value for claim in claims if isinstance(value := claim.slots.get(slot), Entity))
                own: Iterator[Any] = stories if slot == DOCUMENT else entities
                values.setdefault(variable, list(dict.fromkeys(islice(own, MOST_VALUES))))
        return list(dict.fromkeys(found))

    def implied(self, rule: Implication, claims: Sequence[Claim], day: str) -> Iterator[Row]:
        """The claims are set out as a small graph, for the matcher that every other rule uses."""
        graph = Discourse(self.ontology, [])
        concepts: dict[str, Concept] = {}
        shared: dict[tuple[str, str], Node] = {}

        def add(table: str, id: str, attributes: dict[str, Any]) -> Node:
            concept = concepts.setdefault(table, Concept(table, {table: 0}, {}, (), frozenset()))
            return graph.add(id, concept, attributes)

        add(REFERENCE, REFERENCE, {"iso": day})
        nodes = {add(claim.table, claim.id, dict(claim.slots)): claim for claim in claims}
        by_story = any(slot == DOCUMENT for slots in rule.slots.values() for slot, _ in slots)
        for node, claim in nodes.items() if by_story else ():
            posts = [*(s for own in claim.senses.values() for s in sorted(own)), plain(str(claim.slots.get("post")))]
            for link in [*((DOCUMENT, s.document.graph) for s in claim.sources), *((SENSE, post) for post in posts)]:
                node.link(link[0], shared.get(link) or shared.setdefault(link, add(*link, {})))
        for solution in rule.solutions(graph) if claims else ():
            used = tuple(dict.fromkeys(nodes[node] for node in solution.values() if node in nodes))
            cells = {name: cell_of(solution[name], used) for name in rule.data["select"] if solution.get(name)}
            row = Row(cells, used, rule.data)
            if all(worked_out(row, name, slot, solution) for name, slot in rule.data["slots"].items()):
                yield row


def cell_of(value: Value, claims: Sequence[Claim]) -> Cell:
    places = (Cell(value, claim, slot) for claim in claims for slot, own in claim.slots.items() if own == value)
    return next(places, Cell(value))


def worked_out(row: Row, name: str, slot: Mapping[str, Any], solution: Mapping[str, Any]) -> bool:
    span = years_between(str(solution.get(slot.get("years_from", ""))), str(solution.get(slot.get("years_to", ""))))
    if span is None or span.years > slot.get("at_most", span.years):
        return False
    row.cells[name] = Cell(span.years)
    row.note = f"or {span.years - 1}: a date is not exact enough to tell" if span.may_be_less else None
    return True
