"""Reading a store."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain
from pathlib import Path
from typing import Self, cast
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Quad

from mlasie.errors import UsageError
from mlasie.store import vocabulary as v
from mlasie.store.model import Claim, Entity, Event, Fact, StoredDocument, Value
from mlasie.store.naming import naming_of, words
from mlasie.store.quads import graph_of, objects, subjects
from mlasie.store.search import Fit, Match, Search, having_all
from mlasie.store.snapshot import Snapshot, node_of
from mlasie.store.titles import senses
from mlasie.store.vocabulary import ISO_DATE, MERGED, PREFIXES, literal, term

NAMESAKES = 20  # entities that a name given as a slot's value may stand for


class Store:
    """A store as it was when it was opened, whatever a writer does meanwhile. Threads may share one."""

    def __init__(self, path: str | Path) -> None:
        self.snapshot = Snapshot(path)
        self.db, self.naming = self.snapshot.db, naming_of()
        self.search = Search(self.snapshot, self.naming)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Lets a writer remove this version, once it is outdated."""
        if self.snapshot.lock:
            self.snapshot.lock.close()

    def refreshed(self) -> "Store":
        """Itself, or a new Store if a writer has committed since."""
        folder = self.snapshot.folder
        with folder.reporting("read"):
            return self if folder.latest() == self.snapshot.version else Store(folder.path)

    def matches(self, name: str, kind: str | None = None, limit: int = 10) -> list[Match]:
        """The entities that a name may mean, each with how it fits: the best fit first, then the most written about."""
        if kind and kind not in v.CLASSES:
            raise UsageError(f"there is no kind of entity '{kind}'; choose from {', '.join(v.CLASSES)}")
        return self.search(name, kind, limit)

    def find(self, name: str, kind: str | None = None, limit: int = 10) -> list[Entity]:
        """The entities that fit a name best, or the one with that id."""
        if entity := self.entity(name):
            return [entity]
        found = self.matches(name, kind, limit)
        return [match.entity for match in found if match.fit == found[0].fit]

    def has_word(self, word: str) -> bool:
        """Whether any entity has this word in a name."""
        return self.search.has_word(word)

    def entity(self, id: str) -> Entity | None:
        node = v.node_named("entity", id)
        return self.snapshot.entity(node) if node and objects(self.db, node, v.NAME) else None

    def entities(self, kind: str | None = None) -> Iterator[Entity]:
        """All of them, in the store's own order."""
        kinds = [kind] if kind else v.CLASSES
        return (self.snapshot.entity(n) for kind in kinds for n in subjects(self.db, v.TYPE, term(v.CLASSES[kind])))

    def documents(self, entity: Entity | None = None) -> Iterator[StoredDocument]:
        """All of them, or those that name an entity, in the store's own order."""
        graphs: Iterable[NamedNode] = cast(Iterator[NamedNode], self.db.named_graphs())
        if entity:
            graphs = dict.fromkeys(map(graph_of, subjects(self.db, v.SAME_ENTITY, node_of(entity))))
        return (self.snapshot.source(graph)[0] for graph in graphs)

    def facts(self, relation: str | None = None, **slots: Value | None) -> list[Fact]:
        """By `subject`, `object` and qualifiers such as `organization`. The best attested come first."""
        return cast(list[Fact], ranked(self.claims(v.RELATION, relation, slots)))

    def events(self, template: str | None = None, /, **slots: Value | None) -> list[Event]:
        """By any of a template's slots. The best attested come first."""
        return cast(list[Event], ranked(self.claims(v.TEMPLATE, template, slots)))

    def about(self, entity: Entity) -> list[Claim]:
        """The facts and events that have an entity in any slot."""
        quads = self.db.quads_for_pattern(None, None, node_of(entity), MERGED)
        nodes = {quad.subject for quad in quads if quad.predicate.value.startswith(PREFIXES["slot"])}
        return ranked(map(self.snapshot.claim, cast(set[NamedNode], nodes)))

    def claims(self, kind: NamedNode, table: str | None, slots: Mapping[str, Value | None]) -> Iterator[Claim]:
        """Lazily, in the store's own order."""
        wanted = None if table is None else Literal(table)
        given = {slot: value for slot, value in slots.items() if value is not None}
        nodes: Iterable[NamedNode] = subjects(self.db, kind, wanted)
        # A post or a direction may be thousands of events', so an entity's are found first and then tested.
        for number, (slot, value) in enumerate(sorted(given.items(), key=lambda pair: breadth(pair[1]))):
            test = Filter(self, slot, value)
            if number == 0:
                nodes = (node for node in dict.fromkeys(test.nodes()) if is_in(self, node, kind, wanted))
            else:
                nodes = filter(test, nodes)
        return map(self.snapshot.claim, nodes)


def is_in(store: Store, node: NamedNode, kind: NamedNode, table: Literal | None) -> bool:
    return any(store.db.quads_for_pattern(node, kind, table, MERGED))


def breadth(value: Value) -> tuple[int, int]:
    return (0, value.documents) if isinstance(value, Entity) else (1, -len(str(value)))


def ranked(claims: Iterable[Claim]) -> list[Claim]:
    return sorted(claims, key=lambda claim: (-claim.independent, -claim.confidence, -claim.documents, claim.id))


class Filter:
    """A slot's wanted value. Text is a name, a post in any language, or words that the slot has among its own."""

    def __init__(self, store: Store, slot: str, value: Value) -> None:
        self.db, self.words = store.db, []
        if not slot.isidentifier():
            raise UsageError(f"'{slot}' is not the name of a slot")
        values: list[NamedNode | Literal] = [node_of(value) if isinstance(value, Entity) else literal(value)]
        titles: set[str] = set()
        if isinstance(value, str) and not ISO_DATE.fullmatch(value):
            values += [node_of(m.entity) for m in store.matches(value, limit=NAMESAKES) if m.fit != Fit.WORDS]
            titles = senses(store.naming, value)
            if not titles:  # a president is no vice president
                self.words = [f"{slot} {word}" for word in store.naming.significant(words(value))]
        self.pairs = [(NamedNode(PREFIXES["slot"] + slot), value) for value in values]
        sense = NamedNode(PREFIXES["sense"] + slot)
        self.pairs += [(sense, NamedNode(PREFIXES["title"] + quote(title, safe="+"))) for title in sorted(titles)]

    def nodes(self) -> Iterator[NamedNode]:
        exact = (node for predicate, value in self.pairs for node in subjects(self.db, predicate, value))
        return chain(exact, having_all(self.db, v.WORD, self.words))

    def __call__(self, node: NamedNode) -> bool:
        if any(Quad(node, predicate, value) in self.db for predicate, value in self.pairs):
            return True
        return bool(self.words) and all(Quad(node, v.WORD, Literal(word)) in self.db for word in self.words)
