"""Composing QLF from a derivation: each marker adds its term to the index of the rule's head."""

from collections.abc import Sequence

from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.tokens import Tag, Token
from mlasie.parsing.chart import Derivation
from mlasie.parsing.consistency import PROPER
from mlasie.parsing.gaps import SUBJECT, Gaps
from mlasie.parsing.grammar import Marker, Rule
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
TIMES = {"Past": "past", "Imp": "past", "Pres": "present", "Fut": "future"}
NUMBERS = {"Sing": "singular", "Plur": "plural"}
GENDERS = {"Masc": "masculine", "Fem": "feminine", "Neut": "neuter", "Com": "common"}
PREPOSITION = "preposition"


class Composer:
    def __init__(self, lexicon: Lexicon) -> None:
        self.auxiliaries = lexicon.table("auxiliaries")
        self.contractions = lexicon.table("contractions")
        self.negations = lexicon.words("negations")
        self.gaps = Gaps(lexicon)

    def __call__(self, units: Sequence[Token | Name], parse: Sequence[Derivation]) -> list[Index]:
        indices: list[Index] = []
        dependents: list[tuple[Index, Marker, Index]] = []
        for fragment in parse:
            self.compose(fragment, units, indices, dependents)
        self.gaps.fill(indices, dependents[::-1])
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
            if marker.word:
                self.add_word(index, marker.word, units[dependent.start : dependent.end], units[dependent.leaf[3]])
            elif marker.relation:
                child = self.compose(dependent, units, indices, dependents)
                child.parent, child.relation = index, marker.relation
                if marker.relation == PREPOSITION:
                    child.relation = child.attributes.get("prep", "mod")
                elif marker.relation == SUBJECT:
                    index.subject = child
                elif child.predicate in self.negations and marker.relation == "adv":
                    attributes["neg"] = child.predicate
                dependents.append((index, marker, child))
        return index

    def introduce(self, unit: Token | Name, tag: Tag) -> Index:
        if isinstance(unit, Name):
            proper = unit.type in PROPER or (unit.head.tag.pos == "PROPN" and unit.type != "post")
            predicate = unit.head.lemma if unit.type == "post" else unit.type
            index = Index(
                "name" if proper else "nominal", predicate, unit.head, unit, unit.title_start, unit.end, unit.end
            )
            index.attributes = unit.parts | {"name": unit.text}
            if unit.type != "post":
                return index
            word = unit.head
        else:
            word = unit
            word.tag = tag  # the parse has the last word
            index = Index(KINDS.get(tag.pos, "property"), word.lemma, word, None, word.start, word.end, word.end)
        features = word.features
        if index.kind == "event":
            if word.tag.name == "VERB_FIN":
                add_tense(index, word)
        elif index.kind == "pronoun":
            index.predicate, index.attributes["pronoun"] = "pronoun", word.form.lower()
        elif index.kind == "name":
            index.predicate, index.attributes["name"] = "other", word.form
        elif index.kind == "nominal":
            if number := NUMBERS.get(features.get("Number", "")):
                index.attributes["number"] = number
            if gender := GENDERS.get(features.get("Gender", "")):
                index.attributes["gender"] = gender
        return index

    def add_word(self, index: Index, attribute: str, units: Sequence[Token | Name], head: Token | Name) -> None:
        """A function word leaves no index, only an attribute of its head."""
        attributes = index.attributes
        if attribute == "aux" and isinstance(head, Token):
            add_tense(index, head)
            attributes.update(self.auxiliaries.get(head.form.lower()) or self.auxiliaries.get(head.lemma, ()))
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


def add_tense(index: Index, verb: Token) -> None:
    if verb.features.get("Mood") == "Cnd":
        index.attributes["modal"] = "conditional"
    elif time := TIMES.get(verb.features.get("Tense", "")):
        index.attributes["time"] = time
