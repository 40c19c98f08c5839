"""The store's RDF terms, and Python values as literals. docs/store.md explains each term."""

import contextlib
import hashlib
import json
import re
from decimal import Decimal
from functools import cache
from typing import Any

from pyoxigraph import DefaultGraph, Literal, NamedNode

from mlasie.discourse.vocabulary import ONTOLOGY

FORMAT = 1  # of a store's folder and of each document's graph
PREFIXES = {
    "": ONTOLOGY,
    "slot": "urn:mlasie:slot#",
    "written": "urn:mlasie:written#",
    "sense": "urn:mlasie:sense#",
    "index": "urn:mlasie:index#",
    "entity": "urn:mlasie:entity:",
    "fact": "urn:mlasie:fact:",
    "event": "urn:mlasie:event:",
    "document": "urn:mlasie:document:",
    "title": "urn:mlasie:title:",
    "schema": "https://schema.org/",
    "org": "http://www.w3.org/ns/org#",
    "prov": "http://www.w3.org/ns/prov#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
MERGED = DefaultGraph()  # what the documents say together; each has a named graph for what it says alone


@cache
def term(name: str) -> NamedNode:
    prefix, _, local = name.partition(":")
    return NamedNode(PREFIXES[prefix] + local)


def node_named(prefix: str, name: str) -> NamedNode | None:
    """What a user means by a name with that prefix, or by the whole IRI. None if it is neither."""
    for start in (f"{prefix}:", PREFIXES[prefix]):
        with contextlib.suppress(ValueError):
            if name.startswith(start):
                return NamedNode(PREFIXES[prefix] + name.removeprefix(start))
    return None


def prefixed(iri: str) -> str:
    """With its prefix if it has one, as `term` takes it."""
    return next((f"{p}:{iri[len(start) :]}" for p, start in PREFIXES.items() if iri.startswith(start)), f"<{iri}>")


TYPE, NAME, ALIAS = term("rdf:type"), term("schema:name"), term("schema:alternateName")
SAME_ENTITY, DERIVED_FROM = term("prov:specializationOf"), term("prov:wasDerivedFrom")
IDENTIFIER, ADDRESS = term("schema:identifier"), term("prov:atLocation")
RELATION, TEMPLATE = term(":relation"), term(":template")
# What the store keeps for its own look-ups.
PROFILE, BLOCK, SHAPE = term("index:profile"), term("index:block"), term("index:shape")
KEY, WORD, GROUP, DIGEST = term("index:key"), term("index:word"), term("index:group"), term("index:digest")
# All that is said of an entity, but for its facts.
DESCRIBING = {TYPE, NAME, ALIAS, IDENTIFIER, KEY} | {
    term(name) for name in (":concept", ":country", ":documents", "skos:prefLabel", "owl:sameAs")
}

CLASSES = {
    "person": "schema:Person",
    "organization": "schema:Organization",
    "place": "schema:Place",
    "thing": "schema:Thing",
}
SCHEMA_PROPERTIES = {
    "date_of_birth": "schema:birthDate",
    "date_of_death": "schema:deathDate",
    "place_of_birth": "schema:birthPlace",
    "place_of_death": "schema:deathPlace",
    "position": "schema:jobTitle",
    "employer": "schema:worksFor",
    "award": "schema:award",
    "founder": "schema:founder",
    "date_founded": "schema:foundingDate",
    "headquarters": "schema:location",
}
ISO_DATE = re.compile(r"[0-9]{4}(-(0[1-9]|1[0-2])(-[0-3][0-9])?)?")
DATE_TYPES = {4: "xsd:gYear", 7: "xsd:gYearMonth", 10: "xsd:date"}
DATES = set(map(term, DATE_TYPES.values()))
READERS = {"xsd:integer": int, "xsd:decimal": float, "xsd:boolean": "true".__eq__}
PYTHON_TYPES = {term(datatype).value: read for datatype, read in READERS.items()}

Plain = str | int | float | bool


def literal(value: Plain) -> Literal:
    """An ISO date is typed, so that SPARQL can compare it."""
    if isinstance(value, float):
        return Literal(f"{Decimal(repr(value)):f}", datatype=term("xsd:decimal"))
    if isinstance(value, str) and ISO_DATE.fullmatch(value):
        return Literal(value, datatype=term(DATE_TYPES[len(value)]))
    return Literal(value)


def is_date(value: NamedNode | Literal) -> bool:
    return isinstance(value, Literal) and value.datatype in DATES and bool(ISO_DATE.fullmatch(value.value))


def plain_value(value: Literal) -> Plain:
    read: Any = PYTHON_TYPES.get(value.datatype.value, str)
    return read(value.value)


def canonical(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, sort_keys=True, separators=(",", ":"))


def digest(*values: object, size: int = 8) -> str:
    return hashlib.blake2b(json.dumps(values, sort_keys=True).encode(), digest_size=size).hexdigest()
