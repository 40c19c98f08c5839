"""Matching a rule's pattern against the discourse model.

rdflib's evaluator takes about a millisecond to start a query, which is more than a whole sentence may
cost. So each step of a pattern becomes a closure that calls the next; the tests check the two agree.
"""

import operator
from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

from mlasie.discourse.model import Discourse, Node
from mlasie.discourse.paths import Thing, compile_path
from mlasie.discourse.plans import Plan

Bindings = dict[str, Any]
# Called for each solution so far. It returns True to stop the search.
Next = Callable[[Discourse, Bindings], bool]
Expression = Callable[[Discourse, Bindings], Any]
COMPARISONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "<=": operator.le,
    ">=": operator.ge,
}


def both(first: Expression, second: Expression) -> Expression:
    return lambda discourse, found: bool(first(discourse, found) and second(discourse, found))


def either(first: Expression, second: Expression) -> Expression:
    return lambda discourse, found: bool(first(discourse, found) or second(discourse, found))


def compile_expression(plan: Plan) -> Expression:
    kind, part, *_ = plan
    if kind == "var":
        return lambda _, found: found.get(part)
    if kind in ("value", "concept"):
        return lambda _, __: part
    if kind == "exists":
        return compile_pattern(part, lambda _, __: True)
    operands = [compile_expression(operand) for operand in plan[1:]]
    if kind in ("and", "or"):
        return reduce(both if kind == "and" else either, operands)
    first, last = operands[0], operands[-1]

    def compare(discourse: Discourse, found: Bindings) -> bool:
        a, b = first(discourse, found), last(discourse, found)
        if a is None or b is None:
            return False
        return (kind in ("=", "!=") or isinstance(a, str) == isinstance(b, str)) and COMPARISONS[kind](a, b)

    logic: dict[str, Expression] = {
        "not": lambda d, found: not first(d, found),
        "bound": lambda d, found: first(d, found) is not None,
        "if": lambda d, found: operands[1 if first(d, found) else 2](d, found),
        "coalesce": lambda d, found: next((v for o in operands if (v := o(d, found)) is not None), None),
    }
    return logic.get(kind, compare)


def each(name: str, values: Iterable[Thing], then: Next, discourse: Discourse, found: Bindings) -> bool:
    for value in values:
        found[name] = value
        if then(discourse, found):
            found.pop(name, None)
            return True
    found.pop(name, None)
    return False


def type_step(subject: Plan, concept: str, then: Next) -> Next:
    name = subject[1]

    def step(discourse: Discourse, found: Bindings) -> bool:
        node = found.get(name)
        if node is None:
            nodes = discourse.instances(concept)
            return each(name, nodes, then, discourse, found) if nodes else False
        return isinstance(node, Node) and concept in node.concept.ancestors and then(discourse, found)

    return step


def triple_step(subject: Plan, path: Plan, target: Plan, then: Next) -> Next:
    forward, backward = compile_path(path), compile_path(path, backward=True)
    name = subject[1]
    other, constant = (target[1], None) if target[0] == "var" else ("", target[1])

    def step(discourse: Discourse, found: Bindings) -> bool:
        start, end = found.get(name), found.get(other, constant)
        if start is None:
            if isinstance(end, Node):
                return each(name, backward(end), then, discourse, found)
            return each(name, list(filter(forward, discourse.nodes)), step, discourse, found)
        if not (ends := forward(start)):
            return False
        return each(other, ends, then, discourse, found) if end is None else end in ends and then(discourse, found)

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
        return reduce(either, [compile_pattern(branch, then) for branch in parts])
    if kind == "filter" and parts[0][0] == "not":  # the commonest step of all, which is thus spared a call
        excluded = compile_expression(parts[0][1])
        return lambda discourse, found: not excluded(discourse, found) and then(discourse, found)
    value = compile_expression(parts[-1])
    if kind == "filter":
        return both(value, then)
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
    needed = {step[2] for step in plan if step[0] == "type"}

    def solutions(discourse: Discourse, found: Bindings) -> list[Bindings]:
        rows = found[key] = []
        if discourse.concepts_under.keys() >= needed:  # most rules are about something that the text never mentions
            search(discourse, found)
        return rows

    return solutions
