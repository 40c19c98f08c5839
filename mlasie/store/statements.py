"""What one document states, read back from its graph."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from pyoxigraph import Literal, NamedNode, Store

from mlasie.store.quads import Properties, about, graph_of, properties
from mlasie.store.vocabulary import PREFIXES, plain_value

shape_of = lru_cache(maxsize=100)(json.loads)


@dataclass(slots=True)
class Statement:
    node: NamedNode
    said: Properties

    @classmethod
    def read(cls, db: Store, node: NamedNode) -> "Statement":
        return cls(node, properties(about(db, node, graph_of(node))))

    def __getitem__(self, name: str) -> Any:
        return value_of(self.said, name)

    @property
    def is_fact(self) -> bool:
        return ":relation" in self.said

    @property
    def table(self) -> str:
        """The relation, or the template's name."""
        return self[":relation" if self.is_fact else ":template"]

    @property
    def doubt(self) -> tuple[float, bool]:
        return -self[":confidence"], bool(self[":byCoreference"])

    @property
    def slots(self) -> dict[str, NamedNode | Literal]:
        return {slot: values[0] for slot, values in family(self.said, "slot:").items()}

    @property
    def shape(self) -> dict[str, Any]:
        """The slots in their order, those that make two events one, and the defaults. A fact's are all of the key."""
        if not self.is_fact:
            return shape_of(self["index:shape"])
        slots = fact_order(self.slots)
        return {"slots": slots, "key": slots, "defaults": {}}


def value_of(said: Properties, name: str) -> Any:
    return plain_value(said[name][0]) if name in said else None


def family(said: Properties, prefix: str) -> dict[str, list[Any]]:
    return {name.removeprefix(prefix): values for name, values in said.items() if name.startswith(prefix)}


def senses_in(said: Properties) -> dict[str, frozenset[str]]:
    found = family(said, "sense:").items()
    return {slot: frozenset(title.value.removeprefix(PREFIXES["title"]) for title in titles) for slot, titles in found}


def fact_order(slots: Any) -> list[str]:
    return sorted(slots, key=lambda slot: (slot != "subject", slot != "object", slot))
