"""Matching a rule's pattern against the discourse model.

rdflib's evaluator takes about a millisecond to start a query, which is more than a whole sentence may
cost. So each step of a pattern becomes a closure that calls the next; the tests check the two agree.
"""

import operator
from collections.abc import Callable, Iterable
from typing import Any

from mlasie.discourse.model import Discourse, Node
from mlasie.discourse.ontology import Value

Plan = list[Any]
Thing = Node | Value
Bindings = dict[str, Any]
# Called for each solution so far. It returns True to stop the search.
Next = Callable[[Discourse, Bindings], bool]
Path = Callable[[Any], Iterable[Any]]
Expression = Callable[[Discourse, Bindings], Any]
COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}


def compile_path(plan: Plan, backward: bool = False) -> Path:
    kind, *parts = plan
    if kind == "link":
        return backward_link(parts[0]) if backward else forward_link(parts[0])
    if kind == "inverse":
        return compile_path(parts[0], not backward)
    steps = [compile_path(part, backward) for part in (parts[::-1] if backward and kind == "sequence" else parts)]
    if kind == "either":
        return lambda node: dict.fromkeys([end for step in steps for end in step(node)])
    if kind == "?":
        return lambda node: dict.fromkeys([node, *steps[0](node)])

    def sequence(node: Thing) -> Iterable[Thing]:
        reached: Iterable[Thing] = (node,)
        for step in steps:
            reached = dict.fromkeys([end for start in reached for end in step(start)])
        return reached

    def closure(node: Thing) -> Iterable[Thing]:
        reached = [node] if kind == "*" else list(steps[0](node))
        seen = set(reached)
        for start in reached:
            new = [end for end in steps[0](start) if end not in seen]
            seen.update(new)
            reached += new
        return reached

    return sequence if kind == "sequence" else closure


def forward_link(relation: str) -> Path:
    def follow(node: Thing) -> Iterable[Thing]:
        if not isinstance(node, Node):
            return ()
        if nodes := node.links.get(relation):
            return nodes
        value = node.get(relation)
        return () if value is None else (value,)

    return follow


def backward_link(relation: str) -> Path:
    return lambda node: node.backlinks.get(relation, ()) if isinstance(node, Node) else ()


def compile_expression(plan: Plan) -> Expression:
    kind, *parts = plan
    if kind == "var":
        return lambda _, found: found.get(parts[0])
    if kind in ("value", "concept"):
        return lambda _, __: parts[0]
    if kind == "exists":
        return compile_pattern(parts[0], lambda _, __: True)
    operands = [compile_expression(part) for part in parts]

    def compare(discourse: Discourse, found: Bindings) -> bool:
        a, b = operands[0](discourse, found), operands[1](discourse, found)
        if a is None or b is None:
            return False
        return (kind in ("=", "!=") or isinstance(a, str) == isinstance(b, str)) and COMPARISONS[kind](a, b)

    logic: dict[str, Expression] = {
        "and": lambda d, found: all(operand(d, found) for operand in operands),
        "or": lambda d, found: any(operand(d, found) for operand in operands),
        "not": lambda d, found: not operands[0](d, found),
        "bound": lambda d, found: operands[0](d, found) is not None,
        "if": lambda d, found: operands[1 if operands[0](d, found) else 2](d, found),
        "coalesce": lambda d, found: next((v for o in operands if (v := o(d, found)) is not None), None),
    }
    return logic.get(kind, compare)


def each(name: str, values: Iterable[Thing], then: Next, discourse: Discourse, found: Bindings) -> bool:
    stop = False
    for value in values:
        found[name] = value
        if stop := then(discourse, found):
            break
    found.pop(name, None)
    return stop


def type_step(subject: Plan, concept: str, then: Next) -> Next:
    name = subject[1]

    def step(discourse: Discourse, found: Bindings) -> bool:
        node = found.get(name)
        if node is None:
            return each(name, discourse.instances(concept), then, discourse, found)
        return isinstance(node, Node) and concept in node.concept.ancestors and then(discourse, found)

    return step


def triple_step(subject: Plan, path: Plan, target: Plan, then: Next) -> Next:
    forward, backward = compile_path(path), compile_path(path, backward=True)
    name = subject[1]
    other, constant = (target[1], None) if target[0] == "var" else (None, target[1])

    def step(discourse: Discourse, found: Bindings) -> bool:
        start, end = found.get(name), found.get(other) if other else constant
        if start is None:
            if isinstance(end, Node):
                return each(name, backward(end), then, discourse, found)
            return each(name, discourse.nodes, step, discourse, found)
        if end is None:
            ends = forward(start)
            return bool(ends) and each(other or "", ends, then, discourse, found)
        return end in forward(start) and then(discourse, found)

    return step


def optional_step(pattern: Plan, then: Next) -> Next:
    def step(discourse: Discourse, found: Bindings) -> bool:
        rows = solutions(discourse, dict(found))
        return any(then(discourse, row) for row in rows) if rows else then(discourse, found)

    solutions = compile_search(pattern)
    return step


def compile_step(plan: Plan, then: Next) -> Next:
    kind, *parts = plan
    if kind == "type":
        return type_step(parts[0], parts[1], then)
    if kind == "triple":
        return triple_step(parts[0], parts[1], parts[2], then)
    if kind == "optional":
        return optional_step(parts[0], then)
    if kind == "union":
        branches = [compile_pattern(branch, then) for branch in parts]
        return lambda discourse, found: any(branch(discourse, found) for branch in branches)
    value = compile_expression(parts[-1])
    if kind == "filter":
        return lambda discourse, found: bool(value(discourse, found)) and then(discourse, found)
    return lambda discourse, found: each(parts[0][1], (value(discourse, found),), then, discourse, found)


def compile_pattern(plan: Plan, then: Next) -> Next:
    for step in reversed(plan):
        then = compile_step(step, then)
    return then


def compile_search(plan: Plan) -> Callable[[Discourse, Bindings], list[Bindings]]:
    """A function that lists a pattern's solutions. They gather among the bindings, so threads share nothing."""
    key = f" {id(plan)}"

    def keep(_: Discourse, found: Bindings) -> bool:
        row = dict(found)
        row.pop(key).append(row)
        return False

    search = compile_pattern(plan, keep)

    def solutions(discourse: Discourse, found: Bindings) -> list[Bindings]:
        rows = found[key] = []
        search(discourse, found)
        return rows

    return solutions
