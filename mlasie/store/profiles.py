"""What one document knows of a named entity that bears on who or what it is."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import TYPE_CHECKING, Any

from mlasie.coreference.resolution import outside_ids
from mlasie.lexical.normalise import one_line
from mlasie.results.wording import Wording
from mlasie.store.naming import Naming, words
from mlasie.store.vocabulary import ISO_DATE, canonical

if TYPE_CHECKING:
    from mlasie.coreference.entities import Entity
    from mlasie.discourse.ontology import Concept
    from mlasie.document import Document
    from mlasie.parsing.qlf import Name

KINDS = {"person": "person", "location": "place", "organization": "organization"}  # by concept; the rest are things
UNNAMED = ("time_expression", "measure", "office", "set")  # the name grammar finds them too
AREAS = ("country", "province", "region")
DATES = {"date_of_birth": "born", "date_of_death": "died"}
LONGEST = 200  # characters of a name
Json = Mapping[str, Any]


@dataclass
class Profile:
    kind: str
    concept: str
    lang: str
    name: str
    spelling: str  # what another name must have to be the same; empty for a surname alone
    aliases: list[str] = field(default_factory=list)
    acronyms: list[str] = field(default_factory=list)
    keys: list[str] = field(default_factory=list)  # only profiles that share one are ever compared
    traits: dict[str, Any] = field(default_factory=dict)  # what would tell a namesake apart: see identity.py
    ties: list[str] = field(default_factory=list)  # the keys of a person's organizations, or an organization's people

    def __str__(self) -> str:
        return canonical({name: value for name, value in vars(self).items() if value or name == "spelling"})

    @classmethod
    def read(cls, text: str) -> "Profile":
        return cls(**json.loads(text))


def profiles_of(document: "Document", records: Sequence[Json], date: str | None, naming: Naming) -> dict[str, Profile]:
    """By the entity's id. `records` are the document's facts and events."""
    wording = Wording(document.text, document.sentences)
    found = {e.id: p for e in document.resolved if (p := profile_of(e, document, wording, naming))}
    ties = defaultdict(set)
    for record in records:
        named = {slot: found[id] for slot, id in record["entities"].items() if id in found}
        if "relation" in record and "subject" in named:
            learn(named["subject"], record, named.get("object"), date)
        for one, other in permutations(named.values(), 2):
            if {one.kind, other.kind} == {"person", "organization"}:
                ties[id(one)].update(other.keys)
    for profile in found.values():
        profile.ties = sorted(ties[id(profile)])
        profile.keys = sorted({*profile.keys, *(f"{profile.kind[0]}={short}" for short in profile.acronyms)})
    cited = {id for record in records for id in record["entities"].values()}
    return {id: profile for id, profile in found.items() if profile.keys or id in cited}


def profile_of(entity: "Entity", document: "Document", wording: Wording, naming: Naming) -> Profile | None:
    node = document.node_of(entity)
    name = entity.fullest and entity.fullest.index.name
    if not name or name.type == "post" or any(map(node.concept.is_a, UNNAMED)):
        return None
    text = one_line(wording(node) or "")
    if len(text) > LONGEST or not any(map(str.isalpha, text)):
        return None
    kind = next((kind for concept, kind in KINDS.items() if node.concept.is_a(concept)), "thing")
    mentions = [m for m in entity.mentions if m.kind == "name" and m.index.name and m.index.name.type == name.type]
    # Words added to a name make it another than the gazetteer's, as they do in "МИД России".
    entry = name.entry if name.entry and len(words(text)) <= len(words(name.text)) else {}
    listed = [entry["name"], *entry.get("aliases", ())] if entry else []
    names = {one_line(m.index.name.text) for m in mentions if m.index.name} | set(listed)
    aliases = sorted(alias for alias in names if alias.casefold() != text.casefold() and len(alias) <= LONGEST)
    parts = naming.parts(name.in_order if kind == "person" else text, kind)
    core = naming.parts(entry["name"], kind) if entry else parts
    traits = {f"id:{scheme}": str(value) for scheme, value in outside_ids(entity).items()}
    traits |= {trait: value for trait, value in parts._asdict().items() if value and trait != "core"}
    profile = Profile(kind, node.concept.name, document.lang, text, core.spelling, aliases, traits=traits)
    if kind == "person":
        traits |= {"sex": entity.sex} if entity.sex else {}
        profile.spelling = "" if naming.is_partial(core) else core.spelling
    elif kind == "place":
        locate(profile, entry, [(m.index.name, m.sentence) for m in mentions], document, naming)
    else:
        profile.spelling = naming.standard(core.spelling, kind, None) if kind == "organization" else core.spelling
        profile.acronyms = sorted({word for alias in [text, *aliases] for word in acronym(alias)})
        home = node.first("home_country")
        if home and not node.concept.is_a("company"):  # each country has its own supreme court
            traits["country"] = home.attributes["country"]
    sounds = naming.sounds.keys(naming.significant(profile.spelling.split()))
    profile.keys = sorted(
        [f"{kind[:2]}:{key}" for key in sounds] + [f"{kind[:2]}:{t}:{traits[t]}" for t in traits if t.startswith("id:")]
    )
    return profile


def acronym(name: str) -> Iterator[str]:
    if len(found := words(name)) == 1 and sum(map(str.isupper, name)) >= max(2, len(found[0]) / 2):
        yield found[0]


def level_of(concept: "Concept") -> str | None:
    return next(filter(concept.is_a, (*AREAS, "city")), None)


def locate(
    profile: Profile, entry: Json, names: Sequence[tuple[Any, int]], document: "Document", naming: Naming
) -> None:
    """The gazetteer takes a name for its best-known bearer. "Paris, Texas" overrules it."""
    ontology = document.discourse.ontology
    level = level_of(ontology[entry["concept"]]) if entry else None
    country = entry.get("country")
    following = (area_after(name, document.sentences[sentence].names, document.text) for name, sentence in names)
    if level not in AREAS and (area := next(filter(None, following), None)):
        country = area["country"]
        if area["concept"] == "province":
            profile.traits["province"] = naming.standard(naming.parts(area["name"], "place").spelling, "place", country)
    profile.spelling = naming.standard(profile.spelling, "country" if level == "country" else "place", country)
    profile.traits |= {trait: value for trait, value in (("country", country), ("level", level)) if value}


def area_after(name: "Name", others: Sequence["Name"], text: str) -> Json | None:
    for other in others:
        is_next = 0 < other.start - name.end < 4 and text[name.end : other.start].strip() in (",", "(")
        if is_next and other.entry and other.entry["concept"] in AREAS and "country" in other.entry:
            return other.entry
    return None


def learn(subject: Profile, fact: Json, named: Profile | None, date: str | None) -> None:
    """The first fact of each kind is believed."""
    relation, value, traits = fact["relation"], fact["object"], subject.traits
    if relation in DATES and ISO_DATE.fullmatch(str(value)):
        traits.setdefault(DATES[relation], str(value))
    elif relation == "age" and isinstance(value, int | float):
        if ISO_DATE.fullmatch(when := str(fact.get("qualifiers", {}).get("date") or date)):
            traits.setdefault("aged", int(when[:4]) - int(value))
    elif relation == "place_of_birth" and named and named.kind == "place":
        if named.traits.get("level") not in AREAS:  # Leeds and England do not disagree
            traits.setdefault("birthplace", named.keys)
    elif relation == "abbreviation" and subject.kind != "person":
        subject.acronyms = sorted({*subject.acronyms, *acronym(str(value))})
        subject.aliases = sorted({*subject.aliases, one_line(str(value))} - {subject.name})
