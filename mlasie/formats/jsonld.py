"""JSON-LD: the triples of `--format turtle`, for all the stories in one JSON document with one node a line."""

import json

from rdflib import RDFS
from rdflib.plugins.serializers.jsonld import from_rdf

from mlasie.discourse.vocabulary import ONTOLOGY
from mlasie.document import Document
from mlasie.formats.jsonl import json_line
from mlasie.formats.writer import Writer

CONTEXT = {"@vocab": ONTOLOGY, "rdfs": str(RDFS)}


class JsonLdWriter(Writer):
    def begin(self) -> str:
        # This node states nothing. It lets every later one start with a comma, whichever process wrote it.
        return f'{{"@context": {json.dumps(CONTEXT)}, "@graph": [\n {json_line({"@id": ONTOLOGY})}'

    def document(self, document: Document) -> str:
        found = from_rdf(document.graph, CONTEXT)
        # rdflib's own order changes with the hash seed.
        nodes = (
            {key: sorted(value, key=str) if isinstance(value, list) else value for key, value in sorted(node.items())}
            for node in sorted(found.get("@graph", [found]), key=lambda node: node["@id"])
        )
        return "".join(f",{json_line(node)}" for node in nodes)

    def end(self) -> str:
        return "]}\n"
