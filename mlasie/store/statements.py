"""What one document states, read back from its graph."""

import json
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from pyoxigraph import Literal, NamedNode, Store

from mlasie.store.quads import Properties, about, graph_of, properties
from mlasie.store.vocabulary import PREFIXES, plain_value

shape_of = lru_cache(maxsize=100)(json.loads)


class Statement:
    def __init__(self, db: Store, node: NamedNode) -> None:
        self.node, self.graph = node, graph_of(node)
        self.said = said = properties(about(db, node, self.graph))
        self.is_fact = ":relation" in said
        self.table: str = said[":relation" if self.is_fact else ":template"][0].value
        self.slots: dict[str, NamedNode | Literal] = {slot: found[0] for slot, found in family(said, "slot:").items()}
        self.senses = senses_in(said)
        shape = {} if self.is_fact else shape_of(self["index:shape"])
        self.key: list[str] = shape.get("key") or fact_order(self.slots)  # the slots that make two statements one
        if self.is_fact and self.table == "age":  # its date is each story's own
            self.key = self.key[:2]
        self.defaults: dict[str, Any] = shape.get("defaults", {})
        self.confidence = float(self[":confidence"])

    def __getitem__(self, name: str) -> Any:
        return value_of(self.said, name)

    @property
    def doubt(self) -> tuple[float, bool, str]:
        """Sources are cited in this order."""
        return -self.confidence, bool(self[":byCoreference"]), self.node.value


def value_of(said: Properties, name: str) -> Any:
    return plain_value(said[name][0]) if said.get(name) else None


def family(said: Properties, prefix: str) -> dict[str, list[Any]]:
    return {name.removeprefix(prefix): values for name, values in said.items() if name.startswith(prefix)}


def senses_in(said: Properties) -> dict[str, frozenset[str]]:
    found = family(said, "sense:").items()
    return {slot: frozenset(title.value.removeprefix(PREFIXES["title"]) for title in titles) for slot, titles in found}


def fact_order(slots: Iterable[str]) -> list[str]:
    return sorted(slots, key=lambda slot: (slot != "subject", slot != "object", slot))
