"""Presuppositions and consequences: SPARQL CONSTRUCT queries that add to the discourse model."""

from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import Any

from mlasie.discourse.matcher import Bindings, compile_search
from mlasie.discourse.model import Discourse, Node
from mlasie.discourse.ontology import Ontology

# Whoever explains a rule is shown the model just as the rule finds it.
WATCHER: ContextVar["Callable[[Query, Discourse], None] | None"] = ContextVar("watcher", default=None)


class Query:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self.name: str = data["name"]
        self.search = compile_search(data["where"])

    def solutions(self, discourse: Discourse) -> list[Bindings]:
        if watch := WATCHER.get():
            watch(self, discourse)
        return self.search(discourse, {})


class Rule(Query):
    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.construct = data["construct"]

    def apply(self, discourse: Discourse) -> None:
        """All solutions are found before any is asserted, as in SPARQL."""
        for found in self.solutions(discourse):
            grounds = [value for value in found.values() if isinstance(value, Node)]
            for kind, (_, name), *rest in self.construct:
                node = found.get(name)
                if kind == "type":
                    concept = discourse.ontology[rest[0]]
                    if node is None and name.startswith("_"):  # a blank node is a new instance
                        node = found[name] = discourse.add(f"n{len(discourse.nodes)}", concept, {})
                    elif isinstance(node, Node) and not node.concept.is_a(concept.name):
                        discourse.classify(node, concept)
                    continue
                (_, relation), (sort, value) = rest
                value = found.get(value) if sort == "var" else value
                if isinstance(node, Node) and value is not None:
                    discourse.infer(self.name, node, relation, value, grounds)


def rules_of(ontology: Ontology, kind: str) -> list[Rule]:
    return [Rule(data) for data in ontology.queries if data["kind"] == kind]
