"""What one document knows of a named entity that bears on who or what it is."""

import json
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations
from typing import TYPE_CHECKING, Any

from mlasie.coreference.entities import outside_ids
from mlasie.discourse.abbreviations import shortens
from mlasie.lexical.normalise import one_line
from mlasie.results.wording import Wording
from mlasie.store.naming import Naming, words
from mlasie.store.places import AREAS, located
from mlasie.store.vocabulary import ISO_DATE, canonical

if TYPE_CHECKING:
    from mlasie.coreference.entities import Entity
    from mlasie.document import Document

KINDS = {"person": "person", "location": "place", "organization": "organization"}  # by concept; the rest are things
UNNAMED = ("time_expression", "measure", "office", "set")  # the name grammar finds them too
NATIONAL = ("government", "legislature", "court", "agency", "military", "party")  # each country has its own senate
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
        profile.keys = sorted({*profile.keys, *(f"{profile.kind[:2]}={short}" for short in profile.acronyms)})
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
    used = (one_line(m.index.name.text) for m in mentions if m.index.name)
    names = {alias for alias in used if resembles(alias, text)} | set(listed)
    aliases = sorted(alias for alias in names if alias.casefold() != text.casefold() and len(alias) <= LONGEST)
    parts = naming.parts(name.in_order if kind == "person" else text, kind)
    core = naming.parts(entry["name"], kind) if entry else parts
    traits = {f"id:{scheme}": str(value) for scheme, value in outside_ids(entity).items()}
    traits |= {trait: value for trait, value in parts._asdict().items() if value and trait != "core"}
    profile = Profile(kind, node.concept.name, document.lang, text, core.spelling, aliases, traits=traits)
    if kind == "person":
        traits.update(("sex", m.sex) for m in mentions if m.sex)  # by an honorific: a pronoun is too often another's
        profile.spelling = "" if naming.is_partial(core) else core.spelling
    elif kind == "place":
        profile.spelling, whereabouts = located(core.spelling, entry, mentions, document, naming)
        traits |= whereabouts
    else:
        profile.spelling = naming.standard(core.spelling, kind, None) if kind == "organization" else core.spelling
        profile.acronyms = acronyms([text, *aliases], core.core)
        traits.update([("listed", "yes")] if entry else [])
        home = node.first("home_country")
        if home and any(map(node.concept.is_a, NATIONAL)) and profile.spelling not in naming.standards:
            traits["home"] = naming.standard(naming.parts(str(home.get("country")), "place").spelling, "country", None)
    sounds = naming.sounds.keys(naming.significant(profile.spelling.split()))
    profile.keys = sorted(
        [f"{kind[:2]}:{key}" for key in sounds] + [f"{kind[:2]}:{t}:{traits[t]}" for t in traits if t.startswith("id:")]
    )
    return profile


def resembles(alias: str, name: str) -> bool:
    """It shares a word with the name, or is made of its letters. Any other is likelier a fault of coreference."""
    short, long = sorted((words(alias), words(name)), key=lambda found: len("".join(found)))
    letters, whole = "".join(short), "".join(long)
    return not set(short).isdisjoint(long) or shortens(letters, whole)


def acronyms(names: Iterable[str], core: Sequence[str]) -> list[str]:
    """Not a plural, nor one word of the name, as NBC is of NBC News."""
    found = (words(name) for name in names if name[-1] != "s" and sum(map(str.isupper, name)) >= max(2, len(name) / 2))
    return sorted({own[0] for own in found if len(own) == 1 and (len(core) == 1 or own[0] not in core)})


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
    elif relation == "abbreviation" and subject.kind != "person" and resembles(str(value), subject.name):
        subject.acronyms = sorted({*subject.acronyms, *acronyms([str(value)], subject.spelling.split())})
        subject.aliases = sorted({*subject.aliases, one_line(str(value))} - {subject.name})
