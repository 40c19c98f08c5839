"""The discourse model as an rdflib graph."""

from functools import lru_cache

from rdflib import Graph, Literal, Namespace, URIRef

from mlasie.discourse.model import Discourse
from mlasie.discourse.triples import Iri, text_namespace, triples
from mlasie.discourse.vocabulary import ONTOLOGY

ML = Namespace(ONTOLOGY)


def as_graph(discourse: Discourse, document_id: str) -> Graph:
    graph = Graph(store="SimpleMemory", bind_namespaces="core")  # the usual store also files each triple by graph
    graph.bind("", ML)
    graph.bind("text", text_namespace(document_id))
    resource, literal = lru_cache(None)(URIRef), lru_cache(None, typed=True)(Literal)  # rdflib checks each new term
    for subject, predicate, value in triples(discourse, document_id):
        term = resource(str(value)) if isinstance(value, Iri) else literal(value)
        graph.add((resource(subject), resource(predicate), term))
    return graph
