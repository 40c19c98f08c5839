"""A morphological dictionary, pymorphy3, for a language whose lexicon has a `morphology` section.

The dictionary lists what a form can be, and the tagger's prediction chooses among that. To take each
form's first analysis whatever its context, put `morphology: {choice: first}` in a pack's lexicon, or set
`pipeline.language(lang).lexicon.morphology.in_context = False`.
"""

import math
from collections.abc import Hashable, Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeVar, cast

from mlasie.lexical.analyses import CASES, NAME_PARTS, PROPER, Analysis, tagset
from mlasie.lexical.features import features, shape, word_key
from mlasie.lexical.normalise import REMEMBERED, fold
from mlasie.lexical.tokens import Token

VERBAL = ("VERB", "INFN", "PRTF", "PRTS", "GRND")
PARTS_OF_SPEECH = {
    "NOUN": ("NOUN",),
    "PROPN": ("NOUN",),
    "ADJ": ("ADJF", "ADJS", "COMP"),
    "DET": ("ADJF",),
    "PRON": ("NPRO", "ADJF"),
    "VERB": VERBAL,
    "AUX": VERBAL,
    "NUM": ("NUMR", "ADJF"),
}
# What it costs an analysis to differ from the tagger, in units of log-probability.
DISAGREEMENT = {"Case": 3.0, "Number": 2.0, "Gender": 1.0, "Animacy": 1.0}
OTHER_PART_OF_SPEECH = 7.0
OTHER_PROPERNESS = 3.0
PRIOR_WEIGHT = 0.5
SHARED: dict[Hashable, Hashable] = {}
T = TypeVar("T", bound=Hashable)


def shared(value: T) -> T:
    """One copy of a value that thousands of words have."""
    return cast(T, SHARED.setdefault(value, value))


