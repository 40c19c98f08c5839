"""The discourse model as an rdflib graph."""

import re
from urllib.parse import quote

from rdflib import OWL, RDF, RDFS, Graph, Literal, Namespace, URIRef

from mlasie.discourse.model import Discourse
from mlasie.discourse.vocabulary import ADDRESSES, ONTOLOGY, TEXT

ML = Namespace(ONTOLOGY)
# Not escaped with %, since rdflib may cut a name in the middle of such an escape to make a prefix of it.
NOT_IN_NAME = re.compile("[^-0-9A-Z_a-zÀ-ÖØ-öø-ʯЀ-ҁ]")


def text_namespace(document_id: object) -> Namespace:
    """An id may be a number, or hold any character."""
    return Namespace(f"{TEXT}{quote(str(document_id), safe='', errors='backslashreplace')}#")


def name(word: str) -> URIRef:
    """A preposition that no lexicon maps is a relation too, and may hold any character."""
    return ML[NOT_IN_NAME.sub(lambda odd: f"_u{ord(odd[0]):04X}", word.replace(" ", "_"))]


def as_graph(discourse: Discourse, document_id: str) -> Graph:
    """What a node inherits is written out, so that a query needs no reasoner and sees what a rule sees."""
    own = text_namespace(document_id)
    graph = Graph(bind_namespaces="core")
    graph.bind("", ML)
    graph.bind("text", own)
    for node in discourse.nodes:
        subject = own[node.id]
        for concept in node.concept.ancestors:
            graph.add((subject, RDF.type, ML[concept]))
        if node.index:
            graph.add((subject, RDFS.label, Literal(node.index.name.text if node.index.name else node.index.head.form)))
        for attribute, value in {**node.concept.attributes, **node.attributes}.items():
            graph.add((subject, name(attribute), Literal(value)))
        for scheme in ADDRESSES.keys() & node.attributes.keys():
            graph.add((subject, OWL.sameAs, URIRef(ADDRESSES[scheme] + quote(str(node.attributes[scheme])))))
        for relation, others in node.links.items():
            for other in others:
                graph.add((subject, name(relation), own[other.id]))
    for used in discourse.by_concept:
        for concept in used.ancestors:
            for parent in discourse.ontology.declared[concept]["parents"]:
                graph.add((ML[concept], RDFS.subClassOf, ML[parent]))
    return graph
