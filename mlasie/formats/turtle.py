"""Turtle: each story's discourse model. Turtle documents may be joined, since a prefix can be declared again."""

from mlasie.document import Document
from mlasie.formats.writer import Writer


class TurtleWriter(Writer):
    def document(self, document: Document) -> str:
        return document.graph.serialize(format="turtle")
