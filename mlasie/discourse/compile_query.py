"""Turning a rule's SPARQL into the plain steps that `matcher.py` follows.

A term is ["var", name], ["value", text, number or truth] or ["concept", name].
"""

from decimal import Decimal
from itertools import count
from typing import Any, NamedTuple

from lark import Token, Transformer, v_args
from lark.exceptions import VisitError
from rdflib import OWL, RDF, RDFS, XSD, Literal, URIRef
from rdflib.compat import decodeUnicodeEscape

from mlasie.discourse.compile_sparql import UnsupportedError, parse
from mlasie.discourse.plans import Plan, variables_in
from mlasie.discourse.vocabulary import ONTOLOGY

PREFIXES = {"": ONTOLOGY, "rdfs": str(RDFS), "owl": str(OWL), "rdf": str(RDF)}
IS_A = ["a"]


def local(uri: object) -> str:
    if not isinstance(uri, URIRef) or not uri.startswith(ONTOLOGY):
        raise UnsupportedError(f"{uri} here, only a name such as :person")
    return uri.removeprefix(ONTOLOGY)


def plain(literal: Literal) -> str | int | float | bool:
    value = literal.toPython()
    return value if isinstance(value, int | float) else float(value) if isinstance(value, Decimal) else str(literal)


def joined(kind: str, paths: tuple[Plan, ...]) -> Plan:
    return [kind, *(part for path in map(relation, paths) for part in (path[1:] if path[0] == kind else [path]))]


def relation(path: Plan) -> Plan:
    if path == IS_A or path[0] == "var":
        raise UnsupportedError(f"{'`a`' if path == IS_A else 'a variable'} here, only a name such as :person")
    return path


def triple(subject: Plan, verb: Plan, target: Plan) -> Plan:
    if verb != IS_A:
        return ["triple", subject, relation(verb), target]
    if target[0] != "concept":
        raise UnsupportedError(f"{target[1]} here, only a name such as :person")
    return ["type", subject, target[1]]


def in_order(steps: list[Plan], filters: list[Plan]) -> Plan:
    """Steps stay as they are written. A filter holds for its whole group, so it waits for its variables."""
    for check in reversed(filters):
        waiting, at = variables_in(check), 0
        for n, step in enumerate(steps, 1):
            if step[0] != "filter" and waiting & variables_in(step):
                at = n
                waiting -= variables_in(step) if step[0] in ("type", "triple") else set()
        steps.insert(at, check)
    return steps


class Described(NamedTuple):
    """`[ :name ?name ]`: a blank node, and the steps about it."""

    node: Plan
    steps: list[Plan]


Property = tuple[Any, ...]  # a verb and its objects


def about(subject: Plan, properties: tuple[Property, ...]) -> list[Plan]:
    steps = []
    for verb, *targets in properties:
        for target in targets:
            node, more = target if isinstance(target, Described) else (target, [])
            steps += [triple(subject, verb, node), *more]
    return steps


def tagged(kind: str) -> Any:
    return lambda _, *parts: [kind, *parts]


@v_args(inline=True)
class Planner(Transformer[Token, dict[str, Any]]):
    """A method for each rule of the grammar, which is given what its parts have become."""

    optional, union, filter, exists = map(tagged, ("optional", "union", "filter", "exists"))
    any, all, negation, bound, choice, coalesce = map(tagged, ("or", "and", "not", "bound", "if", "coalesce"))

    def __init__(self) -> None:
        super().__init__(visit_tokens=False)
        self.prefixes, self.blanks = PREFIXES | {"xsd": str(XSD)}, count()

    def start(self, *parts: Any) -> Any:
        return parts[-1]

    def prefix(self, name: str, address: str) -> None:
        self.prefixes[name.removesuffix(":")] = address[1:-1]

    def construct(self, template: list[Plan] | None, where: Plan) -> dict[str, Any]:
        if any(step[0] == "triple" and step[2][0] != "link" for step in template or ()):
            raise UnsupportedError("a path in what it constructs")
        return {"where": where, "construct": template or []}

    def select(self, *parts: Any) -> dict[str, Any]:
        return {"where": parts[-1], "select": [name[1:] for name in parts[:-1]]}

    def group(self, *parts: Plan) -> Plan:
        steps = [step for part in parts for step in ([part] if isinstance(part[0], str) else part)]
        return in_order([s for s in steps if s[0] != "filter"], [s for s in steps if s[0] == "filter"])

    def bind(self, value: Plan, name: Plan) -> Plan:
        return ["bind", name, value]

    def triples(self, *statements: list[Plan]) -> list[Plan]:
        return [step for steps in statements for step in steps]

    def statement(self, subject: Plan | Described, properties: tuple[Property, ...] = ()) -> list[Plan]:
        node, steps = subject if isinstance(subject, Described) else (subject, [])
        return steps + about(node, properties)

    def described(self, properties: tuple[Property, ...]) -> Described:
        return Described(node := self.blank(), about(node, properties))

    def properties(self, *parts: Any) -> tuple[Any, ...]:
        return parts

    property = properties

    def either(self, *paths: Plan) -> Plan:
        return joined("either", paths)

    def sequence(self, *paths: Plan) -> Plan:
        return joined("sequence", paths)

    def inverse(self, path: Plan) -> Plan:
        return ["inverse", relation(path)]

    def repeated(self, path: Plan, modifier: str) -> Plan:
        return [str(modifier), relation(path)]

    def link(self, address: URIRef) -> Plan:
        return IS_A if address == RDF.type else ["link", local(address)]

    def is_a(self) -> Plan:
        return IS_A

    def comparison(self, one: Plan, sign: str, other: Plan) -> Plan:
        return [str(sign), one, other]

    def not_exists(self, group: Plan) -> Plan:
        return ["not", ["exists", group]]

    def var(self, name: str) -> Plan:
        return ["var", name[1:]]

    def blank(self) -> Plan:
        return ["var", f"_#{next(self.blanks)}"]

    def labelled(self, label: str) -> Plan:
        return ["var", label.replace(":", "")]

    def concept(self, address: URIRef) -> Plan:
        return ["concept", local(address)]

    def text(self, quoted: str, _: str | None, datatype: URIRef | None) -> Plan:
        marks = 3 if quoted[:3] == quoted[0] * 3 else 1
        return ["value", plain(Literal(decodeUnicodeEscape(quoted[marks:-marks]), datatype=datatype))]

    def number(self, figures: str) -> Plan:
        return ["value", int(figures) if figures.lstrip("+-").isdigit() else float(figures)]

    def truth(self, word: str) -> Plan:
        return ["value", word.lower() == "true"]

    def iri(self, written: str) -> URIRef:
        if written[0] == "<":
            return URIRef(written[1:-1])
        prefix, _, name = written.partition(":")
        if prefix not in self.prefixes:
            raise ValueError(f"the prefix `{prefix}:` is not declared")
        return URIRef(self.prefixes[prefix] + name)


def compile_query(text: str) -> dict[str, Any]:
    try:
        return Planner().transform(parse(text))
    except VisitError as error:
        raise error.orig_exc from None
