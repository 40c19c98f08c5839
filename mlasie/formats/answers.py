"""The answers to a SPARQL query over each story's graph."""

from typing import Any

from rdflib import Graph, Literal, URIRef
from rdflib.query import ResultRow

from mlasie.discourse.sparql import prepare
from mlasie.document import Document
from mlasie.formats.csv import SPREADSHEET_ENCODING, csv_lines
from mlasie.formats.jsonl import JsonWriter, json_line
from mlasie.formats.rows import table_lines
from mlasie.formats.writer import Writer
from mlasie.lexical.normalise import one_line
from mlasie.pipeline import Pipeline


def shown(term: Any, graph: Graph) -> Any:
    if isinstance(term, Literal):
        return term.value if isinstance(term.value, int | float) else str(term)
    return graph.namespace_manager.normalizeUri(term) if isinstance(term, URIRef) else term and str(term)


class AnswerWriter(Writer):
    """SELECT gives its variables as columns; ASK, one row; CONSTRUCT and DESCRIBE, a row for each triple."""

    def __init__(self, pipeline: Pipeline, sparql: str) -> None:
        super().__init__(pipeline)
        self.query = prepare(sparql)
        form = self.query.algebra.name
        selected = [str(variable) for variable in self.query.algebra.PV or ()]
        self.columns = {"SelectQuery": sorted(selected, key=sparql.find), "AskQuery": ["answer"]}.get(
            form, ["subject", "predicate", "object"]
        )
        self.ordered = "ORDER BY" in " ".join(sparql.upper().split())

    def rows(self, document: Document) -> list[list[Any]]:
        rows: list[list[Any]] = []
        for row in document.graph.query(self.query):
            terms = [row[name] for name in self.columns] if isinstance(row, ResultRow) else row
            rows.append([terms] if isinstance(terms, bool) else [shown(term, document.graph) for term in terms])
        return rows if self.ordered else sorted(rows, key=str)  # rdflib's own order changes with the hash seed


class AnswerTableWriter(AnswerWriter):
    def document(self, document: Document) -> str:
        lines = [f"  {line}" for line in table_lines(self.columns, self.rows(document))] or ["  no answers"]
        return "\n".join([one_line(str(document.id)), *lines]) + "\n\n"


class AnswerJsonWriter(AnswerWriter, JsonWriter):
    def document(self, document: Document) -> str:
        return json_line(
            {"id": document.id, "rows": [dict(zip(self.columns, r, strict=True)) for r in self.rows(document)]}
        )


class AnswerCsvWriter(AnswerWriter):
    encoding = SPREADSHEET_ENCODING

    def begin(self) -> str:
        return csv_lines([["id", *self.columns]])

    def document(self, document: Document) -> str:
        return csv_lines([document.id, *row] for row in self.rows(document))