class Morphology:
    def __init__(self, settings: Mapping[str, Any]) -> None:
        import pymorphy3

        self.dictionary = pymorphy3.MorphAnalyzer(lang=settings["dictionary"])
        self.in_context = settings.get("choice") != "first"
        self.usual_words = frozenset(settings.get("usual_words", ()))
        self.same_letters: dict[str, str] = settings.get("same_letters", {})
        self.lookalikes = str.maketrans(*settings.get("lookalikes", ("", "")))
        self.analyses = lru_cache(REMEMBERED)(self.look_up)
        self.best = lru_cache(REMEMBERED)(self.choose)
        self.terminals = lru_cache(REMEMBERED)(self.terminals_of)
        self.nominatives = lru_cache(REMEMBERED // 2)(self.nominatives_of)

    def spelling(self, form: str) -> str:
        """In lower case, without stress marks or the stray Latin letters that look like the language's own."""
        word = self.unified(form.lower().replace("\u0301", ""))
        if word.isascii() or min(word) > "z":
            return word
        return mended if min(mended := word.translate(self.lookalikes)) > "z" else word

    def unified(self, word: str) -> str:
        for letter, same in self.same_letters.items():
            word = word.replace(letter, same)
        return word

    def look_up(self, form: str) -> tuple[Analysis, ...]:
        """Likeliest first."""
        word = self.spelling(form)
        parses = self.dictionary.parse(word[-40:]) if not word.isascii() and word[-1].isalpha() else ()
        # Two words may share most of their forms, as "временный" and "временной" do. The lexicon says which is meant.
        parses = [p for p in parses if p.normal_form in self.usual_words] or parses
        known = {word: p.is_known for word, p in {p.word: p for p in parses}.items()}  # asked once for each spelling
        return tuple([Analysis(tags, known[p.word], p) for p in parses if (tags := tagset(p.tag)).pos])

    def lemma(self, analysis: Analysis) -> str:
        return self.unified(analysis.parse.normal_form)

    def __call__(self, words: Iterable[Token]) -> None:
        """Give tagged words their lemmas and features."""
        for word in words:
            predicted = shared(tuple(word.features.items()))
            word.analysis, word.lemma, word.features = self.best(word.form, word.tag.pos, predicted, self.in_context)

    def choose(
        self, form: str, pos: str, features: tuple[tuple[str, str], ...], in_context: bool
    ) -> tuple[Analysis | None, str, Mapping[str, str]]:
        analyses, predicted = self.analyses(form), dict(features)
        if not analyses:
            return None, self.spelling(form), predicted
        if not in_context:
            return analyses[0], self.lemma(analyses[0]), analyses[0].tags.features
        if pos not in PARTS_OF_SPEECH:
            return None, self.spelling(form), predicted
        best = min(analyses, key=lambda analysis: cost(analysis, pos, predicted)) if analyses[1:] else analyses[0]
        own = best.tags.features
        if best.known and "Gender" not in own and pos == "NOUN":  # "глава" is of either gender
            predicted.pop("Gender", None)
        return best, self.lemma(best), {**predicted, **own} if best.known else {**own, **predicted}

    def terminals_of(self, form: str) -> frozenset[str]:
        """The cases that a form can be in, which for an unlisted word is all, and the parts of a name it can be."""
        known = [analysis.tags for analysis in self.analyses(form) if analysis.known]
        cases = {CASES[case] for tags in known if (case := tags.features.get("Case"))} if known else CASES.values()
        parts = {NAME_PARTS[mark] for tags in known for mark in tags.lexical if mark in NAME_PARTS}
        return shared(frozenset([*cases, *(parts if form[0].isupper() else ())]))

    def nominatives_of(self, form: str) -> tuple[str, ...]:
        """Every spelling, folded, under which a gazetteer could list this form."""
        declined = (a.in_case(form) for a in self.analyses(form) if a.tags.pos in ("NOUN", "ADJF"))
        return tuple(dict.fromkeys(map(fold, (form, *declined))))

    def agreeing(self, form: str, noun: Mapping[str, str], case: str = "Nom") -> str:
        """An adjective or participle in agreement with a noun that has these features. Any other word stays."""
        adjectives = [analysis for analysis in self.analyses(form) if analysis.tags.pos in ("ADJF", "PRTF")]
        best = min(adjectives, key=lambda analysis: cost(analysis, "ADJ", {"Gender": "Masc", **noun}), default=None)
        return best.in_case(form, case, {**best.tags.features, **noun}) if best else form

    def features(self, form: str) -> tuple[str, ...]:
        """What the tagger sees of a word, in place of its bare endings: its lemma and all that it can be."""
        analyses = self.analyses(form)
        if not analyses:
            return features(form.replace("''", '"'))
        word, first = word_key(self.spelling(form)), analyses[0]
        likely = [a.tags for a in analyses if a.parse.score > 0.004]
        forms = {tags.inflection for tags in likely}
        proper = {mark for tags in likely for mark in tags.lexical & PROPER} if form[0].isupper() else ()
        return (
            f"w {word}",
            f"w {word_key(self.lemma(first)).rpartition('-')[2]}",
            f"s {shape(form)} {first.known} {' '.join(sorted(proper))}",
            f"p {word[:3]}",
            f"a {' '.join(sorted(forms))}",
            f"g {first.tags.kind}",
            f"3 {word[-3:]}",
        )


def cost(analysis: Analysis, pos: str, predicted: Mapping[str, str]) -> float:
    tags = analysis.tags
    total = -PRIOR_WEIGHT * math.log(analysis.parse.score + 1e-3)
    total += OTHER_PART_OF_SPEECH * (tags.pos not in PARTS_OF_SPEECH.get(pos, ()))
    total += OTHER_PROPERNESS * (tags.lexical.isdisjoint(PROPER) == (pos == "PROPN"))
    for name, weight in DISAGREEMENT.items():
        own = tags.features.get(name)
        total += weight * (own is not None and predicted.get(name, own) != own)
    return total
