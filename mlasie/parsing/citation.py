"""Names as they are cited, in a language that declines them: in the nominative, the given name first."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product

from mlasie.lexical.analyses import CASES, PROPER
from mlasie.lexical.declension import GENDERS, Declension, Reading
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import fold
from mlasie.lexical.tokens import Tag, TaggedSentence, Token
from mlasie.parsing.qlf import Name

DECLINED = ("organization", "location", "other", "post")
OPENING_QUOTES = ('"', "«")
# The costs of reading a person's name in one case and gender.
UNEXPLAINED = 3.0  # a word that has no such form
OTHER_CASE = 0.9  # than the tagger's, for each word
OTHER_GENDER = 0.4
IN_FULL_NAME = -1.6  # the text has this nominative, with this gender, in a name of several words
SPELLED_OUT = -0.8  # the text has this nominative as another word, or as a subject


class Citation:
    def __init__(self, lexicon: Lexicon, declension: Declension) -> None:
        self.lexicon, self.declension, self.morphology = lexicon, declension, declension.morphology

    def __call__(self, sentences: Sequence[TaggedSentence], found: Sequence[Sequence[Name]]) -> None:
        """Full names go first, since they tell whose genitive a bare "Кузнецова" is, or whose nominative."""
        spelled = {word.form for names in found for name in names for word in name.words}
        people = [name for names in found for name in names if name.type == "person"]
        known: Counter[tuple[str, str]] = Counter()
        subjects = {word.form for sentence in sentences for word in subjects_of(sentence)}
        for name in sorted(people, key=lambda name: len(name.words) == 1):
            gender = self.person(name, spelled, subjects, known)
            known.update((word.plain, gender) for word in name.words if len(name.words) > 1)
        for sentence, names in zip(sentences, found, strict=True):
            for name in names:
                if name.type in DECLINED:
                    self.phrase(name, sentence.words[max(name.first - 2, 0) : name.first], spelled)
                for _, inner in name.inner:
                    self.phrase(inner, (), spelled)
            common_nouns(sentence, names)

    def person(
        self, name: Name, spelled: Collection[str], subjects: Collection[str], known: Mapping[tuple[str, str], int]
    ) -> str:
        """All the words of a name are in one case and gender, which is returned."""
        words = [word for word in name.words if word.form[0].isupper() and word.form[-1].islower()]
        options = [self.declension.readings(word.form) for word in words]

        def cost(word: Token, reading: Reading) -> float:
            elsewhere = SPELLED_OUT * (reading.nominative in (subjects if reading.nominative == word.form else spelled))
            return reading.cost + min(IN_FULL_NAME * ((reading.nominative, reading.gender) in known), elsewhere)

        def read(case: str, gender: str) -> tuple[float, list[Reading]]:
            total, chosen = 0.0, []
            for word, readings in zip(words, options, strict=True):
                possible = readings.get((case, gender)) or [Reading(word.form, case, gender, UNEXPLAINED)]
                chosen.append(best := min(possible, key=lambda reading: cost(word, reading)))
                total += cost(word, best) + OTHER_CASE * (word.features.get("Case", case) != case)
                total += OTHER_GENDER * (word.features.get("Gender", gender) != gender)
            return total, chosen

        feasible = [pair for pair in product(CASES, GENDERS) if any(pair in readings for readings in options)]
        if not feasible:
            return ""
        chosen = min((read(*pair) for pair in feasible), key=lambda scored: scored[0])[1]
        features = {"Case": chosen[0].case, "Gender": chosen[0].gender, "Number": "Sing", "Animacy": "Anim"}
        for word, reading in zip(words, chosen, strict=True):
            word.nominative, word.features = reading.nominative, features
        name.head = name.head if name.head in words else words[-1]
        if len(words) > 1 and "GIVEN_NAME" in self.morphology.terminals(words[0].form) and not name.entry:
            name.types = None  # as sure as a title would make it
        name.surname_first = self.has_surname_first(name.words)
        return chosen[0].gender

    def has_surname_first(self, words: Sequence[Token]) -> bool:
        """As in "Залесова Ирина Петровна" and "Залесова И.П."."""
        if len(words) < 2 or words[0].form.endswith("."):
            return False
        first, second, last = (self.morphology.terminals(word.plain) for word in (words[0], words[1], words[-1]))
        if words[-1].form.endswith(".") or (len(words) == 3 and "GIVEN_NAME" in second and "PATRONYMIC" in last):
            return "GIVEN_NAME" not in first or "SURNAME" not in last
        return len(words) == 2 and "SURNAME" in first - second and "GIVEN_NAME" in second - first

    def phrase(self, name: Name, before: Sequence[Token], spelled: Collection[str]) -> None:
        """The first noun declines, with the adjectives before it. What follows it is already as it is cited."""
        for word in name.words:
            word.nominative = ""
        if "acting" in name.parts:  # only the participle of "исполняющего обязанности мэра" declines
            for word in name.words[: len(name.parts["acting"].split())]:
                word.nominative = self.morphology.agreeing(word.form, {"Number": "Sing"})
            return
        at = next((n for n, word in enumerate(name.words) if word.tag.pos in ("NOUN", "PROPN", "X")), 0)
        while at + 1 < len(name.words) and self.is_adjective(name.words[at], name.words[at + 1]):
            at += 1
        head = name.words[at]
        if name.type != "post":
            name.head = head
        if head.analysis is None or head.form.isupper() or self.stands_as_cited(head, before):
            return
        # With no preposition, an unlisted word's "-ом" is a noun's instrumental and no adjective's locative.
        if (
            head.features.get("Case") == "Loc"
            and at == 0
            and all(word.tag.pos not in ("ADP", "ADJ") for word in before)
        ):
            head.features = {**head.features, "Case": "Ins"}
        head.nominative = self.nominative(head, name, spelled)
        for word in name.words[:at]:
            word.nominative = self.morphology.agreeing(word.form, head.features)

    def is_adjective(self, word: Token, following: Token) -> bool:
        """A capital makes the tagger take "Нижнем" in "Нижнем Тагиле" for a noun."""
        analyses = self.morphology.analyses(word.form)
        return bool(analyses) and analyses[0].tags.pos == "ADJF" and following.tag.pos in ("NOUN", "PROPN")

    def stands_as_cited(self, head: Token, before: Sequence[Token]) -> bool:
        """A quoted name does not decline after the word for its kind: газеты «Известия»."""
        quoted = len(before) == 2 and before[1].form in OPENING_QUOTES
        return quoted and "KIND" in self.lexicon.classes_of(before[0].form, before[0].lemma)

    def nominative(self, head: Token, name: Name, spelled: Collection[str]) -> str:
        """By the gazetteer, else by the dictionary, else by a spelling that the text has, else by a guess."""
        assert head.analysis
        guess = head.analysis.in_case(head.form)
        if not head.analysis.known and head.analysis.tags.pos != "NOUN":
            readings = self.declension.readings(head.form).get((head.features.get("Case", "Nom"), "Masc"), ())
            return min((reading.nominative for reading in readings), key=len, default=head.form)
        if head.analysis.known and not name.entry:
            return guess
        nouns = [analysis for analysis in self.morphology.analyses(head.form) if analysis.tags.pos == "NOUN"]
        others = [analysis.in_case(head.form) for analysis in nouns]
        if name.entry:
            listed = fold(" ".join((name.entry["name"], *name.entry.get("aliases", ())))).split()
            return next((form for form in (guess, *others, head.form) if fold(form) in listed), guess)
        if head.features.get("Case", "Nom") == "Nom":
            return head.form
        singular = (form for form, a in zip(others, nouns, strict=True) if a.tags.features.get("Number") == "Sing")
        attested = (form for form in (guess, *others) if form != head.form and form in spelled)
        return next(
            attested, guess if head.analysis.tags.features.get("Number") == "Sing" else next(singular, head.form)
        )


def subjects_of(sentence: TaggedSentence) -> Iterator[Token]:
    for word, (_, label) in zip(sentence.words, sentence.arcs.best if sentence.arcs else (), strict=False):
        if label == "subject" and word.features.get("Case") == "Nom":
            yield word


def common_nouns(sentence: TaggedSentence, names: Sequence[Name]) -> None:
    """A capital makes the tagger take "Совет" for a proper noun. Outside a name, the dictionary knows better."""
    for n, word in enumerate(sentence.words):
        if (
            word.tag.pos == "PROPN"
            and word.analysis
            and word.analysis.known
            and PROPER.isdisjoint(word.analysis.tags.lexical)
        ):
            if not any(name.first <= n < name.last for name in names):
                word.tag = Tag.of("NOUN")
