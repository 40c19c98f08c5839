"""One version of a store, read into the classes of model.py."""

from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from pyoxigraph import NamedNode

from mlasie.store import vocabulary as v
from mlasie.store.claims import copy_numbers
from mlasie.store.folder import Folder, stamp
from mlasie.store.model import Claim, Entity, Event, Fact, Source, StoredDocument, Value
from mlasie.store.quads import Properties, about, graph_of, objects, properties
from mlasie.store.statements import Statement, fact_order, family, senses_in, shape_of, value_of
from mlasie.store.vocabulary import PREFIXES, plain_value, prefixed, term

KINDS = {term(name): kind for kind, name in v.CLASSES.items()}
REMEMBERED = 5_000  # entities, and documents


def node_of(id: str) -> NamedNode:
    prefix, _, local = id.partition(":")
    return NamedNode(PREFIXES[prefix] + local)


class Snapshot:
    def __init__(self, path: str | Path) -> None:
        self.folder = Folder(path)
        with self.folder.reporting("read"):
            self.db, version, self.lock = self.folder.snapshot()
            self.stamp = stamp(version)
        self.entity = lru_cache(REMEMBERED)(self.read_entity)
        self.source = lru_cache(REMEMBERED)(self.read_source)

    def read_entity(self, node: NamedNode) -> Entity:
        said = properties(about(self.db, node))
        return Entity(
            prefixed(node.value),
            value_of(said, "schema:name"),
            KINDS[said["rdf:type"][0]],
            value_of(said, ":concept"),
            tuple(sorted(alias.value for alias in said["schema:alternateName"])),
            dict(sorted((label.language, label.value) for label in said["skos:prefLabel"])),
            value_of(said, ":documents"),
            value_of(said, ":country"),
            tuple(sorted(id.value for id in said["schema:identifier"])),
        )

    def read_source(self, graph: NamedNode) -> tuple[StoredDocument, Properties]:
        said = properties(about(self.db, graph, graph))
        about_it = ("schema:inLanguage", "schema:datePublished", "schema:headline", "schema:creditText")
        lang, date, headline, publisher = (value_of(said, name) for name in about_it)
        addresses = tuple(sorted(address.value for address in said["prov:atLocation"]))
        id = value_of(said, "schema:identifier")
        return StoredDocument(id, prefixed(graph.value), lang, date, headline, publisher, addresses), said

    def value(self, found: Any) -> Value:
        return self.entity(found) if isinstance(found, NamedNode) else plain_value(found)

    def claim(self, node: NamedNode) -> Claim:
        said = properties(about(self.db, node))
        values, statements = family(said, "slot:"), sorted(said["prov:wasDerivedFrom"], key=lambda node: node.value)
        if is_fact := ":relation" in said:
            order = fact_order(values)
        else:
            shape = objects(self.db, statements[0], v.SHAPE, graph_of(statements[0]))[0]
            order = list(dict.fromkeys([*shape_of(shape.value)["slots"], *sorted(values)]))
        return (Fact if is_fact else Event)(
            prefixed(node.value),
            value_of(said, ":relation" if is_fact else ":template"),
            {slot: self.value(values[slot][0]) for slot in order if slot in values},
            senses_in(said),
            float(value_of(said, ":confidence")),
            value_of(said, ":documents"),
            value_of(said, ":independent"),
            partial(self.sources, statements),
        )

    def sources(self, nodes: list[NamedNode]) -> list[Source]:
        statements = sorted((Statement(self.db, node) for node in nodes), key=lambda said: said.doubt)
        copies = copy_numbers([(self.source(said.graph)[1], said[":sentence"]) for said in statements])
        numbers = {copy: number for number, copy in enumerate(dict.fromkeys(copies), 1)}
        return [self.cited(statement, numbers[copy]) for statement, copy in zip(statements, copies, strict=True)]

    def cited(self, statement: Statement, story: int) -> Source:
        graph = statement.graph
        values = {
            slot: plain_value(objects(self.db, value, v.NAME, graph)[0] if isinstance(value, NamedNode) else value)
            for slot, value in sorted(statement.slots.items())
        }
        written = {slot: statement[f"written:{slot}"] or str(value) for slot, value in values.items()}
        sentence, start, end, confidence = (statement[name] for name in (":sentence", ":start", ":end", ":confidence"))
        is_inferred = bool(statement[":byCoreference"])
        return Source(
            self.source(graph)[0], sentence, start, end, float(confidence), is_inferred, values, written, story
        )
