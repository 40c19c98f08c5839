"""Composing QLF from a derivation: each marker adds its term to the index of the rule's head."""

from collections.abc import Sequence
from functools import lru_cache

from mlasie.lexical.compounds import split_compound
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import REMEMBERED
from mlasie.lexical.tokens import Tag, Token
from mlasie.parsing.chart import Derivation
from mlasie.parsing.consistency import PROPER
from mlasie.parsing.gaps import SUBJECT, Gaps
from mlasie.parsing.grammar import UNMARKED, Marker, Rule
from mlasie.parsing.inflection import add_agreement, add_tense, lies_ahead, one_subject, take_gender
from mlasie.parsing.qlf import Index, Kind, Name

KINDS: dict[str, Kind] = {
    "VERB": "event",
    "AUX": "event",
    "NOUN": "nominal",
    "PROPN": "name",
    "X": "nominal",
    "SYM": "nominal",
    "PRON": "pronoun",
    "DET": "pronoun",
    "NUM": "number",
}
PREPOSITION = "preposition"
PREFIX = "prefix"


class Composer:
    def __init__(self, lexicon: Lexicon) -> None:
        self.auxiliaries = lexicon.table("auxiliaries")
        self.contractions = lexicon.table("contractions")
        self.negations = lexicon.words("negations")
        self.future_prepositions = lexicon.words("future_prepositions")
        self.negating_determiners = lexicon.words("negating_determiners")
        self.pronominal_adverbs = lexicon.words("pronominal_adverbs")
        self.declines = lexicon.morphology is not None
        self.nouns = lexicon.lexemes["nouns"]
        self.pro_nouns = lexicon.words("pro_nouns")
        self.gaps = Gaps(lexicon)
        self.separable = lexicon.lexemes["verbs"] if lexicon.sections.get("separable_verbs") == "true" else {}
        self.links, nouns = lexicon.sections.get("compound_links"), lexicon.lexemes["nouns"]
        self.split = lru_cache(REMEMBERED)(lambda noun: split_compound(noun, nouns, self.links or ()))

    def __call__(self, units: Sequence[Token | Name], parse: Sequence[Derivation]) -> list[Index]:
        indices: list[Index] = []
        dependents: list[tuple[Index, Marker, Index]] = []
        for fragment in parse:
            self.compose(fragment, units, indices, dependents)
        self.gaps.fill(indices, dependents[::-1])
        for verb, _, child in dependents if self.future_prepositions else ():
            if child.relation in self.future_prepositions and lies_ahead(verb, child):
                verb.attributes["time"] = "future"
        indices.sort(key=lambda index: index.head.start)
        return indices

    def compose(
        self,
        phrase: Derivation,
        units: Sequence[Token | Name],
        indices: list[Index],
        dependents: list[tuple[Index, Marker, Index]],
    ) -> Index:
        """The index of a phrase's head. `dependents` gathers every attachment, innermost first."""
        index = self.introduce(units[phrase.leaf[3]], phrase.leaf[5])
        indices.append(index)
        for relation, name in index.name.inner if index.name else ():
            indices.append(part := self.introduce(name, name.head.tag))
            part.parent, part.relation, part.attributes["prep"] = index, relation, relation
            dependents.append((index, UNMARKED, part))
        attributes = index.attributes
        left = right = True  # whether the phrase's own span can still grow on that side
        for step in reversed(phrase.steps):
            if isinstance(step, Rule):
                if step.head.marker.sets:
                    attributes.update(step.head.marker.sets)
                continue
            marker, dependent = step
            if marker.sets:
                attributes.update(marker.sets)
            first, last = units[dependent.start], units[dependent.end - 1]
            if dependent.start > phrase.leaf[3]:
                index.far_end = last.end
                if right := right and not marker.outside:
                    index.end = last.end
            elif left := left and not marker.outside:
                index.start = first.start if isinstance(first, Token) else first.title_start
            if self.separable and first is last and self.is_prefix(marker, first, index):
                self.add_word(index, PREFIX, [first], first)
            elif marker.word:
                self.add_word(index, marker.word, units[dependent.start : dependent.end], units[dependent.leaf[3]])
            elif marker.relation:
                child = self.compose(dependent, units, indices, dependents)
                child.parent, child.relation = index, marker.relation
                if marker.relation == PREPOSITION:
                    child.relation = child.attributes.get("prep", "mod")
                elif marker.relation == SUBJECT:
                    index.subject = one_subject(index, child) if self.declines else child
                    if self.declines:
                        take_gender(index.subject, index.head)
                elif child.predicate in self.negations and marker.relation == "adv":
                    attributes["neg"] = child.predicate
                elif marker.relation in ("pred", "lobj") and child.attributes.get("det") in self.negating_determiners:
                    attributes["neg"] = child.attributes["det"]
                dependents.append((index, marker, child))
        if index.predicate in self.pro_nouns and "det" in attributes and index.end == index.head.end:
            index.kind, index.predicate, attributes["pronoun"] = "pronoun", "pronoun", index.head.form.lower()
        return index

    def is_prefix(self, marker: Marker, word: Token | Name, verb: Index) -> bool:
        """Whether a lone word that was parsed as something else makes a listed verb: "maakt ... bekend"."""
        if verb.kind != "event" or marker.relation not in ("adv", "pred", PREPOSITION) or isinstance(word, Name):
            return False
        return word.start > verb.head.start and word.form + verb.predicate in self.separable

    def introduce(self, unit: Token | Name, tag: Tag) -> Index:
        if isinstance(unit, Name):
            proper = unit.type in PROPER or (unit.head.tag.pos == "PROPN" and unit.type != "post")
            predicate = unit.head.lemma if unit.type == "post" else unit.type
            index = Index(
                "name" if proper else "nominal", predicate, unit.head, unit, unit.title_start, unit.end, unit.end
            )
            index.attributes = unit.parts | {"name": unit.text}
            if proper and self.declines:
                add_agreement(index, unit.head)
            if unit.type != "post":
                return index
            word = unit.head
        else:
            word = unit
            word.tag = tag  # the parse has the last word
            # The name pass left it, so a capital on "President" does not make it a name.
            kind = "nominal" if tag.pos == "PROPN" and word.lemma in self.nouns else KINDS.get(tag.pos, "property")
            kind = "pronoun" if word.lemma in self.pronominal_adverbs else kind
            index = Index(kind, word.lemma, word, None, word.start, word.end, word.end)
        if index.kind == "event":
            if word.tag.name in ("VERB_FIN", "VERB_ACT"):
                add_tense(index, word)
        elif index.kind == "pronoun":
            index.predicate, index.attributes["pronoun"] = "pronoun", word.form.lower()
        elif index.kind == "name":
            index.predicate, index.attributes["name"] = "other", word.form
        elif index.kind == "nominal":
            add_agreement(index, word)
            if self.links and (parts := self.split(index.predicate)):
                index.attributes["compound"], index.attributes["compound_head"] = parts
        return index

    def add_word(self, index: Index, attribute: str, units: Sequence[Token | Name], head: Token | Name) -> None:
        """A function word leaves no index, only an attribute of its head."""
        attributes = index.attributes
        if attribute == "aux" and isinstance(head, Token):
            add_tense(index, head)
            attributes.update(self.auxiliaries.get(head.form.lower()) or self.auxiliaries.get(head.lemma, ()))
        elif attribute == PREFIX:  # "volgt ... op" is "opvolgen"
            attributes["particle"] = " ".join((u.form if isinstance(u, Token) else u.text).lower() for u in units)
            if len(units) == 1 and not index.predicate.startswith(attributes["particle"]):
                index.predicate = attributes["particle"] + index.predicate
        elif attribute == "tense" and isinstance(head, Token):
            add_tense(index, head)
        else:
            words = []
            for unit in units:
                word = (unit.form if isinstance(unit, Token) else unit.text).lower()
                word, *article = self.contractions.get(word) or (word,)
                words.append(word)
                if article and unit is units[-1] and attribute == "prep":
                    attributes.setdefault("det", article[0])
                elif article and attribute == "det":
                    words[-1] = (unit.form if isinstance(unit, Token) else unit.text).lower()
            # Outer words come later and stand further left: "all" in "all the", "out" in "out of".
            inner = attributes.get(attribute)
            attributes[attribute] = (
                inner if inner and attribute == "det" else " ".join([*words, *filter(None, [inner])])
            )
            if attribute == "det" and words[0] in self.negations:
                attributes["neg"] = words[0]
