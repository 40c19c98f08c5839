"""One version of a store, counted and put in order, so that any page of a table can be had."""

from collections import Counter
from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from pyoxigraph import Literal, NamedNode

from mlasie.store import Store
from mlasie.store import vocabulary as v

ORDERS = 16  # that are remembered
KINDS = {"relation": v.RELATION, "template": v.TEMPLATE}


class Table(NamedTuple):
    """A relation's facts or a template's events. Without a name, all of its kind."""

    kind: str
    name: str | None = None


class Catalogue:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.ordered = lru_cache(ORDERS)(self.column)

    def column(self, sparql: str) -> list[NamedNode]:
        return [row[0] for row in self.store.db.query(sparql, prefixes=v.PREFIXES)]  # type: ignore[union-attr]

    def claims(self, table: Table) -> Sequence[NamedNode]:
        """The best attested first."""
        name = "?table" if table.name is None else Literal(table.name)
        pattern = f"?claim :{table.kind} {name} ; :independent ?sources ; :confidence ?confidence"
        return self.ordered(f"SELECT ?claim {{ {pattern} }} ORDER BY DESC(?sources) DESC(?confidence) ?claim")

    def entities(self, kind: str | None) -> Sequence[NamedNode]:
        """The most written about first."""
        pattern = f"?entity {f'a {v.CLASSES[kind]}' if kind else ':concept ?concept'} ; :documents ?documents"
        return self.ordered(f"SELECT ?entity {{ {pattern} }} ORDER BY DESC(?documents) ?entity")

    def count(self, pattern: str) -> int:
        return next(iter(self.store.query(f"SELECT (COUNT(*) AS ?count) {{ {pattern} }}")))[0]

    @cached_property
    def counts(self) -> dict[str, Any]:
        tables: Counter[Table] = Counter()
        for kind in KINDS:
            rows = self.store.query(f"SELECT ?name (COUNT(*) AS ?count) {{ ?claim :{kind} ?name }} GROUP BY ?name")
            tables.update({Table(kind, name): count for name, count in rows})
        return {
            "documents": self.count("GRAPH ?document {}"),
            "entities": {kind: self.count(f"?entity a {name}") for kind, name in v.CLASSES.items()},
            "tables": listed(tables),
        }


def listed(tables: Counter[Table]) -> list[dict[str, Any]]:
    return [table._asdict() | {"count": count} for table, count in sorted(tables.items())]
