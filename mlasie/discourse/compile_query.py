"""rdflib parses a rule's SPARQL; this turns it into the plain steps that `matcher.py` follows.

A term is ["var", name], ["value", text, number or truth] or ["concept", name].
"""

from decimal import Decimal
from functools import partial
from typing import Any

from rdflib import RDF, BNode, Literal, Namespace, URIRef, Variable, paths
from rdflib.plugins.sparql import algebra
from rdflib.plugins.sparql.parser import parseQuery
from rdflib.plugins.sparql.parserutils import CompValue

from mlasie.discourse.vocabulary import ONTOLOGY

Plan = list[Any]
LOGIC = {"ConditionalAndExpression": "and", "ConditionalOrExpression": "or"}


class UnsupportedError(ValueError):
    def __init__(self, what: object) -> None:
        super().__init__(f"a rule cannot use {what}; docs/ontology.md lists the SPARQL that it can")


def local(uri: object) -> str:
    if not isinstance(uri, URIRef) or not uri.startswith(ONTOLOGY):
        raise UnsupportedError(f"{uri} here, only a name such as :person")
    return uri.removeprefix(ONTOLOGY)


def plain(literal: Literal) -> str | int | float | bool:
    value = literal.toPython()
    return value if isinstance(value, int | float) else float(value) if isinstance(value, Decimal) else str(literal)


def term(node: object) -> Plan:
    if isinstance(node, Variable):
        return ["var", str(node)]
    if isinstance(node, BNode):
        return ["var", f"_{node}"]
    return ["value", plain(node)] if isinstance(node, Literal) else ["concept", local(node)]


def path(node: object) -> Plan:
    if isinstance(node, paths.InvPath):
        return ["inverse", path(node.arg)]
    if isinstance(node, paths.SequencePath | paths.AlternativePath):
        return ["sequence" if isinstance(node, paths.SequencePath) else "either", *map(path, node.args)]
    if isinstance(node, paths.MulPath):
        return [str(node.mod), path(node.path)]
    return ["link", local(node)]


def triples(blocks: Any) -> Plan:
    flat = [node for block in blocks for node in block]
    return [
        ["type", term(s), local(o)] if p == RDF.type else ["triple", term(s), path(p), term(o)]
        for s, p, o in zip(flat[::3], flat[1::3], flat[2::3], strict=True)
    ]


def expression(node: Any) -> Plan:
    if not isinstance(node, CompValue):
        return term(node)
    if node.name in LOGIC:
        return [LOGIC[node.name], *map(expression, [node.expr, *node.other])]
    if node.name == "RelationalExpression" and node.op in ("=", "!=", "<", ">", "<=", ">="):
        return [node.op, expression(node.expr), expression(node.other)]
    if node.name == "UnaryNot":
        return ["not", expression(node.expr)]
    if node.name in ("Builtin_EXISTS", "Builtin_NOTEXISTS"):
        exists = ["exists", group(node.graph)]
        return exists if node.name == "Builtin_EXISTS" else ["not", exists]
    if node.name == "Builtin_BOUND":
        return ["bound", term(node.arg)]
    if node.name == "Builtin_COALESCE":
        return ["coalesce", *map(expression, node.arg)]
    if node.name == "Builtin_IF":
        return ["if", *map(expression, (node.arg1, node.arg2, node.arg3))]
    raise UnsupportedError(node.op or node.name.removeprefix("Builtin_"))


def variables(plan: Any) -> set[str]:
    if not isinstance(plan, list):
        return set()
    return {plan[1]} if plan[:1] == ["var"] else set().union(*map(variables, plan))


def group(node: CompValue) -> Plan:
    """Steps in the order written. A filter holds for its whole group, so it waits for its variables."""
    if node.name != "GroupGraphPatternSub":
        raise UnsupportedError("a subquery")
    steps: Plan = []
    filters: Plan = []
    for part in node.part or ():
        if part.name == "TriplesBlock":
            steps += triples(part.triples)
        elif part.name == "Filter":
            filters.append(["filter", expression(part.expr)])
        elif part.name == "OptionalGraphPattern":
            steps.append(["optional", group(part.graph)])
        elif part.name == "GroupOrUnionGraphPattern":
            steps.append(["union", *map(group, part.graph)])
        elif part.name == "Bind":
            steps.append(["bind", term(part.var), expression(part.expr)])
        else:
            raise UnsupportedError(part.name)
    for check in reversed(filters):
        waiting, at = variables(check), 0
        for n, step in enumerate(steps, 1):
            if step[0] != "filter" and waiting & variables(step):
                at = n
                waiting -= variables(step) if step[0] in ("type", "triple") else set()
        steps.insert(at, check)
    return steps


def compile_query(text: str) -> dict[str, Any]:
    declarations, query = parseQuery(text)
    prologue = algebra.translatePrologue(declarations, None, {"": Namespace(ONTOLOGY)})
    query = algebra.traverse(query, visitPost=partial(algebra.translatePName, prologue=prologue))
    query = algebra.traverse(query, visitPost=algebra.translatePath)
    query = algebra.traverse(query, visitPost=simplified)
    for clause in ("datasetClause", "groupby", "having", "orderby", "limitoffset", "valuesClause"):
        if clause in query:
            raise UnsupportedError(clause)
    where = group(query.where)
    if query.name == "ConstructQuery":
        return {"where": where, "construct": triples(query.template)}
    if query.name == "SelectQuery" and query.projection and all(p.var for p in query.projection):
        return {"where": where, "select": [str(p.var) for p in query.projection]}
    raise UnsupportedError("this form of query, only CONSTRUCT or SELECT with its variables named")


def simplified(node: Any) -> Any:
    """The parser wraps every operand in one node for each level of precedence."""
    wrapper = isinstance(node, CompValue) and node.name.endswith("Expression") and node.other is None
    return node.expr if wrapper else None
