"""JSON-LD: the triples of `--format turtle`, for all the stories in one JSON document with one node a line."""

import json
from collections import defaultdict
from typing import Any

from mlasie.discourse.ontology import Value
from mlasie.discourse.triples import RDFS, TYPE, Iri, triples
from mlasie.discourse.vocabulary import ONTOLOGY
from mlasie.document import Document
from mlasie.formats.jsonl import json_line
from mlasie.formats.writer import Writer

CONTEXT = {"@vocab": ONTOLOGY, "rdfs": RDFS}
DOUBLE = "http://www.w3.org/2001/XMLSchema#double"


def compact(iri: str) -> str:
    return iri.removeprefix(ONTOLOGY).replace(RDFS, "rdfs:")


def json_value(value: Value) -> Any:
    """A bare 4.0 would be read as an integer."""
    if isinstance(value, float):
        return {"@type": DOUBLE, "@value": repr(value)}
    return {"@id": value} if isinstance(value, Iri) else value


class JsonLdWriter(Writer):
    def begin(self) -> str:
        # This node states nothing. It lets every later one start with a comma, whichever process wrote it.
        return f'{{"@context": {json.dumps(CONTEXT)}, "@graph": [\n {json_line({"@id": ONTOLOGY})}'

    def document(self, document: Document) -> str:
        nodes: defaultdict[str, defaultdict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
        for subject, verb, value in triples(document.discourse, document.id):
            if verb == TYPE:
                nodes[subject]["@type"].append(compact(str(value)))
            else:
                nodes[subject][compact(verb)].append(json_value(value))
        return "".join(
            f",{json_line({'@id': id} | {key: own[0] if len(own) == 1 else own for key, own in node.items()})}"
            for id, node in nodes.items()
        )

    def end(self) -> str:
        return "]}\n"
