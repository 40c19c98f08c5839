"""A user's SPARQL query over a store. It only reads, and never opens a file or an address.

`query` takes no update, and so no LOAD, and Oxigraph's FROM only picks among the store's own graphs.
That leaves SERVICE.
"""

import contextlib
import math
import re
import secrets
from collections.abc import Iterator, Sequence
from typing import IO, Any

from pyoxigraph import (
    Literal,
    NamedNode,
    QueryBoolean,
    QueryResultsFormat,
    QuerySolutions,
    QueryTriples,
    RdfFormat,
    Store,
)

from mlasie import limits
from mlasie.errors import UsageError
from mlasie.store.vocabulary import PREFIXES, plain_value, prefixed

RESULT_FORMATS = {
    "json": QueryResultsFormat.JSON,
    "xml": QueryResultsFormat.XML,
    "csv": QueryResultsFormat.CSV,
    "tsv": QueryResultsFormat.TSV,
}
GRAPH_FORMATS = {
    "turtle": RdfFormat.TURTLE,
    "ntriples": RdfFormat.N_TRIPLES,
    "jsonld": RdfFormat.JSON_LD,
    "rdfxml": RdfFormat.RDF_XML,
}
FLOATS = {NamedNode(PREFIXES["xsd"] + name) for name in ("double", "float")}
BASE = "urn:mlasie:"
SERVICE = re.compile(r"(?<=ser)(?=vice)|(?=\\u00[47]\w|\\U000000[47]\w)", re.IGNORECASE)  # or any letter, escaped
# Oxigraph recurses for each of these, and too many would take the process down.
LIMITS = {"(?s).": limits.QUERY, r"[({\[!]|<<": limits.QUERY_BRACKETS, "[-+*/|&^]": limits.QUERY_OPERATORS}


def refuse_service(sparql: str) -> None:
    """Oxigraph's own parser decides, so no comment or spacing can mean one thing here and another there.

    It gives no syntax tree. So the word is spoilt wherever it stands: a string, a name or a comment is still one after
    that, and the keyword is a syntax error.
    """
    if (spoilt := SERVICE.sub(f"x{secrets.token_hex(8)}", sparql)) != sparql:
        try:
            Store().query(spoilt, base_iri=BASE, prefixes=PREFIXES)
        except SyntaxError as error:
            place = str(error).partition(": ")[0].rpartition(" ")[2].partition(":")[0]
            raise UsageError(
                f"the query uses SERVICE, which would open an address, or is not SPARQL (line {place})"
            ) from None


@contextlib.contextmanager
def evaluating() -> Iterator[None]:
    try:
        yield
    except RuntimeError as error:
        raise UsageError(f"the query failed: {error}") from None


class Results:
    """They are worked out as they are read: once, and in the thread that asked."""

    def __init__(
        self, db: Store, sparql: str, default_graphs: Sequence[str] = (), named_graphs: Sequence[str] = ()
    ) -> None:
        if any(len(re.findall(part, sparql[: limits.QUERY + 1])) > most for part, most in LIMITS.items()):
            raise UsageError(limits.LONG_QUERY)
        try:
            with evaluating():
                refuse_service(sparql)
                dataset: dict[str, Any] = {}
                if default_graphs or named_graphs:
                    dataset["default_graph"] = [NamedNode(name) for name in default_graphs]
                    dataset["named_graphs"] = [NamedNode(name) for name in named_graphs]
                self.found = db.query(sparql, base_iri=BASE, prefixes=PREFIXES, **dataset)
        except (SyntaxError, ValueError) as error:
            cause = " ".join(str(error).split())[:200]
            raise UsageError(f"the query is not a SPARQL SELECT, ASK, CONSTRUCT or DESCRIBE: {cause}") from None
        self.formats: dict[str, Any] = GRAPH_FORMATS if isinstance(self.found, QueryTriples) else RESULT_FORMATS

    @property
    def columns(self) -> list[str]:
        """SELECT gives its variables; ASK, one row; CONSTRUCT and DESCRIBE, a row for each triple."""
        if isinstance(self.found, QuerySolutions):
            return [variable.value for variable in self.found.variables]
        return ["answer"] if isinstance(self.found, QueryBoolean) else ["subject", "predicate", "object"]

    def __iter__(self) -> Iterator[list[Any]]:
        """Rows of numbers, booleans, text and prefixed names. An unbound variable is None."""
        if isinstance(self.found, QueryBoolean):
            yield [bool(self.found)]
            return
        with evaluating():
            yield from ([shown(term) for term in row] for row in self.found)

    @property
    def media_types(self) -> dict[str, str]:
        """Those of the W3C formats that suit this query, each with its name for `serialize`. The usual one is first."""
        return {format.media_type.partition(";")[0]: name for name, format in self.formats.items()}

    def serialize(self, format: str, out: IO[bytes]) -> None:
        """As the W3C defines each format, so its CSV is not made safe for a spreadsheet."""
        if format not in self.formats:
            raise UsageError(f"this kind of query has no format '{format}'; its own are {', '.join(self.formats)}")
        with evaluating():
            self.found.serialize(out, self.formats[format])


def shown(term: Any) -> Any:
    if isinstance(term, Literal):
        try:
            number = float(term.value) if term.datatype in FLOATS else math.nan
            return number if math.isfinite(number) else plain_value(term)
        except ValueError:  # a query may type any text as a number
            return term.value
    return prefixed(term.value) if isinstance(term, NamedNode) else term and str(term)
