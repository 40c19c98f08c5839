"""The discourse model as RDF triples of plain values, for any library or writer to take."""

import re
from collections.abc import Iterator
from functools import lru_cache
from urllib.parse import quote

from mlasie.discourse.model import Discourse
from mlasie.discourse.ontology import Value
from mlasie.discourse.vocabulary import ADDRESSES, ONTOLOGY, TEXT

RDFS, OWL = "http://www.w3.org/2000/01/rdf-schema#", "http://www.w3.org/2002/07/owl#"
TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
# Not escaped with %, since rdflib may cut a name in the middle of such an escape to make a prefix of it.
NOT_IN_NAME = re.compile("[^-0-9A-Z_a-zÀ-ÖØ-öø-ʯЀ-ҁ]")


class Iri(str):
    """An object that is a resource. Any other is a literal."""

    __slots__ = ()


def text_namespace(document_id: object) -> str:
    """An id may be a number, or hold any character."""
    return f"{TEXT}{quote(str(document_id), safe='', errors='backslashreplace')}#"


@lru_cache(1000)
def name(word: str) -> str:
    """A preposition that no lexicon maps is a relation too, and may hold any character."""
    return ONTOLOGY + NOT_IN_NAME.sub(lambda odd: f"_u{ord(odd[0]):04X}", word.replace(" ", "_"))


def triples(discourse: Discourse, document_id: object) -> Iterator[tuple[str, str, Iri | Value]]:
    """Subject by subject. What a node inherits is written out, so a query needs no reasoner to see what a rule sees."""
    own = text_namespace(document_id)
    for node in discourse.nodes:
        subject = own + node.id
        for concept in node.concept.ancestors:
            yield subject, TYPE, Iri(ONTOLOGY + concept)
        if node.index:
            yield subject, f"{RDFS}label", node.index.name.text if node.index.name else node.index.head.form
        for attribute, value in {**node.concept.attributes, **node.attributes}.items():
            yield subject, name(attribute), value
            if attribute in ADDRESSES and attribute in node.attributes:
                yield subject, f"{OWL}sameAs", Iri(ADDRESSES[attribute] + quote(str(value)))
        for relation, others in node.links.items():
            for other in others:
                yield subject, name(relation), Iri(own + other.id)
    for concept in sorted({concept for used in discourse.by_concept for concept in used.ancestors}):
        for parent in discourse.ontology.declared[concept]["parents"]:
            yield ONTOLOGY + concept, f"{RDFS}subClassOf", Iri(ONTOLOGY + parent)
