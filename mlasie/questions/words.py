"""A question's words, and the phrases of the lexicon's `questions` section among them."""

import difflib
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mlasie.discourse.vocabulary import PREPOSITIONS
from mlasie.language import Language
from mlasie.lexical.analyses import PROPER
from mlasie.lexical.lexicon import Entry
from mlasie.lexical.normalise import fold
from mlasie.lexical.tagger import Tagger
from mlasie.lexical.tokens import Token
from mlasie.questions.names import text_of
from mlasie.results.summary_glossary import Glossary

GAP = "..."  # in a phrase, any number of words
PIECE = re.compile(r"\.\.\.|\([^)]*\)|(?:(?!\.\.\.)[^(])+")
QUOTES = frozenset('"«»')
LIGHT = "light_word"
TYPO = 0.84  # how like a question word a misspelt one must be
SHORTEST_TYPO = 6
LONGEST_POST = 7  # tokens


def plain(word: str) -> str:
    """As words are compared: "-t-il" is "t-il", and "qu'" is "qu"."""
    return fold(word).strip("-'.")


@dataclass(eq=False)
class Word:
    token: Token
    keys: frozenset[str]  # its form and the lemmas that it can have, all plain
    is_ordinary: bool  # the language writes it with a small letter
    concept: str | None = None  # of the phrase that it belongs to
    phrase: "list[Word] | None" = None

    @property
    def form(self) -> str:
        return self.token.form


def spelled(words: Sequence[Word]) -> str:
    return text_of([word.token for word in words])


class Part(NamedTuple):
    word: str
    after_gap: bool
    is_context: bool  # in brackets: it must be there, but keeps its own meaning


class Phrase(NamedTuple):
    parts: tuple[Part, ...]
    concept: str

    def matches(self, words: Sequence[Word], at: int, part: int = 0) -> Iterator[tuple[Word, ...]]:
        if part == len(self.parts):
            yield ()
            return
        wanted = self.parts[part]
        for n in range(at, len(words) if wanted.after_gap else min(at + 1, len(words))):
            if wanted.word in words[n].keys:
                yield from ((words[n], *rest) for rest in self.matches(words, n + 1, part + 1))


