"""rdflib loads one Turtle file; this reads out what the inner loops need."""

import re
from collections import defaultdict
from pathlib import Path
from typing import Any

from rdflib import OWL, RDF, RDFS, BNode, Graph, Literal, Namespace, URIRef
from rdflib.plugins.parsers.notation3 import BadSyntax
from rdflib.term import Node

from mlasie.discourse.compile_query import PREFIXES, compile_query, local, plain
from mlasie.discourse.vocabulary import ONTOLOGY
from mlasie.knowledge.problems import Faults, Problem, Source, one_of

Json = dict[str, Any]
ML = Namespace(ONTOLOGY)
FRAME_KEYS = ("role", "from", "type", "glue", "coerces")
OVERRIDDEN = {RDFS.subClassOf: "parents", ML.frame: "frames"}
# Any other predicate of ours takes a literal, and is an attribute.
STRUCTURE = {RDF.type, RDFS.subClassOf, RDFS.subPropertyOf, RDFS.comment, RDFS.label, RDFS.seeAlso}
STRUCTURE |= {ML.frame, ML.overrides, ML.slot, ML.key}
ENDINGS = "end a statement with ` .`, and put ` ;` between its properties and `,` between a property's values"


def read_turtle(source: Source) -> Graph:
    graph = Graph(bind_namespaces="none")
    for prefix, address in PREFIXES.items():
        graph.bind(prefix, address)
    try:
        return graph.parse(data=source.text, format="turtle")
    except BadSyntax as error:
        advice = ENDINGS
        if (unbound := re.search(r'Prefix "(\w*):" not bound', error._why)) and unbound[1] in PREFIXES:
            advice = f"start the file with `@prefix {unbound[1]}: <{PREFIXES[unbound[1]]}> .`"
        elif unbound:
            advice = "write a concept or a role with a colon before it, as in `:person`"
        line = source.line_at(error._i) if error._i >= 0 else source.line_at(len(source.text.rstrip()))
        raise Faults(source.problem(line, f"this is not Turtle: {error._why}", advice)) from None
    except (IndexError, AssertionError, AttributeError, ValueError, RecursionError):  # rdflib ran off the end
        line = source.line_at(len(source.text.rstrip()))
        advice = 'close every """, [ and (, and end the last statement with ` .`'
        raise Faults(source.problem(line, "this is not Turtle: a statement is left unfinished", advice)) from None


