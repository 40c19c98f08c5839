"""SPARQL's property paths, each as a function from a node to the nodes and values that it leads to.

The rules repeat a few hundred paths, so each is made once.
"""

from collections.abc import Callable, Sequence
from functools import cache, reduce

from mlasie.discourse.model import Node
from mlasie.discourse.ontology import Value
from mlasie.discourse.plans import Plan

Thing = Node | Value
# It lists nothing twice. Most lead to one thing or to none, and are then spared the search for repeats.
Path = Callable[[Thing], Sequence[Thing]]


def compile_path(plan: Plan, backward: bool = False) -> Path:
    kind, *parts = plan
    if kind == "link":
        return backward_link(parts[0]) if backward else forward_link(parts[0])
    if kind == "inverse":
        return compile_path(parts[0], not backward)
    steps = [compile_path(part, backward) for part in parts]
    if kind == "sequence":
        return reduce(sequence, steps[::-1] if backward else steps)
    if kind == "either":
        return reduce(alternative, steps)
    return optional(steps[0]) if kind == "?" else closure(steps[0], with_start=kind == "*")


@cache
def forward_link(relation: str) -> Path:
    def follow(node: Thing) -> Sequence[Thing]:
        if not isinstance(node, Node):
            return ()
        if relation in node.links and (nodes := node.links[relation]):
            return nodes
        attributes = node.attributes if relation in node.attributes else node.concept.attributes
        return (attributes[relation],) if relation in attributes else ()

    return follow


@cache
def backward_link(relation: str) -> Path:
    return lambda node: node.backlinks.get(relation, ()) if isinstance(node, Node) else ()


@cache
def sequence(first: Path, second: Path) -> Path:
    def follow(node: Thing) -> Sequence[Thing]:
        if not (middle := first(node)):
            return ()
        if len(middle) == 1:
            return second(middle[0])
        return list({end: None for start in middle for end in second(start)})

    return follow


@cache
def alternative(first: Path, second: Path) -> Path:
    def follow(node: Thing) -> Sequence[Thing]:
        one, other = first(node), second(node)
        return list(dict.fromkeys((*one, *other))) if one and other else one or other

    return follow


@cache
def optional(step: Path) -> Path:
    return lambda node: list(dict.fromkeys((node, *ends))) if (ends := step(node)) else (node,)


@cache
def closure(step: Path, with_start: bool) -> Path:
    def follow(node: Thing) -> Sequence[Thing]:
        reached = [node] if with_start else list(step(node))
        seen = set(reached)
        for start in reached:
            for end in step(start):
                if end not in seen:
                    seen.add(end)
                    reached.append(end)
        return reached

    return follow
