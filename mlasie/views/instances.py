"""A text's instances as a reader counts them: one for each entity and event, and for each thing that a rule added."""

from collections.abc import Iterator
from typing import Any

from mlasie.discourse.model import Node, position
from mlasie.document import Document
from mlasie.lexical.normalise import one_line
from mlasie.results.templates import entity_of
from mlasie.results.wording import Wording

Json = dict[str, Any]
LAYOUT = ("text", "section", "sentence")
# What ties a node to its place in the text says nothing about the world.
PLUMBING = frozenset(("parent", "refers_to", "mention", "fullest", "wording", "position", "mentions", "concept"))


def is_instance(node: Node) -> bool:
    if node.index:
        return entity_of(node) is node and node.index.kind != "property"
    return not any(map(node.concept.is_a, LAYOUT))


def links(parts: list[Node]) -> Iterator[Json]:
    """An entity has the links of all its mentions."""
    relations: dict[Node, dict[str, None]] = {}
    for part in parts:
        for relation, others in part.links.items():
            for other in map(entity_of, others if relation not in PLUMBING else ()):
                if other is not parts[0] and is_instance(other):
                    relations.setdefault(other, {})[relation] = None
    return ({"to": other.id, "relations": list(names)} for other, names in relations.items())


def instance(node: Node, wording: Wording) -> Json:
    parts = [node, *node.links.get("mention", ())]
    indices = [part.index for part in parts if part.index]
    kind = "entity" if len(parts) > 1 else "event" if indices else "inferred"
    label = wording(node) or (indices[0].head.form if indices else f"{node.concept.name} {node.id}")
    return {
        "id": node.id,
        "kind": kind,
        "concept": node.concept.name,
        "label": one_line(label),
        "attributes": {name: value for name, value in node.attributes.items() if name not in PLUMBING},
        "links": list(links(parts)),
        "heads": [[index.head.start, index.head.end] for index in indices],
    }


def instances_of(document: Document) -> list[Json]:
    """In the order of the text."""
    wording = Wording(document.text, document.sentences)
    return [instance(node, wording) for node in sorted(filter(is_instance, document.discourse.nodes), key=position)]
