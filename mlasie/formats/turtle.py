"""Turtle: each story's discourse model. Turtle documents may be joined, since a prefix can be declared again."""

from pyoxigraph import Literal, NamedNode, RdfFormat, Triple, serialize

from mlasie.discourse.triples import OWL, RDFS, Iri, text_namespace, triples
from mlasie.discourse.vocabulary import ONTOLOGY
from mlasie.document import Document
from mlasie.formats.writer import Writer


class TurtleWriter(Writer):
    def document(self, document: Document) -> str:
        found = (
            Triple(NamedNode(subject), NamedNode(verb), NamedNode(value) if isinstance(value, Iri) else Literal(value))
            for subject, verb, value in triples(document.discourse, document.id)
        )
        prefixes = {"": ONTOLOGY, "owl": OWL, "rdfs": RDFS, "text": text_namespace(document.id)}
        return (serialize(found, format=RdfFormat.TURTLE, prefixes=prefixes) or b"").decode() + "\n"
