"""What a query worker does: SPARQL over the store. It loads no models, so ending one costs little."""

import contextlib
import io
from itertools import islice
from typing import Any, NamedTuple

import mimeparse
from pyoxigraph import Store as Graphs

from mlasie.errors import UsageError
from mlasie.formats.jsonl import json_line
from mlasie.store.sparql import GRAPH_FORMATS, RESULT_FORMATS, Results
from mlasie.workbench.bounds import growing_at_most, json_cell, too_large
from mlasie.workbench.refusal import Refusal, attempt
from mlasie.workbench.settings import Service
from mlasie.workbench.versions import Latest

FORMATS: list[Any] = [*RESULT_FORMATS.values(), *GRAPH_FORMATS.values()]
GENERIC = {"application/json": ("json", "jsonld"), "application/xml": ("xml", "rdfxml")}  # what clients also ask by
DESCRIPTION = """
PREFIX sd: <http://www.w3.org/ns/sparql-service-description#>
CONSTRUCT {{
  [] a sd:Service ; sd:endpoint <{url}> ; sd:supportedLanguage sd:SPARQL11Query ; sd:resultFormat {formats} ;
     sd:defaultDataset [ a sd:Dataset ; sd:defaultGraph [ a sd:Graph ] ]
}} WHERE {{}}"""


class Operation(NamedTuple):
    query: str
    default_graphs: tuple[str, ...] = ()
    named_graphs: tuple[str, ...] = ()


class Serialized(NamedTuple):
    body: bytes
    media_type: str


class Bounded(io.BytesIO):
    def __init__(self, limit: int) -> None:
        super().__init__()
        self.limit = limit

    def write(self, data: Any) -> int:
        if self.tell() + len(data) > self.limit:
            raise UsageError(f"{too_large(self.limit)}; page through it with LIMIT and OFFSET")
        return super().write(data)


def negotiated(results: Results, accept: str) -> str:
    offered = results.media_types
    offered |= {generic: name for generic, names in GENERIC.items() for name in names if name in results.formats}
    try:
        best = mimeparse.best_match(reversed(offered), accept.lower() or "*/*")  # a tie goes to the last
    except ValueError:
        raise Refusal(400, "the Accept header is not a list of media types") from None
    if not best:
        raise Refusal(406, f"this kind of query is answered as {', '.join(results.media_types)}")
    return offered[best]


class Endpoint:
    def __init__(self, service: Service) -> None:
        assert service.store
        self.latest, self.limits = Latest(service.store), service.limits
        with contextlib.suppress(Refusal):
            self.latest()

    def __call__(self, request: tuple[Any, ...]) -> Any:
        task, *arguments = request
        return attempt(lambda: getattr(self, task)(*arguments))

    def open(self) -> bytes:
        """Starting a process and opening a new version are not counted in a query's time."""
        self.store = self.latest()
        return b""

    def results(self, operation: Operation) -> Results:
        try:
            return self.store.query(*operation)
        except UsageError as error:
            raise Refusal(400, str(error)) from None

    def serialized(self, results: Results, accept: str) -> Serialized:
        """It is whole before any of it is sent, so a query that fails half-way never looks like a short answer."""
        format, out = negotiated(results, accept), Bounded(self.limits.answer)
        results.serialize(format, out)
        return Serialized(out.getvalue(), results.formats[format].media_type)

    # The tasks.

    def query(self, operation: Operation, accept: str) -> Serialized:
        try:
            with growing_at_most(self.limits.query_memory):
                return self.serialized(self.results(operation), accept)
        except UsageError as error:
            raise Refusal(500, str(error)) from None

    def describe(self, url: str, accept: str) -> Serialized:
        formats = ", ".join(f"<{format.iri}>" for format in FORMATS)
        return self.serialized(Results(Graphs(), DESCRIPTION.format(url=url, formats=formats)), accept)

    def rows(self, operation: Operation) -> bytes:
        """For the page: prefixed names, and each entity's name beside its id."""
        with growing_at_most(self.limits.query_memory):
            results = self.results(operation)
            found = list(islice(results, self.limits.rows + 1))
            rows = [list(map(json_cell, row)) for row in found[: self.limits.rows]]
            cells = dict.fromkeys(cell for row in rows for cell in row if isinstance(cell, str))
            names = {cell: entity.name for cell in cells if (entity := self.store.entity(cell))}
            answer = {"columns": results.columns, "rows": rows, "more": len(found) > len(rows), "names": names}
            if len(body := json_line(answer).encode()) > self.limits.body:
                raise UsageError(too_large(self.limits.body))
            return body
