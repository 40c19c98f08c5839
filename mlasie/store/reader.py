"""Reading a store."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Self, cast
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Quad

from mlasie.errors import UsageError
from mlasie.lexical.normalise import one_line
from mlasie.store import vocabulary as v
from mlasie.store.careers import Tenure, tenures
from mlasie.store.claims import copy_numbers
from mlasie.store.folder import stamp
from mlasie.store.model import Claim, Entity, Event, Fact, StoredDocument, Value
from mlasie.store.naming import naming_of, words
from mlasie.store.quads import graph_of, objects, subjects
from mlasie.store.search import Match, Search, having_all
from mlasie.store.snapshot import Snapshot, node_of
from mlasie.store.sparql import Results
from mlasie.store.titles import senses
from mlasie.store.vocabulary import ISO_DATE, MERGED, PREFIXES, literal, term

NUMBER = re.compile("[0-9]{1,18}")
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
            return self if stamp(folder.latest()) == self.snapshot.stamp else Store(folder.path)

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
            graphs = dict.fromkeys(map(graph_of, subjects(self.db, v.SAME_ENTITY, node_of(entity.id))))
        return (self.snapshot.source(graph)[0] for graph in graphs)

    def facts(self, relation: str | None = None, **slots: Value | None) -> list[Fact]:
        """By `subject`, `object` and qualifiers such as `organization`. The best attested come first."""
        return cast(list[Fact], ranked(self.claims(v.RELATION, relation, slots)))

    def events(self, template: str | None = None, /, **slots: Value | None) -> list[Event]:
        """By any of a template's slots. The best attested come first."""
        return cast(list[Event], ranked(self.claims(v.TEMPLATE, template, slots)))

    def about(self, entity: Entity) -> list[Claim]:
        """The facts and events that have an entity in any slot."""
        return ranked(claim for kind in (v.RELATION, v.TEMPLATE) for claim in self.claims(kind, None, {}, entity))

    def career(self, person: Value, post: str | None = None) -> list[Tenure]:
        """A person's posts, in order of time."""
        moves = self.events("succession", person=person, post=post)
        return tenures([*moves, *self.facts("position", subject=person, object=post)])

    def holders(self, organization: Value, post: str | None = None) -> list[Tenure]:
        """Who has held the posts of an organization or a country, in order of time."""
        moves = self.events("succession", organization=organization, post=post)
        return tenures([*moves, *self.facts("position", organization=organization, object=post)])

    def independent(self, claims: Iterable[Claim]) -> int:
        """How many independent sources these claims have between them."""
        sources = (source for claim in claims for source in claim.sources)
        graphs = ((self.snapshot.source(node_of(source.document.graph))[1], source.sentence) for source in sources)
        return len(set(copy_numbers(list(graphs))))

    def query(self, sparql: str, default_graphs: Sequence[str] = (), named_graphs: Sequence[str] = ()) -> Results:
        """The graphs, if any are given by their IRIs, are the query's dataset, as in the SPARQL protocol."""
        return Results(self.db, sparql, default_graphs, named_graphs)

    def claims(
        self, kind: NamedNode, table: str | None, slots: Mapping[str, Value | None], entity: Entity | None = None
    ) -> Iterator[Claim]:
        """Lazily, in the store's own order."""
        wanted = None if table is None else Literal(one_line(table))
        given = sorted(((s, value) for s, value in slots.items() if value is not None), key=lambda p: breadth(p[1]))
        tests = [Filter(self, slot, value) for slot, value in given]
        # A post or a direction may be thousands of events', so the narrowest filter finds them and the rest only test.
        if entity or tests:
            found = dict.fromkeys(self.with_entity(entity) if entity else tests.pop(0).nodes())
            nodes = (node for node in found if any(self.db.quads_for_pattern(node, kind, wanted, MERGED)))
        else:
            nodes = (node for node in subjects(self.db, kind, wanted))
        return (self.snapshot.claim(node) for node in nodes if all(test(node) for test in tests))

    def with_entity(self, entity: Entity) -> Iterator[NamedNode]:
        quads = self.db.quads_for_pattern(None, None, node_of(entity.id), MERGED)
        return (cast(NamedNode, quad.subject) for quad in quads if quad.predicate.value.startswith(PREFIXES["slot"]))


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
        value = one_line(value) if isinstance(value, str) else value
        values: list[NamedNode | Literal] = [node_of(value.id) if isinstance(value, Entity) else literal(value)]
        values += [Literal(int(value))] if isinstance(value, str) and NUMBER.fullmatch(value) else []
        titles: set[str] = set()
        if isinstance(value, str) and not ISO_DATE.fullmatch(value):
            values += [node_of(entity.id) for entity in store.find(value, limit=NAMESAKES)]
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
