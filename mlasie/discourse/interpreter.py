"""Adding a text's QLF to the ontology, with all that can be said before coreference is resolved."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from mlasie.discourse.coercion import coerce_names
from mlasie.discourse.concepts import ConceptMapper
from mlasie.discourse.dates import Calendar
from mlasie.discourse.frames import fill_frames
from mlasie.discourse.modality import add_status
from mlasie.discourse.model import Discourse, Node
from mlasie.discourse.numerals import Numerals
from mlasie.discourse.ontology import Ontology
from mlasie.discourse.quoted import add_quotations
from mlasie.discourse.rules import rules_of
from mlasie.discourse.surface import add_surface
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import fold
from mlasie.parsing.qlf import Index, Sentence

SEXES = {"masculine": "male", "feminine": "female"}


class Interpreter:
    def __init__(self, lexicon: Lexicon, ontology: Ontology, frames: bool = True) -> None:
        self.ontology, self.frames = ontology, frames
        self.concept_of = ConceptMapper(lexicon, ontology)
        self.calendar = Calendar(lexicon.table("calendar"))
        self.add_values = Numerals(lexicon.table("numerals"))
        self.prepositions: dict[str, list[str]] = lexicon.table("prepositions")
        self.declines = lexicon.morphology is not None
        self.governed = lexicon.table("governed_prepositions")
        self.conditions = lexicon.words("conditions")
        self.countries = {
            e.get("country"): e["name"] for e in lexicon.entries if e["concept"] == "country" and "country" in e
        }
        self.nationalities = {word: lexicon.entries[n] for word, n in lexicon.table("nationalities").items()}
        self.given_names = lexicon.sexes
        self.honorifics = {word: sex for sex, words in lexicon.table("honorifics").items() for word in words}
        self.determiners = {word: kind for kind, words in lexicon.table("determiners").items() for word in words}
        self.pronouns: dict[str, list[tuple[dict[str, str], dict[str, str]]]] = {}  # conditions and meaning, last first
        for entry in lexicon.sections.get("pronouns", ()):
            meaning = {"pronoun_type" if k == "type" else k: v for k, v in entry.items() if k not in ("words", "when")}
            for word in entry["words"]:
                self.pronouns.setdefault(word, []).insert(0, (entry.get("when", {}), meaning))
        self.presuppositions = rules_of(ontology, "Presupposition")

    def __call__(self, sentences: Sequence[Sentence], today: date | None = None) -> Discourse:
        discourse = Discourse(self.ontology, sentences)
        section = last = None
        wordings: dict[tuple[str, ...], Node] = {}
        for number, sentence in enumerate(sentences):
            part = sentence.tagged.section
            if section is None or section.attributes["start"] != part.start:
                count = len(discourse.text.links.get("section", ())) + 1
                section = discourse.add(f"p{count}", self.ontology[part.kind], {"start": part.start, "end": part.end})
                discourse.text.link("section", section)
            span: dict[str, Any] = {"start": sentence.start, "end": sentence.end, "position": number}
            node = discourse.add(f"s{number + 1}", self.ontology["sentence"], span)
            node.link("section", section)
            if last:
                node.link("previous", last)
            last = node
            if (original := wordings.setdefault(tuple(token.form for token in sentence.tokens), node)) is not node:
                node.link("repeats", original)
            self.add_sentence(discourse, sentence, node)
        coerce_names(discourse, self.concept_of, self.given_names)
        for nodes in discourse.by_sentence if self.frames else ():
            fill_frames(discourse, nodes)
        self.add_dates(discourse, today)
        self.add_values(discourse)
        add_surface(discourse)
        add_quotations(discourse)
        for rule in self.presuppositions:
            rule.apply(discourse)
        return discourse

    def add_sentence(self, discourse: Discourse, sentence: Sentence, sentence_node: Node) -> None:
        nodes: dict[Index, Node] = {}
        within = [sentence_node]
        for index in sentence.indices:
            attributes: dict[str, Any] = dict(index.attributes)
            attributes["position"], attributes["lemma"] = index.head.start, index.predicate
            node = nodes[index] = discourse.add(
                index.id or f"w{index.head.start}", self.concept_of(index), attributes, index
            )
            node.links["sentence"] = within
            attributes["concept"] = node.concept.name
            if index.kind != "event" and index.kind != "property":
                self.describe(node, index, attributes)
            elif place := self.nationalities.get(index.predicate):
                attributes["country"] = self.countries.get(place.get("country"), place["name"])
            if word := attributes.get("prep") or attributes.get("mark"):
                attributes["case"] = " ".join(self.meanings(word, index))
        ordered = sentence_node.backlinks["sentence"] = list(nodes.values())
        broader = self.ontology.broader
        for index, node in nodes.items():
            if index.parent:
                node.parent = parent = nodes[index.parent]
                node.links["parent"] = [parent]
                parent.backlinks.setdefault("parent", []).append(node)
            for relation, other in index.links:
                for name in self.relations(index, relation, other):
                    node.link(name, nodes[other])
                if relation in broader:
                    node.link(broader[relation], nodes[other])
        question = any(token.form == "?" for token in sentence.tokens[-2:])
        for index, node in nodes.items():
            if index.kind == "event" or "event" in node.concept.ancestors:
                add_status(node, self.conditions, question)
        discourse.by_sentence.append(ordered)

    def relations(self, head: Index, relation: str, dependent: Index) -> Sequence[str]:
        """A preposition's meanings, which a verb may fix: in "succéder à X", X is the object."""
        governed = self.governed.get(head.predicate)
        if governed and relation in governed:
            return governed[relation]
        return self.meanings(relation, dependent)

    def meanings(self, preposition: str, phrase: Index) -> Sequence[str]:
        """A table may list a preposition apart for a day's date, or for one of the cases that it governs."""
        if self.declines:
            for narrower in ("day" * ("day" in phrase.attributes), phrase.head.features.get("Case")):
                if found := self.prepositions.get(f"{preposition} {narrower}"):
                    return found
        return self.prepositions.get(preposition) or (preposition,)

    def describe(self, node: Node, index: Index, attributes: dict[str, Any]) -> None:
        """Turn what the function words say into attributes that no language owns."""
        if determiner := attributes.get("det"):
            attributes["definiteness"] = self.determiners.get(determiner, "indefinite")
        if index.name and index.kind == "name":
            attributes["words"] = len(index.name.words)
            if kind := self.concept_of.named_like(index.name):
                attributes["named_like"] = kind
        if index.kind == "pronoun":
            known = {**index.head.features, "tag": index.head.tag.name}.items()
            readings = self.pronouns.get(attributes["pronoun"], ())
            attributes.update(next((meaning for when, meaning in readings if when.items() <= known), ()))
        elif index.name and index.name.entry and index.name.type == "location":
            if country := self.countries.get(index.name.entry.get("country")):
                attributes["country"] = country
        elif index.name and index.name.type == "percent":
            with suppress(ValueError):  # in words, it has no value
                attributes["value"] = float(attributes.get("amount", "").replace(",", "."))
        elif index.name and index.name.type == "person":
            titles = fold(attributes.get("honorific", "")).replace(".", "").split()
            stated = next((self.honorifics[title] for title in titles if title in self.honorifics), None)
            if stated := stated or (index.name.entry or {}).get("sex"):
                attributes["sex"] = stated
            elif likely := self.given_names.get(fold(index.name.words[0].plain)):
                attributes["likely_sex"] = likely  # a pronoun or an agreement may overrule it
            elif likely := SEXES.get(attributes.get("gender", "")):
                attributes["likely_sex"] = likely

    def add_dates(self, discourse: Discourse, today: date | None) -> None:
        dates = [node for node in discourse.instances("date") if node.index and node.index.name]
        for node in dates[:2] if today is None else ():
            section = node.links["sentence"][0].links["section"][0]
            iso = self.calendar.iso(node.attributes, None, None)
            if section.concept.name == "dateline" and iso and len(iso) == len("2000-01-01"):
                today = date.fromisoformat(iso)
        if today:
            discourse.text.attributes.update(iso=today.isoformat(), year_number=today.year)
        for node in dates:
            above = node.parent
            while above and "tense" not in above.attributes:
                above = above.parent
            # A date that something takes effect on lies ahead, whatever the tense of the announcement.
            effective = node.attributes.get("case") == "effective" or (
                node.parent and node.parent.concept.is_a("effective")
            )
            tense = "effective" if effective else str(above.attributes["tense"]) if above else None
            if iso := self.calendar.iso(node.attributes, today, tense):
                node.attributes.update(iso=iso, year_number=int(iso[:4]))
            if (shift := self.calendar.number("shifts", node.attributes.get("shift"))) is not None:
                node.attributes["offset"] = shift
