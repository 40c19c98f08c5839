"""A lexicon's `forms`: they correct what a model says of a word, or stand in for a model that a language lacks."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any

import numpy as np

from mlasie.lexical.casing import Caser
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import fold
from mlasie.lexical.tokens import PUNCTUATION, ArcScores, NameGuess, Reading, Tag, TaggedSentence, Token

Form = Mapping[str, Any]  # tag, lemma, features, and the conditions: when, after, before, unless
SECTIONS = {"NOUN": "nouns", "VERB": "verbs", "ADJ": "adjectives"}
SYMBOLS = "%$€£¥&+="
DOUBTFUL, LIKELY = 0.5, 0.9  # a run of capitalised words is some name; one that starts with a given name, a person's


def listed(forms: Mapping[str, list[Form]], words: Sequence[Token], n: int) -> Iterator[Form]:
    """The entries that apply to a word where it stands, strongest first."""
    word = words[n]
    for spelling in dict.fromkeys((word.form, word.form.lower())):
        for form in forms.get(spelling, ()):
            known = {**word.features, "tag": word.tag.name}.items() | {("tag", word.tag.pos)}
            sides = ((form.get("after"), words[n - 1 : n]), (form.get("before"), words[n + 1 : n + 2]))
            placed = all(any(w.form.lower() in wanted for w in beside) for wanted, beside in sides if wanted)
            if placed and form.get("when", {}).items() <= known:
                yield form


class Corrector:
    def __init__(self, lexicon: Lexicon, lemma: Callable[[str, str], str]) -> None:
        self.forms, self.lemma = lexicon.table("forms"), lemma
        self.spellings = {spelling.lower() for spelling in self.forms}

    def __call__(self, sentences: Sequence[TaggedSentence]) -> None:
        present = {word.form.lower() for sentence in sentences for word in sentence.words} if self.forms else set()
        for sentence in sentences if not present.isdisjoint(self.spellings) else ():
            for n in range(len(sentence.words)):
                for form in list(listed(self.forms, sentence.words, n))[::-1]:
                    if present.isdisjoint(form.get("unless", ())):  # a text keeps to one sense of a word
                        self.correct(sentence, n, form)

    def correct(self, sentence: TaggedSentence, n: int, form: Form) -> None:
        word = sentence.words[n]
        if tag := Tag.of(form["tag"]) if "tag" in form else None:
            sentence.other_tags.pop(n, None)
            if tag.pos != word.tag.pos:
                sentence.retagged += (n,)
                word.lemma, word.features, word.analysis = self.lemma(word.form, tag.pos), {}, None
            word.tag = tag
            sentence.guesses = list(revised(sentence.guesses, n, tag))
        word.lemma = form.get("lemma", word.lemma).lower()
        word.features = {**word.features, **form.get("features", {})}


def revised(guesses: Sequence[NameGuess], n: int, tag: Tag) -> Iterator[NameGuess]:
    """A word that is said to be no proper noun is no name by itself, and a verb parts the names on either side."""
    for guess in guesses:
        start, end, types = guess
        if not start <= n < end or tag.pos == "PROPN" or (tag.pos != "VERB" and end - start > 1):
            yield guess
        else:
            yield from (NameGuess(a, b, types) for a, b in ((start, n), (n + 1, end)) if a < b)


class LexiconTagger:
    """Every reading that the lexicon allows, all equally likely: the grammar chooses."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.forms = lexicon, lexicon.table("forms")
        self.endings: list[tuple[str, str, Form]] = lexicon.sections["endings"]
        self.caser = Caser([*self.forms, *(word for table in lexicon.lexemes.values() for word in table)])

    def __call__(self, sentences: Sequence[TaggedSentence]) -> None:
        for sentence in sentences:
            words = sentence.words
            sentence.readings = [self.readings(words, n) for n in range(len(words))]
            for word, readings in zip(words, sentence.readings, strict=True):
                word.tag, word.lemma, word.features = readings[0]
            roots = [(n, "root") for n in range(len(words))]
            heads = np.arange(len(words), dtype=np.int64)[:, None]
            sentence.arcs = ArcScores(roots, heads, np.zeros((len(words), 1, 1), np.float32), ["root"])
            for is_proper, run in groupby(enumerate(words), lambda pair: pair[1].tag.pos == "PROPN"):
                if is_proper:
                    (start, first), *rest = run
                    types = {"person": LIKELY} if fold(first.form) in self.lexicon.sexes else {"other": DOUBTFUL}
                    sentence.guesses.append(NameGuess(start, start + 1 + len(rest), types))

    def readings(self, words: Sequence[Token], n: int) -> list[Reading]:
        form, word = words[n].form, words[n].form.lower()
        entries = [entry for entry in listed(self.forms, words, n) if "tag" in entry]
        if entries:
            return [Reading(Tag.of(e["tag"]), e.get("lemma", word).lower(), e.get("features", {})) for e in entries]
        if not any(map(str.isalnum, form)):
            return [Reading(Tag.of("SYM") if form in SYMBOLS else PUNCTUATION, word, {})]
        if form[0].isdigit():
            return [Reading(Tag.of("NUM"), word, {})]
        inflected = [
            (len(ending), Reading(Tag.of(e["tag"]), word.removesuffix(ending) + stem, e.get("features", {})))
            for ending, stem, e in self.endings
            if word.endswith(ending) and word != ending
        ]
        plain = [Reading(Tag.of(tag), word, {}) for tag in ("NOUN", "ADJ", "VERB_INF")]
        known: dict[Tag, Reading] = {}
        for reading in filter(self.is_lexeme, [*(reading for _, reading in inflected), *plain]):
            known.setdefault(reading.tag, reading)
        is_titled = form[0].isupper() and not known.keys() & {Tag.of("NOUN")}
        if form[0].isupper() and (not known or (n > 0 and is_titled) or fold(form) in self.lexicon.sexes):
            return [Reading(Tag.of("PROPN"), word, {})]
        return list(known.values()) or [r for size, r in inflected if size == inflected[0][0]] or plain[:2]

    def is_lexeme(self, reading: Reading) -> bool:
        section = SECTIONS.get(reading.tag.pos)
        return section is not None and any(
            reading.lemma in table[section] for table in (self.lexicon.lexemes, self.lexicon.idioms)
        )
