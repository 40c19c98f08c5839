"""Reading and rewriting single nodes. Patterns, unlike a query's text, cannot be altered by what they look for."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

from pyoxigraph import DefaultGraph, NamedNode, Quad, Store

from mlasie.store.vocabulary import MERGED, prefixed

Graph = NamedNode | DefaultGraph
Properties = defaultdict[str, list[Any]]  # a node's objects, by the predicate's prefixed name
Pairs = Iterator[tuple[NamedNode, Any]]  # a node's predicates, each with an object
short = lru_cache(maxsize=1000)(prefixed)


def graph_of(node: NamedNode) -> NamedNode:
    """The nodes of a document's graph are its fragments."""
    return NamedNode(node.value.partition("#")[0])


def about(db: Store, node: NamedNode, graph: Graph = MERGED) -> list[Quad]:
    return list(db.quads_for_pattern(node, None, None, graph))


def properties(quads: Iterable[Quad]) -> Properties:
    found: Properties = defaultdict(list)
    for quad in quads:
        found[short(quad.predicate.value)].append(quad.object)
    return found


def objects(db: Store, node: NamedNode, predicate: NamedNode, graph: Graph = MERGED) -> list[Any]:
    return [quad.object for quad in db.quads_for_pattern(node, predicate, None, graph)]


def subjects(db: Store, predicate: NamedNode, value: Any, graph: Graph | None = MERGED) -> Iterator[Any]:
    """With no graph, in all of them."""
    return (quad.subject for quad in db.quads_for_pattern(None, predicate, value, graph))


def rewrite(db: Store, old: Iterable[Quad], new: Iterable[Quad] = ()) -> int:
    """Writes only what differs, and says how many quads that was."""
    before, after = set(old), set(new)
    for quad in before - after:
        db.remove(quad)
    if added := after - before:
        db.extend(added)
    return len(before ^ after)
