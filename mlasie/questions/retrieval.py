"""Reading only as many of a store's claims as a question has time for: those most likely to answer it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import NamedTuple

from pyoxigraph import Literal, NamedNode, Quad

from mlasie.store import Claim, Store, StoredDocument, Value
from mlasie.store import vocabulary as v
from mlasie.store.quads import objects, subjects
from mlasie.store.reader import Filter

MOST_TESTED = 2500  # claims of one table that have the needed value
MOST_WEIGHED = 800  # those whose sources are counted
MOST_READ = 40
MOST_SOURCES = 8  # of one claim


class Wanted(NamedTuple):
    slot: str
    values: Sequence[Value]  # any of them
    titles: frozenset[str] = frozenset()  # or a post with any of these senses


def best_claims(store: Store, kind: NamedNode, table: str, needed: Wanted, liked: Sequence[Wanted]) -> list[Claim]:
    """The best attested that have the needed value. Where there are too many, those with the liked ones go first."""
    db, name = store.db, Literal(table)
    having = (node for value in needed.values for node in Filter(store, needed.slot, value).nodes())
    in_table = (node for node in having if Quad(node, kind, name) in db)
    chosen = list(dict.fromkeys(islice(in_table, MOST_TESTED if liked else MOST_WEIGHED)))
    if len(chosen) > MOST_READ:
        tests = [test_for(store, wanted) for wanted in liked]
        chosen = ([node for node in chosen if all(test(node) for test in tests)] or chosen)[:MOST_WEIGHED]
        independent = v.term(":independent")
        chosen = sorted(chosen, key=lambda node: (-int(objects(db, node, independent)[0].value), node.value))[
            :MOST_READ
        ]
    return sorted((claim_at(store, node) for node in chosen), key=lambda claim: (-claim.independent, claim.id))


def claim_at(store: Store, node: NamedNode) -> Claim:
    """Its counts are whole, but of a thousand sources only some are read."""
    claim = store.snapshot.claim(node)
    if claim.documents <= MOST_SOURCES:
        return claim
    statements = sorted(objects(store.db, node, v.DERIVED_FROM), key=str)[:MOST_SOURCES]
    return replace(claim, read_sources=partial(store.snapshot.sources, statements))


def test_for(store: Store, wanted: Wanted) -> Callable[[NamedNode], bool]:
    filters, sense = [Filter(store, wanted.slot, value) for value in wanted.values], v.term(f"sense:{wanted.slot}")
    titles = {v.PREFIXES["title"] + title for title in wanted.titles}
    return lambda node: (
        any(test(node) for test in filters)
        or bool(titles and any(title.value in titles for title in objects(store.db, node, sense)))
    )


def stated_in(store: Store, kind: NamedNode, table: str, documents: Iterable[StoredDocument]) -> list[Claim]:
    statements = (node for own in documents for node in subjects(store.db, kind, Literal(table), v.term(own.graph)))
    nodes = dict.fromkeys(node for own in statements for node in subjects(store.db, v.DERIVED_FROM, own))
    return sorted((claim_at(store, node) for node in nodes), key=lambda claim: claim.id)
