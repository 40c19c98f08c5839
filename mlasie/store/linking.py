"""Keeping the merged graph what the documents' graphs make it, by redoing only the part that a change can reach.

Entities whose keys connect are decided together, and so are the statements of a group. A change leaves a note in the
draft of what is to be redone, so the work can wait, even for another process.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import islice

from pyoxigraph import Literal, NamedNode, Quad, Store

from mlasie.store import vocabulary as v
from mlasie.store.claims import Report, claim_quads, shortcuts
from mlasie.store.entities import entity_quads
from mlasie.store.identity import Identity
from mlasie.store.naming import grouped, naming_of
from mlasie.store.profiles import Profile
from mlasie.store.quads import Properties, about, graph_of, objects, properties, rewrite, subjects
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

    def pending(self, kind: NamedNode) -> Iterator[Quad]:
        return self.db.quads_for_pattern(PENDING, kind, None, MERGED)

    def add(self, graph: NamedNode, quads: list[Quad]) -> None:
        self.db.extend([*quads, Quad(PENDING, DOCUMENTS, graph)])
        self.written(len(quads))

    def remove(self, graph: NamedNode) -> None:
        """Whatever rested on the document goes with it, to be made again from what is left."""
        db = self.db
        notes = [Quad(PENDING, KEYS, quad.object) for quad in db.quads_for_pattern(None, v.BLOCK, None, graph)]
        old = [Quad(PENDING, DOCUMENTS, graph)]
        for node in subjects(db, v.PROFILE, None, graph):
            old += about(db, node)
            old += [quad for entity in objects(db, node, v.SAME_ENTITY) for quad in self.description(entity)]
        for node in self.statements(graph):
            notes += [Quad(PENDING, GROUPS, group) for group in objects(db, node, v.GROUP)]
            old += about(db, node) + self.claims_of([node])
        self.rewrite(old, notes)
        db.remove_graph(graph)

    def statements(self, graph: NamedNode) -> Iterator[NamedNode]:
        return subjects(self.db, term(":start"), None, graph)

    def description(self, entity: NamedNode) -> list[Quad]:
        """Without the facts that are written as single triples, which belong to their claims."""
        return [quad for quad in about(self.db, entity) if quad.predicate in v.DESCRIBING]

    def claims_of(self, statements: Iterable[NamedNode]) -> list[Quad]:
        claims = {claim for node in statements for claim in subjects(self.db, v.DERIVED_FROM, node)}
        return [quad for claim in claims for own in [about(self.db, claim)] for quad in (*own, *shortcuts(own))]

    def __call__(self) -> None:
        db = self.db
        for note in self.pending(KEYS):
            self.link(subjects(db, v.BLOCK, note.object, None))
        for note in self.pending(DOCUMENTS):
            for node in subjects(db, v.PROFILE, None, note.object):  # type: ignore[arg-type]
                if not objects(db, node, v.SAME_ENTITY):
                    self.link([node])
        Merger(self).run()
        for kind in (KEYS, DOCUMENTS, GROUPS):
            for note in self.pending(kind):
                self.rewrite([note])

    def connected(self, start: Iterable[NamedNode]) -> dict[str, list[str]]:
        """The nodes that share a key with these, and so on, by the text of their profiles."""
        db, waiting = self.db, list(start)
        seen, keys = set(waiting), set()
        profiles: dict[str, list[str]] = {}
        while waiting:
            node = waiting.pop()
            text = objects(db, node, v.PROFILE, graph_of(node))[0].value
            for key in set(Profile.read(text).keys) - keys if text not in profiles else ():
                keys.add(key)
                found = set(subjects(db, v.BLOCK, Literal(key), None)) - seen
                seen |= found
                waiting += found
            profiles.setdefault(text, []).append(node.value)
        return profiles

    def link(self, start: Iterable[NamedNode]) -> None:
        profiles = self.connected(start)
        clusters = self.identify((Profile.read(text), sorted(nodes)) for text, nodes in sorted(profiles.items()))
        new = set(entity_quads(clusters, self.naming))
        links = [quad for nodes in profiles.values() for node in nodes for quad in about(self.db, NamedNode(node))]
        old = [quad for entity in {link.object for link in links} for quad in self.description(entity)]  # type: ignore[arg-type]
        # What a document states of an entity must be merged again if that is now another.
        new.update(Quad(PENDING, DOCUMENTS, graph_of(link.subject)) for link in links if link not in new)  # type: ignore[arg-type]
        self.rewrite(links + old, new)


class Merger:
    """Merges the statements of the pending documents, once their entities are linked."""

    def __init__(self, linker: Linker) -> None:
        self.linker, self.db, self.naming = linker, linker.db, linker.naming
        self.source = lru_cache(maxsize=2_000)(self.read_source)
        self.entity = lru_cache(maxsize=2_000)(self.read_entity)

    def read_source(self, graph: NamedNode) -> Properties:
        wanted = (term("index:fingerprint"), term("schema:datePublished"), term("schema:inLanguage"))
        return properties(quad for name in wanted for quad in self.db.quads_for_pattern(graph, name, None, graph))

    def read_entity(self, node: NamedNode) -> tuple[NamedNode, str, str]:
        profile = Profile.read(objects(self.db, node, v.PROFILE, graph_of(node))[0].value)
        return objects(self.db, node, v.SAME_ENTITY)[0], profile.kind, profile.name

    def report(self, node: NamedNode) -> Report:
        statement = Statement.read(self.db, node)
        report = Report(statement, statement.slots, {}, {}, self.source(graph_of(node)))
        for slot, value in report.values.items():
            if isinstance(value, NamedNode):
                report.values[slot], report.kinds[slot], report.names[slot] = self.entity(value)
        return report

    def run(self) -> None:
        linker = self.linker
        nodes = (node for note in linker.pending(DOCUMENTS) for node in linker.statements(note.object))  # type: ignore[arg-type]
        while batch := list(islice(nodes, AT_ONCE)):
            groups = grouped((report.group(self.naming), report) for report in map(self.report, batch))
            for group, reports in groups.items():
                self.enrol(Literal(group), [report.statement.node for report in reports])
            for group, reports in groups.items():
                self.merge(Literal(group), {report.statement.node: report for report in reports})
        for note in linker.pending(GROUPS):
            self.merge(note.object, {})  # type: ignore[arg-type]

    def enrol(self, group: Literal, nodes: list[NamedNode]) -> None:
        old = [quad for node in nodes for quad in about(self.db, node)]
        left = [quad for quad in old if quad.object != group]
        notes = [Quad(PENDING, GROUPS, quad.object) for quad in left]
        claims = self.linker.claims_of(quad.subject for quad in left)  # type: ignore[misc]
        self.linker.rewrite(old + claims, [*notes, *(Quad(node, v.GROUP, group) for node in nodes)])

    def merge(self, group: Literal, known: dict[NamedNode, Report]) -> None:
        nodes = list(subjects(self.db, v.GROUP, group))
        new = claim_quads(group.value, [known.get(node) or self.report(node) for node in nodes], self.naming)
        # A triple that two facts share has gone with the first of them to be removed.
        old = [quad for quad in self.linker.claims_of(nodes) if quad in self.db]
        self.linker.rewrite(old, new)
