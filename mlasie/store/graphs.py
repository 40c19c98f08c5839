"""A document's own graph: its source, the entities it names, and each thing it states with the sentence."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Quad

from mlasie.lexical.normalise import one_line
from mlasie.store import vocabulary as v
from mlasie.store.copies import fingerprint
from mlasie.store.naming import Naming
from mlasie.store.profiles import Profile, profiles_of
from mlasie.store.quads import Pairs
from mlasie.store.titles import senses
from mlasie.store.vocabulary import ISO_DATE, PREFIXES, canonical, digest, literal, term

if TYPE_CHECKING:
    from mlasie.document import Document

Json = Mapping[str, Any]
NOT_SLOTS = ("start", "end", "confidence", "entities")
ABOUT = {"headline": "schema:headline", "source": "schema:creditText"}  # from a document's `meta`


def id_text(id: object) -> str:
    """An id may be a number, or come from a file's name that is not Unicode."""
    return str(id).encode(errors="backslashreplace").decode()


def story_date(meta: Json) -> str | None:
    found = ISO_DATE.match(str(meta.get("date")))
    return found[0] if found else None


def graph_name(id: object, text: str, date: str | None) -> NamedNode:
    """By content too, since two stories may have one id; and not by the file's path, since files move."""
    return NamedNode(f"{PREFIXES['document']}{quote(id_text(id), safe='')}:{digest(text, date, size=6)}")


def graph_quads(document: "Document", date: str | None, naming: Naming) -> list[Quad]:
    graph = graph_name(document.id, document.text, date)
    declared = {data["name"]: data for data in document.discourse.ontology.queries if data["kind"] == "Template"}
    events = [(name, record) for name, found in document.templates.items() for record in found]
    date = str(document.discourse.text.get("iso") or "") or date  # a dateline's, if none was stated
    profiles = profiles_of(document, [*document.facts, *(record for _, record in events)], date, naming)
    writer = Statements(document, graph, profiles, naming)
    nodes: dict[NamedNode, Pairs] = {graph: source_pairs(document, date)}
    nodes |= {part(graph, id): entity_pairs(profile) for id, profile in profiles.items()}
    nodes |= {part(graph, f"f{n}"): writer.fact(fact) for n, fact in enumerate(document.facts, 1)}
    nodes |= {part(graph, f"e{n}"): writer.event(declared[name], record) for n, (name, record) in enumerate(events, 1)}
    return [Quad(node, predicate, value, graph) for node, pairs in nodes.items() for predicate, value in pairs]


def part(graph: NamedNode, name: str) -> NamedNode:
    return NamedNode(f"{graph.value}#{name}")


def source_pairs(document: "Document", date: str | None) -> Pairs:
    yield v.TYPE, term("schema:Article")
    yield term(":format"), Literal(v.FORMAT)
    yield v.IDENTIFIER, Literal(id_text(document.id))
    yield term("schema:inLanguage"), Literal(document.lang)
    yield term("index:fingerprint"), Literal(fingerprint(document.text))
    if date:
        yield term("schema:datePublished"), literal(date)
    for field, predicate in ABOUT.items():
        if isinstance(value := document.meta.get(field), str) and value:
            yield term(predicate), Literal(one_line(value))


def entity_pairs(profile: Profile) -> Pairs:
    yield v.NAME, Literal(profile.name)
    yield v.PROFILE, Literal(str(profile))
    yield from ((v.ALIAS, Literal(alias)) for alias in profile.aliases)
    yield from ((v.BLOCK, Literal(key)) for key in profile.keys)


class Statements:
    def __init__(self, document: "Document", graph: NamedNode, profiles: Mapping[str, Profile], naming: Naming) -> None:
        self.document, self.graph, self.profiles, self.naming = document, graph, profiles, naming

    def fact(self, fact: Json) -> Pairs:
        slots = {"subject": fact["subject"], "object": fact["object"], **fact.get("qualifiers", {})}
        yield v.RELATION, Literal(fact["relation"])
        yield term(":byCoreference"), Literal(bool(fact.get("by_coreference")))
        for slot in ("subject", "object"):
            if (written := one_line(fact.get(f"{slot}_text") or "")) not in ("", str(fact[slot])):
                yield term(f"written:{slot}"), Literal(written)
        yield from self.statement(fact, slots, {"object"} if fact["relation"] == "position" else set())

    def event(self, template: Json, record: Json) -> Pairs:
        slots = {slot: value for slot, value in record.items() if slot not in NOT_SLOTS}
        defaults = {slot: found["default"] for slot, found in template["slots"].items() if "default" in found}
        yield v.TEMPLATE, Literal(template["name"])
        shape = {"slots": list(slots), "key": template["key"] or list(slots), "defaults": defaults}
        yield v.SHAPE, Literal(canonical(shape))
        yield from self.statement(record, slots, {"post"})

    def statement(self, record: Json, slots: Json, posts: set[str]) -> Pairs:
        start, end = record["start"], record["end"]
        yield term(":sentence"), Literal(one_line(self.document.text[start:end]))
        yield term(":start"), Literal(start)
        yield term(":end"), Literal(end)
        yield term(":confidence"), literal(float(record["confidence"]))
        named: dict[str, Any] = {}
        for slot, value in slots.items():
            value = one_line(value) if isinstance(value, str) else value
            if value is None or value == "":
                continue
            id = record["entities"].get(slot)
            profile = self.profiles.get(id)
            # A post corefers with its holder, yet is only words.
            if profile and value in (profile.name, *profile.aliases) and named.setdefault(id, value) == value:
                yield term(f"slot:{slot}"), part(self.graph, id)
                continue
            yield term(f"slot:{slot}"), literal(value)
            if slot in posts:
                for sense in senses(self.naming, str(value), self.document.lang):
                    yield term(f"sense:{slot}"), NamedNode(PREFIXES["title"] + quote(sense, safe="+"))
