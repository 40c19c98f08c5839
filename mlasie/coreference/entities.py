"""Entities, and the one merge through which every link goes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from mlasie.coreference.mentions import Mention
from mlasie.discourse.ontology import Concept


@dataclass(slots=True, eq=False)
class Entity:
    """Mentions of one thing, with their attributes merged."""

    mentions: list[Mention]
    last: Mention
    concepts: dict[Concept, None]
    keys: set[str]
    sex: str | None
    likely_sex: str | None
    animate: str | None
    number: str | None
    fullest: Mention | None  # of its names
    noun: Mention | None  # its latest mention that is no pronoun
    id: str = ""
    members: Sequence[Mention] = ()  # the split antecedents of a plural pronoun

    @classmethod
    def of(cls, mention: Mention) -> "Entity":
        m, full = mention, mention.kind != "pronoun"
        concepts, keys = ({m.concept: None}, {m.key}) if full else ({}, set())
        return cls(
            [m], m, concepts, keys, m.sex, m.likely_sex, m.animate, m.number, m if m.name else None, m if full else None
        )

    def is_a(self, name: str) -> bool:
        for concept in self.concepts:  # noqa: SIM110 (a generator takes three times as long, and this is asked often)
            if name in concept.ancestors:
                return True
        return False

    def absorb(self, other: "Entity") -> None:
        for mention in other.mentions:
            mention.entity = self
        self.mentions += other.mentions
        self.concepts |= other.concepts
        self.keys |= other.keys
        self.sex, self.likely_sex = self.sex or other.sex, self.likely_sex or other.likely_sex
        self.animate = self.animate or other.animate
        # A noun says whether a thing is one or many; "they" may stand for one company.
        self.number = (self.number or other.number) if self.noun or not other.noun else (other.number or self.number)
        if other.last.order > self.last.order:
            self.last = other.last
        if other.noun and (not self.noun or other.noun.order > self.noun.order):
            self.noun = other.noun
        if other.fullest and (not self.fullest or fullness(other.fullest) > fullness(self.fullest)):
            self.fullest = other.fullest


def outside_ids(entity: Entity) -> dict[str, str]:
    """What a gazetteer calls it elsewhere, by kind of id: wikidata, lei. The first name that has one is believed."""
    names = (mention.index.name for mention in entity.mentions if mention.kind == "name") if entity.fullest else ()
    return next((dict(name.entry["ids"]) for name in names if name and name.entry and "ids" in name.entry), {})


def order(mention: Mention) -> int:
    return mention.order


def fullness(mention: Mention) -> tuple[int, bool, int]:
    name = mention.index.name
    words = len(mention.name)
    if (
        mention.in_headline
    ):  # it is hard to parse, so its name beats only a single word, and needs a given name or three
        words = min(words - (not mention.likely_sex), 2)
    return words, not mention.in_headline, name.end - name.start if name else 0


class Candidate(NamedTuple):
    mention: Mention
    score: float
    objection: str | None = None


class Link(NamedTuple):
    """Why a mention joined an entity."""

    antecedent: Mention
    stage: str
    rule: str
    score: float
    runners_up: Sequence[Candidate] = ()
    registers: Mapping[str, Sequence[Mention]] | None = None


@dataclass
class Chains:
    mentions: list[Mention]
    links: dict[Mention, Link] = field(default_factory=dict)
    # For a mention that joined nothing: the candidates that were weighed, and the registers at that point.
    passed_over: dict[Mention, tuple[Sequence[Candidate], Mapping[str, Sequence[Mention]]]] = field(
        default_factory=dict
    )

    def __post_init__(self) -> None:
        for mention in self.mentions:
            mention.entity = Entity.of(mention)

    def merge(self, mention: Mention, link: Link) -> None:
        one, other = link.antecedent.entity, mention.entity
        self.links.setdefault(mention, link)
        if one is not other:
            larger, smaller = (one, other) if len(one.mentions) >= len(other.mentions) else (other, one)
            larger.absorb(smaller)

    def entities(self) -> list[Entity]:
        """In order of first mention."""
        entities = list(dict.fromkeys(mention.entity for mention in self.mentions))
        for entity in entities:
            entity.mentions.sort(key=order)
        return entities
