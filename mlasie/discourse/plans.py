"""Reading a compiled query: what it names, and how it was written."""

import json
from collections.abc import Iterator
from typing import Any

Plan = list[Any]
JOINS = {"sequence": "/", "either": "|", "and": " && ", "or": " || "}


def steps_in(plan: Any, *kinds: str) -> Iterator[Plan]:
    """The steps, paths or terms of these kinds, at any depth."""
    if isinstance(plan, list):
        if plan and plan[0] in kinds:
            yield plan
        for part in plan:
            yield from steps_in(part, *kinds)


def concepts_in(plan: Any) -> set[str]:
    return {step[-1] for step in steps_in(plan, "type", "concept")}


def relations_in(plan: Any) -> set[str]:
    return {step[1] for step in steps_in(plan, "link")}


def variables_in(plan: Any) -> set[str]:
    return {term[1] for term in steps_in(plan, "var")}


def variables_bound(plan: Any) -> set[str]:
    return variables_in(list(steps_in(plan, "type", "triple"))) | {step[1][1] for step in steps_in(plan, "bind")}


def written(plan: Plan) -> str:
    """A step, path, term or expression as SPARQL."""
    kind, *parts = plan
    if kind == "var":
        return "[]" if parts[0].startswith("_") else f"?{parts[0]}"
    if kind == "value":
        return json.dumps(parts[0], ensure_ascii=False)
    if kind in ("link", "concept"):
        return f":{parts[0]}"
    if kind == "type":
        return f"{written(parts[0])} a :{parts[1]}"
    if kind in ("exists", "optional", "union"):
        groups = " UNION ".join(f"{{ {' . '.join(map(written, group))} }}" for group in parts)
        return groups if kind == "union" else f"{kind.upper()} {groups}"
    inner = [f"({written(p)})" if p[0] in JOINS and kind != "triple" else written(p) for p in parts]
    if kind in ("?", "*", "+"):
        return inner[0] + kind
    if kind == "not":
        return f"NOT {inner[0]}" if parts[0][0] == "exists" else f"!({inner[0]})"
    if kind == "filter":
        return f"FILTER {inner[0]}" if inner[0].startswith(("(", "NOT", "EXISTS")) else f"FILTER ({inner[0]})"
    if kind in ("inverse", "bind"):
        return f"^{inner[0]}" if kind == "inverse" else f"BIND ({inner[1]} AS {inner[0]})"
    if kind.isalpha() and kind not in ("triple", *JOINS):
        return f"{kind.upper()}({', '.join(inner)})"
    return JOINS.get(kind, " " if kind == "triple" else f" {kind} ").join(inner)
