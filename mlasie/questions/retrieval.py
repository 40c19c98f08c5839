"""Reading only as many of a store's claims as a question has time for: those most likely to answer it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import NamedTuple
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Quad

from mlasie.store import Claim, Entity, Store, StoredDocument, Value
from mlasie.store import vocabulary as v
from mlasie.store.naming import words
from mlasie.store.quads import objects, subjects
from mlasie.store.search import having_all
from mlasie.store.snapshot import node_of

MOST_TESTED = 2500  # claims of one table that have the needed value
MOST_WEIGHED = 800  # those whose sources are counted
MOST_READ = 40
MOST_SOURCES = 8  # of one claim


class Wanted(NamedTuple):
    slot: str
    values: Sequence[Value]  # any of them
    titles: frozenset[str] = frozenset()  # or a post with any of these senses


class Index:
    """Where the store files a wanted value. Unlike its own filter, this looks up no name: that has been done."""

    def __init__(self, store: Store, wanted: Wanted) -> None:
        self.db, slot = store.db, wanted.slot
        values = (node_of(value.id) if isinstance(value, Entity) else v.literal(value) for value in wanted.values)
        titles = (v.term(f"title:{quote(title, safe='+')}") for title in sorted(wanted.titles))
        self.pairs = [
            *((v.term(f"slot:{slot}"), value) for value in values),
            *((v.term(f"sense:{slot}"), title) for title in titles),
        ]
        texts = (value for value in wanted.values if isinstance(value, str) and not v.ISO_DATE.fullmatch(value))
        worded = (tuple(f"{slot} {word}" for word in store.naming.significant(words(text))) for text in texts)
        self.wordings = [] if wanted.titles else list(filter(None, dict.fromkeys(worded)))

    def nodes(self) -> Iterator[NamedNode]:
        exact = (node for predicate, value in self.pairs for node in subjects(self.db, predicate, value))
        return chain(exact, (node for own in self.wordings for node in having_all(self.db, v.WORD, own)))

    def __contains__(self, node: NamedNode) -> bool:
        if any(Quad(node, predicate, value) in self.db for predicate, value in self.pairs):
            return True
        return any(all(Quad(node, v.WORD, Literal(word)) in self.db for word in own) for own in self.wordings)


def best_claims(store: Store, kind: NamedNode, table: str, needed: Wanted, liked: Sequence[Wanted]) -> list[Claim]:
    """The best attested that have the needed value. Where there are too many, those with the liked ones go first."""
    db, name = store.db, Literal(table)
    in_table = (node for node in Index(store, needed).nodes() if Quad(node, kind, name) in db)
    nodes = list(dict.fromkeys(islice(in_table, MOST_TESTED if liked else MOST_WEIGHED)))
    if len(nodes) > MOST_READ:
        for wanted in liked:
            index = Index(store, wanted)
            nodes = [node for node in nodes if node in index] or nodes
        counts = {node: int(objects(db, node, v.term(":independent"))[0].value) for node in nodes[:MOST_WEIGHED]}
        nodes = sorted(counts, key=lambda node: (-counts[node], node.value))[:MOST_READ]
    return sorted((claim_at(store, node) for node in nodes), key=lambda claim: (-claim.independent, claim.id))


def claim_at(store: Store, node: NamedNode) -> Claim:
    """Its counts are whole, but of a thousand sources only some are read."""
    claim = store.snapshot.claim(node)
    if claim.documents <= MOST_SOURCES:
        return claim
    statements = sorted(objects(store.db, node, v.DERIVED_FROM), key=str)[:MOST_SOURCES]
    return replace(claim, read_sources=partial(store.snapshot.sources, statements))


def stated_in(store: Store, kind: NamedNode, table: str, documents: Iterable[StoredDocument]) -> list[Claim]:
    statements = (node for own in documents for node in subjects(store.db, kind, Literal(table), v.term(own.graph)))
    nodes = dict.fromkeys(node for own in statements for node in subjects(store.db, v.DERIVED_FROM, own))
    return sorted((claim_at(store, node) for node in nodes), key=lambda claim: claim.id)
