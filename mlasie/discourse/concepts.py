"""The lexeme-to-concept step, after which the source language is left behind."""

import re

from mlasie.discourse.ontology import Concept, Ontology
from mlasie.lexical.compounds import split_compound
from mlasie.lexical.lexicon import Lexicon
from mlasie.parsing.consistency import PROPER
from mlasie.parsing.qlf import Index, Name

SECTIONS = {"nominal": "nouns", "event": "verbs", "property": "adjectives"}
# As in the paper, an unknown word goes directly under the top of its branch.
UNKNOWN = {"nominal": "object", "event": "event", "property": "property", "pronoun": "thing", "number": "quantity"}
ANY_OBJECT = "_"  # in a lexeme: "elect _ to" is an appointment, where "elect to" is a decision
NAME_TYPES = {"other": "object", "time": "clock_time", "post": "official"}


class ConceptMapper:
    def __init__(self, lexicon: Lexicon, ontology: Ontology) -> None:
        self.lexicon, self.ontology = lexicon, ontology
        self.nationalities = lexicon.table("nationalities")
        self.links = lexicon.sections.get("compound_links")
        self.patterns: dict[str, str] = lexicon.table("unlisted_adjectives")

    def __call__(self, index: Index) -> Concept:
        name = index.name
        if name and name.type != "post":
            return self.of_name(index)
        section = SECTIONS.get(index.kind)
        concept = self.look_up(index, section) if section else None
        if index.relation == "adj":  # a participle in an adjective's place: acting chairman
            concept = self.lexicon.lexemes["adjectives"].get(index.head.form.lower(), concept)
        if name and not (concept and (self.ontology[concept].is_a("post") or "former" in name.parts)):
            concept = NAME_TYPES["post"]
        if not concept and index.kind == "nominal" and index.head.features.get("Animacy") == "Anim":
            concept = "person"
        return self.ontology[concept or UNKNOWN.get(index.kind, "object")]

    def look_up(self, index: Index, section: str) -> str | None:
        lemma = index.predicate
        idioms = self.lexicon.idioms[section].get(lemma, [])
        if section == "nouns" and (form := index.head.form.lower()) != lemma:  # a feminine: représentante permanente
            idioms = self.lexicon.idioms[section].get(form, []) + idioms
        if "particle" in index.attributes and lemma != index.head.lemma:  # a separable verb, put together
            with_particle = self.lexicon.idioms[section].get(index.head.lemma, [])
            idioms = idioms + [idiom for idiom in with_particle if index.attributes["particle"].split()[-1] in idiom[0]]
        if idioms:
            near = words_near(index)
            for others, meaning in idioms:
                if near.issuperset(others):
                    return meaning
        table = self.lexicon.lexemes[section]
        if concept := table.get(lemma) or table.get(index.head.form.lower()):
            return concept
        if section == "adjectives":
            by_form = (concept for concept, pattern in self.patterns.items() if re.fullmatch(pattern, index.head.form))
            return "nationality" if lemma in self.nationalities else next(by_form, None)
        if head := index.attributes.get("compound_head"):
            return table[head]
        if "-" in lemma:  # co-founder, député-maire
            parts = lemma.split("-")
            return table.get(parts[-1]) or table.get(parts[0])
        return None

    def of_name(self, index: Index) -> Concept:
        """Its type, narrowed by the gazetteer or by a word in it: "Norbury Savings Bank" is a bank."""
        assert index.name
        name, ontology = index.name, self.ontology
        general = NAME_TYPES.get(name.type, name.type)
        # A seat of power stands for its government, whether or not the model took it for a place.
        if name.entry and (
            name.entry["certain"]
            or (name.entry["concept"], general) == ("government", "location")
            or ontology[name.entry["concept"]].is_a(general)
        ):
            return ontology[name.entry["concept"]]
        if name.type in PROPER and name.type != "person":
            if "legal" in name.parts:
                return ontology["company"]
            nouns = self.lexicon.lexemes["nouns"]
            for word in (name.words[-1], *name.words[:-1]) if len(name.words) > 1 else ():
                concept = nouns.get(word.plain.lower())
                if concept and ontology[concept].is_a(general) and general != "object":
                    return ontology["organization" if ontology[concept].is_a("board") else concept]
        return ontology[general if general in ontology.declared else "object"]

    def named_like(self, name: Name) -> str | None:
        """The `:names_its_own` concept of a word in a name: "the Orlick Prize for Poetry" is an award's."""
        nouns = self.lexicon.lexemes["nouns"]
        whole = nouns.get(" ".join(word.plain for word in name.words[-3:]).lower())  # Hall of Fame, Bronze Star
        for word in name.words if name.type in PROPER else ():
            plain = word.plain.lower()
            parts = self.links is not None and plain not in nouns and split_compound(plain, nouns, self.links)
            concept = nouns.get(parts[1] if parts else plain) or nouns.get(word.lemma.lower()) or whole
            if concept and (kind := self.ontology[concept].attributes.get("names_its_own")):
                return str(kind)
        return None


def type_names(lexicon: Lexicon, ontology: Ontology) -> None:
    """A pack may list names under a concept of its own, whose place in the hierarchy then gives their type."""
    for entry in lexicon.sections["entries"]:
        if entry["certain"]:
            entry.setdefault("type", next(filter(ontology[entry["concept"]].is_a, PROPER[:-1]), PROPER[-1]))


def words_near(index: Index) -> set[str]:
    """The words that could make an idiom with this one: its own, its dependents' and their function words."""
    words = set(str(index.attributes.get("particle", "")).split())
    if any(index.linked("lobj")):
        words.add(ANY_OBJECT)
    if index.name:
        words.update(word.form.lower() for word in index.name.words)
    for _, dependent in index.links:
        # A short passive's subject is the idiom's object: полномочия прекращены.
        if dependent.parent is index and (dependent is not index.subject or index.head.tag.name == "VERB_SHORT"):
            words.update((dependent.predicate, dependent.head.form.lower()))
            for attribute in ("prep", "det", "mark"):
                words.update(dependent.attributes.get(attribute, "").split())
    return words
