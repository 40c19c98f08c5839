"""rdflib loads and overlays the Turtle files; this reads out what the inner loops need."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pyparsing import ParseBaseException
from rdflib import OWL, RDF, RDFS, Graph, Literal, Namespace
from rdflib.plugins.parsers.notation3 import BadSyntax
from rdflib.term import Node

from mlasie.discourse.compile_query import compile_query, local, plain
from mlasie.discourse.vocabulary import ONTOLOGY
from mlasie.errors import KnowledgeError

Json = dict[str, Any]
ML = Namespace(ONTOLOGY)


def read_turtle(path: Path) -> Graph:
    try:
        return Graph().parse(data=path.read_text(encoding="utf-8-sig"), format="turtle")
    except BadSyntax as error:
        raise KnowledgeError(f"{path}, line {error.lines + 1}: {error._why}") from None


def names(graph: Graph, items: Node | None) -> list[str]:
    return [str(item) if isinstance(item, Literal) else local(item) for item in graph.items(items)] if items else []


def literals(graph: Graph, subject: Node) -> Json:
    pairs = graph.predicate_objects(subject)
    return {local(p): plain(o) for p, o in sorted(pairs) if isinstance(o, Literal) and str(p).startswith(ONTOLOGY)}


def frames(graph: Graph, concept: Node) -> list[Json]:
    slots = [
        {
            "role": local(graph.value(slot, ML.role)),
            "from": names(graph, graph.value(slot, ML["from"])),
            "type": local(graph.value(slot, ML.type) or ML.thing),
            "glue": bool(graph.value(slot, ML.glue)),
            "coerces": bool(graph.value(slot, ML.coerces)),
        }
        for slot in graph.objects(concept, ML.frame)
    ]
    return sorted(slots, key=lambda slot: (slot["role"], slot["from"]))


def queries(path: Path, graph: Graph) -> list[Json]:
    """A file's rules and templates. RDF has no order, so theirs is found in the text."""
    text = path.read_text(encoding="utf-8-sig")
    found = []
    for subject, sparql in graph.subject_objects(ML.sparql):
        name = local(subject)
        written = re.search(rf"^\s*?:{re.escape(name)}\s", text, re.MULTILINE)
        line = text.count("\n", 0, written.end() - 1) + 1 if written else 0
        try:
            query = compile_query(str(sparql))
        except (ParseBaseException, ValueError) as error:
            raise KnowledgeError(f"{path}, line {line}: in :{name}: {error}") from None
        slots = {slot["name"]: slot for slot in (literals(graph, s) for s in graph.objects(subject, ML.slot))}
        found.append(
            literals(graph, subject)
            | query
            | {"name": name, "kind": local(graph.value(subject, RDF.type)), "file": path.name, "line": line}
            | {"comment": str(graph.value(subject, RDFS.comment) or ""), "slots": slots}
            | {"key": names(graph, graph.value(subject, ML.key))}
        )
    return sorted(found, key=lambda query: query["line"])


def compile_ontology(paths: Sequence[Path]) -> Json:
    concepts: dict[str, Json] = {"thing": {"parents": []}}
    result: Json = {"concepts": concepts, "functional": [], "identifying": [], "broader": {}, "disjoint": []}
    rules: dict[str, Json] = {}
    for path in paths:
        graph = read_turtle(path)
        try:
            for child, parent in sorted(graph.subject_objects(RDFS.subClassOf)):
                concepts.setdefault(local(child), {"parents": []})["parents"].append(local(parent))
            for subject in sorted({s for s in graph.subjects() if str(s).removeprefix(ONTOLOGY) in concepts}, key=str):
                entry = concepts[local(subject)]
                comment = graph.value(subject, RDFS.comment)
                entry |= {"comment": str(comment)} if comment else {}
                if attributes := literals(graph, subject):
                    entry["attributes"] = entry.get("attributes", {}) | attributes
                if slots := frames(graph, subject):
                    entry["frames"] = entry.get("frames", []) + slots
            result["functional"] += sorted(map(local, graph.subjects(RDF.type, OWL.FunctionalProperty)))
            result["identifying"] += sorted(map(local, graph.subjects(ML.identifying, Literal(True))))
            result["broader"] |= {local(a): local(b) for a, b in sorted(graph.subject_objects(RDFS.subPropertyOf))}
            result["disjoint"] += sorted(names(graph, members) for members in graph.objects(None, OWL.members))
        except ValueError as error:
            raise KnowledgeError(f"{path}: {error}") from None
        rules |= {query["name"]: query for query in queries(path, graph)}  # a pack's replaces one of the same name
    return result | {"queries": list(rules.values())}
