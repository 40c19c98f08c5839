"""One version of a store, counted and put in order, so that any page of a table can be had."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any, NamedTuple

from pyoxigraph import Literal, NamedNode

from mlasie.store import Store
from mlasie.store import vocabulary as v
from mlasie.store.quads import subjects

KINDS = {"relation": v.RELATION, "template": v.TEMPLATE}


class Table(NamedTuple):
    """A relation's facts or a template's events. Without a name, all of its kind."""

    kind: str
    name: str | None = None


class Ranking:
    """Most facts have one source and most entities one document. Only the others are sorted, and kept in memory.

    The rest follow in the order of the store's index, which within one version is always the same.
    """

    def __init__(self, leaders: list[NamedNode], everyone: Callable[[], Iterator[NamedNode]], count: int) -> None:
        self.leaders, self.everyone, self.count = dict.fromkeys(leaders), everyone, count

    def __len__(self) -> int:
        return self.count

    def __iter__(self) -> Iterator[NamedNode]:
        return chain(self.leaders, (node for node in self.everyone() if node not in self.leaders))


class Catalogue:
    def __init__(self, store: Store) -> None:
        self.store, self.db = store, store.db
        self.leaders = lru_cache(maxsize=None)(self.read_leaders)

    def read_leaders(self, merit: str, group: str) -> list[tuple[NamedNode, Any]]:
        """The nodes with more than 1 of something, the most first, each with its table or kind."""
        # LATERAL keeps Oxigraph from looking up every node's group before it filters.
        pattern = f"{{ ?node {merit} ?merit FILTER (?merit > 1) }} LATERAL {{ ?node {group} ?group }}"
        rows: Any = self.db.query(f"SELECT ?merit ?node ?group {{ {pattern} }}", prefixes=v.PREFIXES)
        ranked = sorted(map(tuple, rows), key=lambda row: (-int(row[0].value), row[1].value))
        return [(node, group) for _, node, group in ranked]

    def claims(self, table: Table) -> Ranking:
        """The best attested first."""
        name = None if table.name is None else Literal(table.name)
        leaders = [node for node, own in self.leaders(":independent", f":{table.kind}") if name in (None, own)]
        count = sum(count for own, count in self.tables.items() if table in (own, Table(own.kind)))
        return Ranking(leaders, lambda: subjects(self.db, KINDS[table.kind], name), count)

    def entities(self, kind: str | None) -> Ranking:
        """The most written about first."""
        kinds = [kind] if kind else list(v.CLASSES)
        classes = [v.term(v.CLASSES[kind]) for kind in kinds]
        return Ranking(
            [node for node, own in self.leaders(":documents", "a") if own in classes],
            lambda: (node for own in classes for node in subjects(self.db, v.TYPE, own)),
            sum(self.kinds[kind] for kind in kinds),
        )

    def count(self, pattern: str) -> int:
        return next(iter(self.store.query(f"SELECT (COUNT(*) AS ?count) {{ {pattern} }}")))[0]

    @cached_property
    def documents(self) -> int:
        return self.count("GRAPH ?document {}")

    @cached_property
    def kinds(self) -> dict[str, int]:
        return {kind: self.count(f"?entity a {name}") for kind, name in v.CLASSES.items()}

    @cached_property
    def tables(self) -> Counter[Table]:
        sparql = "SELECT ?name (COUNT(*) AS ?count) {{ ?claim :{} ?name }} GROUP BY ?name".format
        return Counter({Table(kind, name): count for kind in KINDS for name, count in self.store.query(sparql(kind))})