class Reader:
    def __init__(self, path: Path) -> None:
        self.source = Source(path)
        self.graph = read_turtle(self.source)
        self.problems: list[Problem] = []
        self.subject = ""  # the one in hand

    def complain(self, word: str, cause: str, suggestion: str) -> None:
        line = self.source.line_of(rf"{re.escape(word)}(?![\w-])", self.source.statement(self.subject))
        self.problems.append(self.source.problem(line, cause, suggestion))

    def shown(self, node: Node) -> str:
        if isinstance(node, URIRef) and not str(node).startswith(tuple(PREFIXES.values())):
            return f"<{node}>"
        return "[ ... ]" if isinstance(node, BNode) else node.n3(self.graph.namespace_manager)

    def name(self, node: Node) -> str:
        if isinstance(node, URIRef) and node.startswith(ONTOLOGY):
            return local(node)
        advice = f"write it as `:{node}`" if isinstance(node, Literal) else f"use `@prefix : <{ONTOLOGY}> .`"
        self.complain(self.shown(node), f"{self.shown(node)} is not a name of the ontology", advice)
        return "thing"

    def names(self, items: Node | None) -> list[str]:
        """The members of a list. One name alone is a list of one."""
        if items is None:
            return []
        members = self.graph.items(items) if isinstance(items, BNode) or items == RDF.nil else [items]
        return [str(item) if isinstance(item, Literal) else self.name(item) for item in members]

    def literals(self, subject: Node) -> Json:
        found = {}
        for predicate, value in sorted(self.graph.predicate_objects(subject)):
            if isinstance(value, Literal) and str(predicate).startswith(ONTOLOGY):
                found[local(predicate)] = plain(value)
            elif predicate not in STRUCTURE:
                word = self.shown(predicate)
                advice = one_of(word, map(self.shown, STRUCTURE - {RDF.type})) + ", or give an attribute a literal"
                self.complain(word, f"`{word} {self.shown(value)}` means nothing to mlasie", advice)
        return found

    def role(self, node: Node) -> Json:
        given = {self.shown(key).lstrip(":"): value for key, value in self.graph.predicate_objects(node)}
        unknown = sorted(given.keys() - {*FRAME_KEYS, "rdfs:comment"})
        for key in unknown:
            self.complain(key, f"a frame has no `:{key}`", one_of(f":{key}", (f":{k}" for k in FRAME_KEYS)))
        if not unknown and not given.keys() >= {"role", "from"}:
            advice = "write each role as `[ :role :buyer ; :from ( :lsubj ) ; :type :agent ]`"
            self.complain(":frame", f"a role of :{self.subject} lacks its :role or its :from", advice)
        return {
            "role": self.name(given.get("role", ML.thing)),
            "from": self.names(given.get("from")),
            "type": self.name(given.get("type", ML.thing)),
            "glue": bool(given.get("glue")),
            "coerces": bool(given.get("coerces")),
        }

    def description(self, subject: Node, attributes: Json) -> Json:
        objects = self.graph.objects
        for what in set(objects(subject, ML.overrides)) - OVERRIDDEN.keys():
            self.complain(":overrides", f"{self.shown(what)} cannot be overridden", "use rdfs:subClassOf or :frame")
        found = {
            "parents": [self.name(parent) for parent in sorted(objects(subject, RDFS.subClassOf), key=str)],
            "comment": str(self.graph.value(subject, RDFS.comment) or ""),
            "attributes": attributes,
            "frames": sorted(map(self.role, objects(subject, ML.frame)), key=lambda slot: (slot["role"], slot["from"])),
            "overrides": [part for what, part in OVERRIDDEN.items() if (subject, ML.overrides, what) in self.graph],
            "types": sorted(self.shown(kind).lstrip(":") for kind in objects(subject, RDF.type)),
        }
        return {key: value for key, value in found.items() if value}

    def query(self, subject: Node, attributes: Json) -> Json:
        graph, name, sparql = self.graph, self.subject, str(attributes["sparql"])
        line = self.source.statement(name, r"a\s")
        if len(list(graph.objects(subject, ML.sparql))) > 1:
            self.complain(f":{name}", f":{name} is defined twice in this file", "give one of the two another name")
        try:
            plan = compile_query(sparql)
        except Exception as error:  # ours, or that of rdflib's parser
            at = self.source.text.find(sparql)
            within = self.source.line_at(at + error.loc) if at >= 0 and hasattr(error, "loc") else line
            cause = f"the query is not SPARQL from here on: {error.line.strip()}" if hasattr(error, "line") else error
            advice = "put ` .` between triples, `?` before a variable and `:` before a name; see docs/ontology.md"
            self.problems.append(self.source.problem(within, f"in :{name}, {cause}", advice))
            plan = {}
        slots = [self.literals(slot) for slot in graph.objects(subject, ML.slot)]
        if not all("name" in slot for slot in slots):
            self.complain(":slot", f"a slot of :{name} has no name", 'write `:slot [ :name "buyer" ; ... ]`')
        kind = graph.value(subject, RDF.type)
        return (
            attributes
            | plan
            | {"name": name, "kind": self.name(kind) if kind else "", "file": self.source.path.name, "line": line}
            | {"comment": str(graph.value(subject, RDFS.comment) or ""), "slots": {s.get("name"): s for s in slots}}
            | {"key": self.names(graph.value(subject, ML.key))}
        )


def compile_turtle(path: Path) -> Json:
    reader = Reader(path)
    graph = reader.graph
    result: defaultdict[str, Any] = defaultdict(list, described={}, broader={}, queries=[])
    for subject in sorted({s for s in graph.subjects() if isinstance(s, URIRef)}):
        reader.subject = re.split("[#/]", subject)[-1]
        if not subject.startswith(ONTOLOGY):  # the prefix is wrong, and every other name would say so again
            line = reader.source.line_of(re.escape(subject.removesuffix(reader.subject)))
            cause, advice = f"<{subject}> is not a name of the ontology", f"use `@prefix : <{ONTOLOGY}> .`"
            raise Faults(reader.source.problem(line, cause, advice))
        name = local(subject)
        attributes = reader.literals(subject)
        if "sparql" in attributes:
            result["queries"].append(reader.query(subject, attributes))
            if (subject, RDFS.subClassOf, None) in graph:  # a template may bear its event's name
                result["described"][name] = {k: v for k, v in reader.description(subject, {}).items() if k != "types"}
            continue
        result["described"][name] = reader.description(subject, attributes)
        result["functional"] += [name] * ((subject, RDF.type, OWL.FunctionalProperty) in graph)
        result["bounded"] += [name] * (attributes.get("bounded") is True)
        for wide in sorted(graph.objects(subject, RDFS.subPropertyOf), key=str):
            result["broader"][name] = reader.name(wide)
    result["disjoint"] = sorted(reader.names(members) for members in graph.objects(None, OWL.members))
    result["queries"].sort(key=lambda query: query["line"])  # RDF has no order, so theirs is the text's
    if reader.problems:
        raise Faults(*reader.problems)
    return result
