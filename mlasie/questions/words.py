"""What a language's lexicon can say of a question's words before they are tagged."""

import difflib
from collections.abc import Sequence

from mlasie.discourse.vocabulary import PREPOSITIONS
from mlasie.language import Language
from mlasie.lexical.analyses import PROPER
from mlasie.lexical.lexicon import Entry
from mlasie.lexical.normalise import fold
from mlasie.lexical.tagger import Tagger
from mlasie.lexical.tokens import Token
from mlasie.questions.names import text_of
from mlasie.questions.phrases import Phrases, Word, plain
from mlasie.results.summary_glossary import Glossary

QUOTES = frozenset('"«»')
TYPO = 0.84  # how like a question word a misspelt one must be
PERSONAL = ("personal", "possessive", "reflexive")
SHORTEST_STEM = 3
SHORTEST_TYPO = 6
LONGEST_POST = 7  # tokens


def spelled(words: Sequence[Word]) -> str:
    return text_of([word.token for word in words])


class Vocabulary:
    def __init__(self, language: Language) -> None:
        self.language, self.lexicon, self.analyser = language, language.lexicon, language.analyse
        negations = dict.fromkeys(self.lexicon.words("negations"), "negation_word")
        listed = {phrase: concept for concept, own in self.lexicon.table("questions").items() for phrase in own}
        self.phrases = Phrases(negations | listed, self.analyser.segmenter)
        self.mark, self.spellings, self.light = self.phrases.mark, self.phrases.spellings, self.phrases.light
        pronouns = (
            entry["words"] for entry in self.lexicon.sections.get("pronouns", ()) if entry.get("type") in PERSONAL
        )
        closed = (*pronouns, *(self.lexicon.table(name) for name in ("auxiliaries", "contractions")))
        articles = (self.lexicon.table("determiners").get(kind, ()) for kind in ("definite", "demonstrative"))
        self.function_words = {plain(word) for table in (*closed, *articles) for word in table}
        self.usual = self.analyser.tagger.caser.usual
        self.usual("")  # it builds its index on first use, which no question should wait for
        self.lexemes = {fold(word) for table in self.lexicon.lexemes.values() for word in table}
        self.possessives = self.lexicon.words("genitive_endings") | self.lexicon.words("possessive_endings")
        self.glossary = Glossary(self.lexicon)
        self.nationalities = {fold(word): n for word, n in self.lexicon.table("nationalities").items()}
        self.written = frozenset(self.analyser.tagger.caser.spellings.split())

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
        nouns, ontology = self.lexicon.lexemes["nouns"], self.language.interpret.ontology
        if any(ontology[nouns[word]].is_a("person") for word in (form, noun) if word in nouns):
            return {form, noun} & nouns.keys()  # "président" is no form of "présider"
        # Endings guess wildly at another part of speech: "new" is no form of "know", nor "eerste" of "er".
        is_listed = form in nouns or form in self.lexicon.lexemes["adjectives"]
        verb, adjective = tagger.lemma(form, "VERB"), tagger.lemma(form, "ADJ")
        is_verb = verb in self.lexicon.lexemes["verbs"] or len(verb) > SHORTEST_STEM
        found = {
            word
            for word in (noun, adjective)
            if len(word) > SHORTEST_STEM or (word in nouns and word not in self.light)
        }
        found |= {verb} if is_verb else set()
        return {word for word in found if not (is_listed and plain(word) in self.light)} or {form}

    def noun(self, word: Word) -> str | None:
        """The concept that the word has as a noun in any text."""
        lemmas = sorted(self.lemmas(form := self.accented(word.form.lower())))
        return next(filter(None, map(self.lexicon.lexemes["nouns"].get, (form, *lemmas))), None)

    def is_honorific(self, word: Word) -> bool:
        return "HONORIFIC" in self.lexicon.classes_of(word.form.title(), word.form.lower())

    def is_function_word(self, word: Word) -> bool:
        """By the lexicon, since a word that the tagger wrongly took for one would be lost without a trace."""
        if not any(map(str.isalnum, word.form)):
            return True
        is_title = bool(word.keys) and self.is_honorific(word) and not self.noun(word)
        pieces = plain(word.form).split("-")  # -t-on
        return is_title or (bool(word.keys) and all(p in self.function_words or p in self.light for p in pieces))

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
                is_listed = tuple(plain(word.form) for word in words[start:end]) in self.phrases.wordings
                if not (is_listed or (spans and start < spans[-1][1])) and self.glossary.read_title(
                    self.title(words[start:end])
                ):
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
