"""Keeping the merged graph what the documents' graphs make it, by redoing only the part that a change can reach.

Entities whose keys connect are decided together, and so are the statements of a group. A change leaves a note in the
draft of what is to be redone, so the work can wait, even for another process.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from pyoxigraph import Literal, NamedNode, Quad, Store

from mlasie.store import vocabulary as v
from mlasie.store.claims import claim_quads, shortcuts
from mlasie.store.entities import entity_quads
from mlasie.store.identity import Identity
from mlasie.store.naming import grouped, naming_of
from mlasie.store.profiles import Profile
from mlasie.store.quads import Properties, about, graph_of, objects, properties, rewrite, subjects
from mlasie.store.reports import Named, Report
from mlasie.store.statements import Statement
from mlasie.store.vocabulary import MERGED, term

PENDING = term("index:pending")
DOCUMENTS, KEYS, GROUPS = term("index:documents"), term("index:keys"), term("index:groups")
AT_ONCE = 5_000  # statements held in memory, so that a group is not merged again for each of its members


class Linker:
    def __init__(self, db: Store, written: Callable[[int], None]) -> None:
        """`written` hears how many quads have changed."""
        self.db, self.written, self.naming = db, written, naming_of()
        self.identify = Identity(self.naming)

    def rewrite(self, old: Iterable[Quad], new: Iterable[Quad] = ()) -> None:
        self.written(rewrite(self.db, old, new))

    def pending(self, kind: NamedNode) -> Iterator[Any]:
        return (note.object for note in self.db.quads_for_pattern(PENDING, kind, None, MERGED))

    def add(self, graph: NamedNode, quads: list[Quad]) -> None:
        self.db.extend([*quads, Quad(PENDING, DOCUMENTS, graph)])
        self.written(len(quads))

    def remove(self, graph: NamedNode) -> None:
        """Whatever rested on the document goes with it, to be made again from what is left."""
        db = self.db
        notes = [Quad(PENDING, KEYS, quad.object) for quad in db.quads_for_pattern(None, v.BLOCK, None, graph)]
        old = [Quad(PENDING, DOCUMENTS, graph), *db.quads_for_pattern(None, None, None, graph)]
        for node in subjects(db, v.PROFILE, None, graph):
            old += about(db, node) + self.descriptions(objects(db, node, v.SAME_ENTITY))
        for node in self.statements(graph):
            notes += [Quad(PENDING, GROUPS, group) for group in objects(db, node, v.GROUP)]
            old += about(db, node) + self.claims_of([node])
        self.rewrite(old, notes)
        db.remove_graph(graph)

    def statements(self, graph: NamedNode) -> Iterator[NamedNode]:
        return subjects(self.db, term(":start"), None, graph)

    def descriptions(self, entities: Iterable[Any]) -> list[Quad]:
        """Without the facts that are written as single triples, which belong to their claims."""
        return [quad for entity in entities for quad in about(self.db, entity) if quad.predicate in v.DESCRIBING]

    def claims_of(self, statements: Iterable[NamedNode]) -> list[Quad]:
        claims = {claim for node in statements for claim in subjects(self.db, v.DERIVED_FROM, node)}
        return [quad for claim in claims for own in [about(self.db, claim)] for quad in (*own, *shortcuts(own))]

    def __call__(self) -> None:
        db = self.db
        for key in self.pending(KEYS):
            if Quad(PENDING, KEYS, key) in db:  # else it was connected to an earlier one
                self.link(subjects(db, v.BLOCK, key, None), has_removals=True)
        for graph in self.pending(DOCUMENTS):
            for node in subjects(db, v.PROFILE, None, graph):
                if not objects(db, node, v.SAME_ENTITY):
                    self.link([node])
        Merger(self).run()
        for note in db.quads_for_pattern(PENDING, None, None, MERGED):
            self.rewrite([note])

    def connected(self, start: Iterable[NamedNode]) -> list[tuple[Profile, list[NamedNode]]]:
        """The nodes that share a key with these, and so on, by their profiles. All is in an order of its own."""
        db, waiting = self.db, list(start)
        seen, keys = set(waiting), set[str]()
        profiles: dict[str, tuple[Profile, list[NamedNode]]] = {}
        while waiting:
            node = waiting.pop()
            text = objects(db, node, v.PROFILE, graph_of(node))[0].value
            if text not in profiles:
                profiles[text] = Profile.read(text), []
                for key in set(profiles[text][0].keys) - keys:
                    keys.add(key)
                    found = set(subjects(db, v.BLOCK, Literal(key), None)) - seen
                    seen |= found
                    waiting += found
            profiles[text][1].append(node)
        return [profiles[text] for text in sorted(profiles)]

    def link(self, start: Iterable[NamedNode], has_removals: bool = False) -> None:
        profiles = self.connected(start)
        new = set(entity_quads(self.identify(profiles), self.naming))
        links: list[Any] = [quad for _, nodes in profiles for node in nodes for quad in about(self.db, node)]
        old = links + self.descriptions({link.object for link in links})
        # What a document states of an entity must be merged again if that is now another.
        new.update([Quad(PENDING, DOCUMENTS, graph_of(link.subject)) for link in links if link not in new])
        if has_removals:
            old += [Quad(PENDING, KEYS, Literal(key)) for profile, _ in profiles for key in profile.keys]
        self.rewrite(old, new)


class Merger:
    """Merges the statements of the pending documents, once their entities are linked."""

    def __init__(self, linker: Linker) -> None:
        self.linker, self.db = linker, linker.db
        self.source = lru_cache(maxsize=2_000)(self.read_source)
        self.named = lru_cache(maxsize=2_000)(self.read_named)

    def read_source(self, graph: NamedNode) -> Properties:
        return properties(about(self.db, graph, graph))

    def read_named(self, node: NamedNode) -> Named:
        profile = Profile.read(objects(self.db, node, v.PROFILE, graph_of(node))[0].value)
        return Named(objects(self.db, node, v.SAME_ENTITY)[0], profile.kind, profile.name)

    def report(self, node: NamedNode) -> Report:
        statement = Statement(self.db, node)
        named = {slot: self.named(value) for slot, value in statement.slots.items() if isinstance(value, NamedNode)}
        return Report(statement, named, self.source(statement.graph), self.linker.naming)

    def run(self) -> None:
        linker = self.linker
        nodes = (node for graph in linker.pending(DOCUMENTS) for node in linker.statements(graph))
        while batch := list(islice(nodes, AT_ONCE)):
            groups = grouped((Literal(report.group), report) for report in map(self.report, batch))
            merged = {node for node in batch if self.enrolled(node)}
            for group, reports in groups.items():
                for node in merged.intersection(report.statement.node for report in reports):
                    self.withdraw(node, group)
            for group, reports in groups.items():
                self.merge(group, {report.statement.node: report for report in reports})
        for group in linker.pending(GROUPS):
            self.merge(group, {})

    def enrolled(self, node: NamedNode) -> list[Literal]:
        return objects(self.db, node, v.GROUP)

    def withdraw(self, node: NamedNode, group: Literal) -> None:
        """From its old group, if it has a new one."""
        for old in set(self.enrolled(node)) - {group}:
            self.linker.rewrite(
                [Quad(node, v.GROUP, old), *self.linker.claims_of([node])], [Quad(PENDING, GROUPS, old)]
            )

    def merge(self, group: Literal, arriving: dict[NamedNode, Report]) -> None:
        members = set(subjects(self.db, v.GROUP, group))
        reports = [*arriving.values(), *map(self.report, members - arriving.keys())]
        # A triple that two facts share has gone with the first of them to be removed.
        old = [quad for quad in self.linker.claims_of(members) if quad in self.db]
        joining = (Quad(node, v.GROUP, group) for node in arriving.keys() - members)
        self.linker.rewrite(old, [*claim_quads(group.value, reports), *joining])
