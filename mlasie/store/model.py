"""What a store gives back."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

Json = dict[str, Any]


@dataclass(frozen=True)
class Entity:
    """One person, organization, place or other named thing, in all documents and languages."""

    id: str
    name: str = field(compare=False)
    kind: str = field(compare=False)  # person, organization, place or thing
    concept: str = field(compare=False, repr=False)  # of the ontology: company, city
    aliases: tuple[str, ...] = field(compare=False, repr=False)  # all its other names
    labels: Mapping[str, str] = field(compare=False, repr=False)  # by language, where that is not `name`
    documents: int = field(compare=False, repr=False)
    country: str | None = field(compare=False, repr=False)
    ids: tuple[str, ...] = field(compare=False, repr=False)  # from a pack: "wikidata:Q4115189"

    def __str__(self) -> str:
        return self.name

    def name_in(self, lang: str) -> str:
        return self.labels.get(lang, self.name)

    def to_json(self) -> Json:
        return vars(self) | {"aliases": list(self.aliases), "labels": dict(self.labels), "ids": list(self.ids)}


Value = Entity | str | int | float | bool  # a date is an ISO string


@dataclass(frozen=True)
class StoredDocument:
    id: str
    graph: str  # two documents may have one id, but never one graph
    lang: str
    date: str | None
    headline: str | None
    publisher: str | None
    addresses: tuple[str, ...]  # where it was read

    def to_json(self) -> Json:
        return vars(self) | {"addresses": list(self.addresses)}


@dataclass(frozen=True)
class Source:
    """One document's statement of a fact or an event."""

    document: StoredDocument
    sentence: str
    start: int
    end: int
    confidence: float
    by_coreference: bool
    values: Mapping[str, str | int | float | bool]  # each slot as this document has it, an entity by its name
    written: Mapping[str, str]  # each slot as it stands in the text: a fact's `subject_text` and `object_text`
    story: int  # the sources of one claim that share this number are copies of one story

    def to_json(self) -> Json:
        about = {"document": self.document.id, "lang": self.document.lang, "date": self.document.date}
        said = {name: getattr(self, name) for name in ("sentence", "start", "end", "confidence", "by_coreference")}
        texts = {f"{slot}_text": text for slot, text in self.written.items() if text != str(self.values[slot])}
        return about | said | texts | {"story": self.story}


@dataclass(frozen=True)
class Claim:
    """A fact or an event, merged from every document that states it."""

    id: str
    table: str = field(compare=False)  # the relation, or the template's name
    slots: Mapping[str, Value] = field(compare=False)  # only those that are filled
    senses: Mapping[str, frozenset[str]] = field(compare=False, repr=False)  # of a post: {"chief_executive"}
    confidence: float = field(compare=False, repr=False)  # its surest source's
    documents: int = field(compare=False, repr=False)
    independent: int = field(compare=False, repr=False)  # its sources, with the copies of a story counted once
    read_sources: Callable[[], list[Source]] = field(compare=False, repr=False)

    @cached_property
    def sources(self) -> list[Source]:
        """The surest first. They are read when they are first asked for, so the store must still be open."""
        return self.read_sources()

    def support(self) -> Json:
        entities = {slot: value.id for slot, value in self.slots.items() if isinstance(value, Entity)}
        counts = {name: getattr(self, name) for name in ("confidence", "documents", "independent")}
        return {"entities": entities, **counts, "sources": [source.to_json() for source in self.sources]}

    def to_json(self) -> Json:
        slots = {slot: shown(value) for slot, value in self.slots.items()}
        return {"id": self.id, "template": self.table, "slots": slots, **self.support()}


class Event(Claim):
    """A template's record: a succession, an acquisition, a quotation, or one of a pack's."""

    @property
    def template(self) -> str:
        return self.table


class Fact(Claim):
    @property
    def relation(self) -> str:
        return self.table

    @property
    def subject(self) -> Value:
        return self.slots["subject"]

    @property
    def object(self) -> Value:
        return self.slots["object"]

    @property
    def qualifiers(self) -> dict[str, Value]:
        return {slot: value for slot, value in self.slots.items() if slot not in ("subject", "object")}

    def to_json(self) -> Json:
        stated = {"relation": self.relation, "subject": shown(self.subject), "object": shown(self.object)}
        qualifiers = {slot: shown(value) for slot, value in self.qualifiers.items()}
        return {"id": self.id, **stated, "qualifiers": qualifiers, **self.support()}


def shown(value: Value | None) -> Any:
    return value.name if isinstance(value, Entity) else value
