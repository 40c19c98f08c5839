"""What a worker answers about the store: pages of its tables and entities, and their sources."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import islice
from typing import Any, NamedTuple

from pyoxigraph import NamedNode

from mlasie.store import Claim, Entity, Fact, Source, Store
from mlasie.store import vocabulary as v
from mlasie.store.quads import objects
from mlasie.store.reader import NAMESAKES, ranked
from mlasie.workbench.catalogue import KINDS, Catalogue, Ranking, Table
from mlasie.workbench.refusal import Refusal

Json = dict[str, Any]
MATCHES = 100  # entities that are listed for a name
DOCUMENTS = 20  # that are listed for an entity


class Window(NamedTuple):
    offset: int
    limit: int

    def of(self, items: Sequence[Any] | Ranking, name: str, describe: Callable[[Any], Json]) -> Json:
        shown = islice(items, self.offset, self.offset + self.limit) if self.offset < len(items) else ()
        return {"count": len(items), "offset": self.offset, name: list(map(describe, shown))}


class Browser:
    def __init__(self, store: Store) -> None:
        self.store, self.snapshot, self.catalogue = store, store.snapshot, Catalogue(store)

    def counts(self) -> Json:
        catalogue = self.catalogue
        return {"documents": catalogue.documents, "entities": catalogue.kinds, "tables": listed(catalogue.tables)}

    def facts(self, table: Table, entity: str | None, window: Window) -> Json:
        if entity is None:
            return window.of(self.catalogue.claims(table), "rows", lambda node: row(self.snapshot.claim(node)))
        named = self.store.find(entity, limit=NAMESAKES)
        claims = {claim for one in named for claim in self.store.claims(KINDS[table.kind], table.name, {}, one)}
        return window.of(ranked(claims), "rows", row) | {"entities": [one.to_json() for one in named]}

    def fact(self, id: str, window: Window) -> Json:
        node = v.node_named("fact", id) or v.node_named("event", id)
        if not node or not objects(self.store.db, node, v.DERIVED_FROM):
            raise Refusal(404, f"the store has no fact or event '{id}'")
        claim = self.snapshot.claim(node)
        return row(claim) | window.of(claim.sources, "sources", citation)

    def entities(self, name: str | None, kind: str | None, window: Window) -> Json:
        if name:
            return window.of(self.store.matches(name, kind, MATCHES), "entities", lambda match: match.entity.to_json())
        return window.of(self.catalogue.entities(kind), "entities", self.described)

    def described(self, node: NamedNode) -> Json:
        return self.snapshot.entity(node).to_json()

    def entity(self, id: str) -> Json:
        if not (entity := self.store.entity(id)):
            raise Refusal(404, f"the store has no entity '{id}'")
        tenures = self.store.career(entity) if entity.kind == "person" else self.store.holders(entity)
        documents = sorted(self.store.documents(entity), key=lambda one: (one.date or "", one.graph), reverse=True)
        return entity.to_json() | {
            "tables": listed(Counter(map(table_of, self.store.about(entity)))),
            "career": [without_sources(tenure.to_json()) | {"claims": ids(tenure.claims)} for tenure in tenures],
            "latest": [document.to_json() for document in documents[:DOCUMENTS]],
        }


def listed(tables: Counter[Table]) -> list[Json]:
    return [table._asdict() | {"count": count} for table, count in sorted(tables.items())]


def table_of(claim: Claim) -> Table:
    return Table("relation" if isinstance(claim, Fact) else "template", claim.table)


def ids(claims: Sequence[Claim]) -> list[str]:
    return [claim.id for claim in claims]


def without_sources(record: Json) -> Json:
    return {name: value for name, value in record.items() if name != "sources"}


def row(claim: Claim) -> Json:
    """Without its sources, of which there may be thousands."""
    entities = {slot: value for slot, value in claim.slots.items() if isinstance(value, Entity)}
    return {
        "id": claim.id,
        table_of(claim).kind: claim.table,
        "slots": {**claim.slots, **{slot: entity.name for slot, entity in entities.items()}},
        "entities": {slot: entity.id for slot, entity in entities.items()},
        **{name: getattr(claim, name) for name in ("confidence", "documents", "independent")},
    }


def citation(source: Source) -> Json:
    """As the command line gives it, with what a reader needs of its document."""
    about = {name: getattr(source.document, name) for name in ("graph", "headline", "publisher")}
    return source.to_json() | about | {"written": dict(source.written)}
