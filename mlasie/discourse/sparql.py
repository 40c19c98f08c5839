"""A user's SPARQL query over a graph, with the prefixes ready and no way to open a file or an address."""

from typing import Any

from rdflib import OWL, RDF, RDFS, XSD
from rdflib.plugins.sparql import algebra, prepareQuery
from rdflib.plugins.sparql.sparql import Query

from mlasie.discourse.graph import ML
from mlasie.errors import UsageError

PREFIXES = {"": ML, "rdf": RDF, "rdfs": RDFS, "owl": OWL, "xsd": XSD}


def prepare(sparql: str) -> Query:
    try:
        query = prepareQuery(sparql, initNs=PREFIXES)
    except Exception as error:  # rdflib raises a bare Exception for an unknown prefix
        raise UsageError(f"the query is not SPARQL: {error}") from None

    def refuse(node: Any) -> None:
        if getattr(node, "name", None) in ("ServiceGraphPattern", "DatasetClause"):
            raise UsageError("a query may not use FROM or SERVICE: they would open files and addresses")
        if getattr(node, "name", None) in ("Graph", "GraphGraphPattern"):
            raise UsageError("a text is one graph, so a query over it cannot use GRAPH")

    algebra.traverse(query.algebra, visitPre=refuse)
    return query
