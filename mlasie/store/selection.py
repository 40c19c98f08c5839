"""Which facts or events a user's options ask for."""

from collections.abc import Iterable, Iterator, Sequence

from pyoxigraph import NamedNode

from mlasie.discourse.ontology import Ontology
from mlasie.errors import UsageError
from mlasie.knowledge.folders import Folders
from mlasie.store import vocabulary as v
from mlasie.store.model import Claim, Entity
from mlasie.store.reader import NAMESAKES, Store


def select(
    store: Store,
    relations: Sequence[str] = (),
    templates: Sequence[str] = (),
    entity: str | None = None,
    **slots: str | None,
) -> Iterator[Claim]:
    """With neither relations nor templates, all facts. `entity` may be in any slot."""
    tables = [(v.RELATION, name) for name in dict.fromkeys(relations)]
    tables += [(v.TEMPLATE, name) for name in dict.fromkeys(templates)]
    for kind, name in tables:
        if not any(store.claims(kind, name, {})) and name not in (known := declared(kind == v.RELATION)):
            what = "relation" if kind == v.RELATION else "template"
            raise UsageError(f"there is no {what} '{name}'; choose from {', '.join(known)}")
    named: Iterable[Entity | None] = [None] if entity is None else store.find(entity, limit=NAMESAKES)
    chosen: Sequence[tuple[NamedNode, str | None]] = tables
    for kind, table in chosen or [(v.RELATION, None)]:
        claims = (claim for found in named for claim in store.claims(kind, table, slots, found))
        yield from claims if entity is None else dict.fromkeys(claims)


def declared(relations: bool) -> list[str]:
    """The built-in ones. A pack's is known once the store has a record of it."""
    ontology = Ontology(Folders())
    if relations:
        facts = (ontology[name].attributes for name in ontology.declared if ontology[name].is_a("fact"))
        return sorted({str(fact["relation"]) for fact in facts if "relation" in fact})
    return sorted({query["name"] for query in ontology.queries if query["kind"] == "Template"} - {"facts"})