class Vocabulary:
    def __init__(self, language: Language) -> None:
        self.language, self.lexicon, self.analyser = language, language.lexicon, language.analyse
        self.phrases: defaultdict[str, list[Phrase]] = defaultdict(list)
        listed = {phrase: concept for concept, phrases in self.lexicon.table("questions").items() for phrase in phrases}
        self.spellings: dict[str, str] = {}  # of each word of a phrase, by its plain form
        for text, concept in (dict.fromkeys(self.lexicon.words("negations"), "negation_word") | listed).items():
            phrase = Phrase(tuple(self.parts_of(text)), concept)
            if phrase.parts:
                self.phrases[phrase.parts[0].word].append(phrase)
        self.usual = self.analyser.tagger.caser.usual
        self.usual("")  # it builds its index on first use, which no question should wait for
        self.lexemes = {fold(word) for table in self.lexicon.lexemes.values() for word in table}
        self.possessives = self.lexicon.words("genitive_endings") | self.lexicon.words("possessive_endings")
        self.glossary = Glossary(self.lexicon)
        self.nationalities = {fold(word): n for word, n in self.lexicon.table("nationalities").items()}
        self.written = frozenset(self.analyser.tagger.caser.spellings.split())

    def parts_of(self, phrase: str) -> Iterator[Part]:
        after_gap = False
        for piece in PIECE.findall(phrase):
            after_gap |= piece == GAP
            for start, end in self.analyser.segmenter.token_spans(piece) if piece != GAP else ():
                if word := plain(piece[start:end].strip("()")):
                    known = self.spellings.setdefault(word, piece[start:end].lower())
                    if piece[start:end].isascii() and not known.isascii():
                        self.spellings[word] = piece[start:end].lower()
                    yield Part(word, after_gap, piece.startswith("("))
                    after_gap = False

    def words(self, question: str) -> list[Word]:
        """One sentence, whatever full stops its names hold."""
        return [self.word(token) for sentence in self.analyser.segmenter(question) for token in sentence.tokens]

    def word(self, token: Token) -> Word:
        form = self.accented(token.form.lower())
        keys = {plain(form), *map(plain, self.lemmas(form))}
        usual = self.usual(fold(form))
        is_ordinary = usual.islower() and "." not in form[:-1] if usual else not keys.isdisjoint(self.lexemes)
        is_ordinary |= plain(form) in self.spellings or not form[0].isalpha() or self.is_common_noun(form)
        if morphology := self.lexicon.morphology:
            likeliest = morphology.analyses(form)[:1]
            is_ordinary = any(a.known and a.tags.lexical.isdisjoint(PROPER) for a in likeliest) or is_ordinary
        return Word(token, frozenset(keys), is_ordinary)

    def is_common_noun(self, form: str) -> bool:
        """News writes "President" and "University" more often with a capital than without."""
        concept = self.lexicon.lexemes["nouns"].get(form)
        return concept is not None and any(
            map(self.language.interpret.ontology[concept].is_a, ("official", "organization"))
        )

    def accented(self, form: str) -> str:
        """A word that was typed without its accents. Of "ou" and "où", a question means the second."""
        if not form.isascii() or not form.isalpha():
            return form
        found = self.spellings.get(form) or (form if form in self.written else self.usual(form) or form)
        return found.lower() if found.isalpha() else form

    def lemmas(self, form: str) -> set[str]:
        """The tagger was trained on statements, and errs too often in a question to choose among these."""
        if morphology := self.lexicon.morphology:
            return set(map(morphology.lemma, morphology.analyses(form)))
        if not isinstance(tagger := self.analyser.tagger, Tagger):
            endings = self.lexicon.sections["endings"]
            return {form.removesuffix(ending) + stem for ending, stem, _ in endings if form.endswith(ending)}
        noun = tagger.lemma(form, "NOUN")
        if listed := {form, noun} & self.lexicon.lexemes["nouns"].keys():  # "président" is no form of "présider"
            return listed
        return {noun, tagger.lemma(form, "VERB"), tagger.lemma(form, "ADJ")}

    def noun(self, word: Word) -> str | None:
        """The concept that the word has as a noun in any text."""
        lemmas = sorted(self.lemmas(form := self.accented(word.form.lower())))
        return next(filter(None, map(self.lexicon.lexemes["nouns"].get, (form, *lemmas))), None)

    def is_honorific(self, word: Word) -> bool:
        return "HONORIFIC" in self.lexicon.classes_of(word.form.title(), word.form.lower())

    def nationality(self, word: Word) -> Entry | None:
        """The place whose adjective this is."""
        number = next((self.nationalities[key] for key in sorted(word.keys) if key in self.nationalities), None)
        return None if number is None else self.lexicon.entries[number]

    def prepositions(self, word: Word) -> list[str]:
        """What it can mean as a preposition, in English."""
        form = self.accented(word.form.lower())
        form = self.lexicon.table("contractions").get(form, [form])[0]
        return self.lexicon.table("prepositions").get(form) or [form] * (form in PREPOSITIONS)

    def links_names(self, word: Word) -> bool:
        """As in "Bank of the North" and "Ada van der Orlick"."""
        form = word.form.lower()
        is_article = form in self.lexicon.table("determiners").get("definite", ())
        return is_article or "of" in self.prepositions(word) or "PARTICLE" in self.lexicon.classes_of(form, form)

    def long_posts(self, words: Sequence[Word]) -> list[tuple[int, int]]:
        """Titles of several words, such as "secretary of state", in which no word has its own meaning."""
        spans: list[tuple[int, int]] = []
        for start in range(len(words)):
            for end in range(min(start + LONGEST_POST, len(words)), start + 1, -1):
                if not (spans and start < spans[-1][1]) and self.glossary.read_title(self.title(words[start:end])):
                    spans.append((start, end))
        return spans

    def title(self, words: Sequence[Word]) -> str:
        """As a glossary lists it. If it declines, its first noun is in the nominative and its complement stays."""
        if not (morphology := self.lexicon.morphology):
            return spelled(words).lower()
        forms = [word.form.lower() for word in words]
        for head, form in enumerate(forms):
            if (analyses := morphology.analyses(form)) and analyses[0].tags.pos == "NOUN":
                agreeing = [morphology.agreeing(word, analyses[0].tags.features) for word in forms[:head]]
                return " ".join([*agreeing, analyses[0].in_case(form), *forms[head + 1 :]])
        return " ".join(forms)

    def mend(self, word: Word) -> None:
        """Take a word that the language does not have for the question word that it nearly is."""
        form = plain(word.form)
        if word.form.islower() and len(form) >= SHORTEST_TYPO and not self.usual(form):
            for meant in difflib.get_close_matches(form, [w for w in self.spellings if w[0] == form[0]], 1, TYPO):
                word.token.form, word.keys, word.is_ordinary = self.spellings[meant], frozenset([meant]), True

    def mark(self, words: Sequence[Word]) -> None:
        """Give the phrases their words: the longest first, and a word as written before another form of it."""
        found = [
            (phrase, matched)
            for at, word in enumerate(words)
            for key in sorted(word.keys)
            for phrase in self.phrases.get(key, ())
            for matched in phrase.matches(words, at)
        ]

        def rank(match: tuple[Phrase, tuple[Word, ...]]) -> tuple[int, int, int]:
            phrase, matched = match
            inflected = sum(plain(word.form) != part.word for word, part in zip(matched, phrase.parts, strict=True))
            return -len(matched), matched[-1].token.start - matched[0].token.start, inflected

        for phrase, matched in sorted(found, key=rank):
            own = [word for word, part in zip(matched, phrase.parts, strict=True) if not part.is_context]
            if not any(word.phrase for word in own):
                for word in own:
                    word.concept, word.phrase = phrase.concept, own
