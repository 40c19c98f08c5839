"""A question's discourse model: it is parsed as any sentence is, and then each of its parts is given a node."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from mlasie.discourse.frames import fill_frames
from mlasie.discourse.model import Discourse, Node
from mlasie.lexical.tokens import NameGuess, Section, Tag, TaggedSentence, Token
from mlasie.questions.names import Name, name_of
from mlasie.questions.phrases import LIGHT, Word
from mlasie.questions.spotting import Span
from mlasie.questions.words import QUOTES, Vocabulary, spelled

WORD_CLASSES = {"NOUN": "noun", "PROPN": "noun", "X": "noun", "ADJ": "adjective", "VERB": "verb"}
NOMINAL = ("NOUN", "PROPN", "ADJ", "X")
NAME_TYPES = ("person", "organization", "location")


@dataclass(eq=False)
class Unit:
    """A name, a date, a phrase of the lexicon or a content word."""

    words: list[Word]
    node: Node
    name: Name | None = None

    @property
    def text(self) -> str:
        return str(self.node.attributes["words"])

    @property
    def pos(self) -> str:
        return self.words[0].token.tag.pos


class Model:
    def __init__(
        self,
        words: Sequence[Word],
        spans: Sequence[Span],
        vocabulary: Vocabulary,
        concept_of: Callable[[Name], str | None],
    ) -> None:
        self.vocabulary = vocabulary
        self.language = language = vocabulary.language
        self.names: dict[Word, Name] = {}
        self.words = list(self.with_whole_names(words, spans))
        for start, end in vocabulary.long_posts(self.words):
            for word in title if self.names.keys().isdisjoint(title := self.words[start:end]) else ():
                word.concept, word.phrase = "official", title
        vocabulary.mark(self.words)
        self.concepts = {word: concept_of(name) for word, name in self.names.items()}
        self.discourse: Discourse = language.interpret(language.parse([self.tagged()]))
        self.ontology = self.discourse.ontology
        self.question = self.discourse.add("question", self.ontology["the_question"], {})
        self.unknown = self.discourse.add("unknown", self.ontology["the_unknown"], {})
        self.keep_main_verbs()
        self.units = [self.unit(group) for group in self.groups()]
        fill_frames(self.discourse, self.discourse.by_sentence[0])
        self.connect()

    def with_whole_names(self, words: Sequence[Word], spans: Sequence[Span]) -> Iterator[Word]:
        """Each name is one token with a capital, and each other word has its accents."""
        starts = {span.start: span for span in spans}
        inside = {n for span in spans for n in range(span.start, span.end)}
        for n, word in enumerate(words):
            if span := starts.get(n):
                own = words[span.start : span.end]
                name = name_of([part.token for part in own], self.vocabulary.lexicon)
                if len(own) == 1 and self.is_womans(word, words):
                    name = Name(name.text, (name.text,))
                form = name.text.title() if name.text.islower() else name.text[0].upper() + name.text[1:]
                whole = Word(Token(word.token.start, own[-1].token.end, form), frozenset(), False)
                self.names[whole] = name
                yield whole
            elif n not in inside and word.form not in QUOTES:
                form = self.vocabulary.accented(word.form.lower())
                token = replace(word.token, form=form.capitalize() if not n else form)
                yield replace(word, token=token, concept=None, phrase=None)

    def is_womans(self, name: Word, words: Sequence[Word]) -> bool:
        """Beside a feminine verb, "Залесова" is a woman's surname and not the genitive of a man's."""
        if not (morphology := self.vocabulary.lexicon.morphology):
            return False
        at = words.index(name)
        verbs = (a.tags for word in words[max(at - 1, 0) : at + 2] for a in morphology.analyses(word.form)[:1])
        own = (a.tags for a in morphology.analyses(name.form))
        return any(tags.pos == "VERB" and tags.features.get("Gender") == "Fem" for tags in verbs) and any(
            "Surn" in tags.lexical and (tags.features.get("Gender"), tags.features.get("Case")) == ("Fem", "Nom")
            for tags in own
        )

    def tagged(self) -> TaggedSentence:
        tokens = [word.token for word in self.words]
        if tokens[-1].form[-1].isalnum():
            tokens.append(Token(tokens[-1].end, tokens[-1].end + 1, "?"))
        sentence = TaggedSentence(Section("paragraph", 0, tokens[-1].end), tokens, list(tokens))
        self.language.analyse.tag([sentence])
        guessed, sentence.guesses = sentence.guesses, []
        for n, word in enumerate(self.words):
            if word in self.names:
                types = next((guess.types for guess in guessed if guess.start <= n < guess.end), {"other": 1.0})
                if concept := self.concepts[word]:
                    types = {next(filter(self.language.interpret.ontology[concept].is_a, NAME_TYPES), "other"): 1.0}
                sentence.guesses.append(NameGuess(n, n + 1, types))
                sentence.retagged += (n,) * (word.token.tag.pos != "PROPN")
                sentence.other_tags.pop(n, None)
                word.token.tag = Tag.of("PROPN")
        return sentence

    def keep_main_verbs(self) -> None:
        """ "Know" is light in "do you know who she is", but "who knows her" asks something else."""
        asks = (n for n, w in enumerate(self.words) if w.concept and self.ontology[w.concept].is_a("ask_word"))
        verbs = self.vocabulary.lexicon.lexemes["verbs"]
        for word in self.words[next(asks, len(self.words)) :]:
            if word.concept == LIGHT and word.token.tag.name in ("VERB_FIN", "VERB_INF"):
                if not any(verbs.get(key) in ("be", "have") for key in (word.token.lemma, *word.keys)):
                    word.concept = "happen_word"

    def groups(self) -> Iterator[list[Word]]:
        dates = [name for name in self.discourse.sentences[0].names if name.type in ("date", "age", "money")]
        figures = [[w for w in self.words if name.start <= w.token.start < name.end] for name in dates]
        figures = [own for own in figures if any(w.form[0].isdigit() for w in own) and not self.names.keys() & own]
        for word in self.words:
            own = next((figure for figure in figures if word in figure), None)
            if own or not (word.concept == LIGHT or (not word.concept and self.vocabulary.is_function_word(word))):
                own = own or word.phrase or [word]
                yield from [own] * (word is own[0])

    def unit(self, words: list[Word]) -> Unit:
        """A part that the parse has lost gets a node of its own."""
        discourse, first = self.discourse, words[0]
        places = {word.token.start for word in words}
        own = [node for node in discourse.by_sentence[0] if node.attributes["position"] in places]
        node = next((node for node in own if node.parent not in own), None)
        node = node or discourse.add(f"w{first.token.start}", self.ontology["thing"], {"position": first.token.start})
        name = self.names.get(first)
        node.attributes["words"] = name.text if name else spelled(words).lower()
        concept = self.concepts[first] if name else first.concept
        if name:
            node.attributes["is_name"] = True
        elif any(word.form[0].isdigit() for word in words):
            concept = self.figure(node, words)
        elif not concept and (place := self.vocabulary.nationality(first)):
            concept, node.attributes["country"] = "nationality", place["name"]
        elif not concept and (noun := self.vocabulary.noun(first)) and first.token.tag.pos in NOMINAL:
            concept = noun if self.ontology[noun].is_a("post") or node.concept.name == "thing" else None
        if concept and not (concept == "official" and node.concept.is_a("post") and not node.get("vague")):
            discourse.classify(node, self.ontology[concept])
        if not name and (word_class := self.word_class(first, node)):
            node.attributes["word_class"] = word_class
        return Unit(words, node, name)

    def word_class(self, word: Word, node: Node) -> str | None:
        """The lexicon's question words are nouns only if they name a thing, whatever the tagger says."""
        if not word.concept:
            return "adjective" if node.concept.is_a("nationality") else WORD_CLASSES.get(word.token.tag.pos)
        is_thing = node.concept.is_a("object") or node.get("kind_of") or node.get("turns_on")
        if node.concept.is_a("property") or node.concept.is_a("now_word"):
            return "adjective"
        return "noun" if is_thing and not node.concept.is_a("lead_word") else "verb"

    def figure(self, node: Node, words: Sequence[Word]) -> str | None:
        digits = [word.form for word in words if word.form.isdigit()]
        if len(digits) == 1 and len(digits[0]) == len("2000"):
            node.attributes.setdefault("iso", digits[0])
        elif len(digits) == 1:
            node.attributes["value"] = int(digits[0][:20])
        return "date" if "iso" in node.attributes else None if node.concept.is_a("date") else "quantity"

    def connect(self) -> None:
        """What rules can lean on where the parse fails: the order of the parts, and their prepositions."""
        place = {word: n for n, word in enumerate(self.words)}
        inside = {word for unit in self.units for word in unit.words}
        for before, unit in pairwise([None, *self.units, None]):
            end = place[unit.words[0]] if unit else len(self.words)
            start = max((place[word] + 1 for word in inside if place[word] < end), default=0)
            between = self.words[start:end]
            node = unit.node if unit else self.question
            if unit:
                self.question.link("member", node)
            if before and unit:
                node.link("beside", before.node)
                if all(word.token.tag.pos == "ADJ" for word in between):  # which famous painter
                    node.link("previous", before.node)
            marks = [meaning[0] for word in between if (meaning := self.vocabulary.prepositions(word))]
            node.attributes.pop("case", None)
            if marks and (unit or between[0].token.tag.pos != "AUX"):
                node.attributes["case"] = marks[-1]
            if before and before.name and between and between[0].form in self.vocabulary.possessives:
                before.node.attributes["case"] = "of"
                node.link("poss", before.node)
        tenses = (node.attributes["tense"] for node in self.discourse.by_sentence[0] if "tense" in node.attributes)
        if tense := next(tenses, None):
            self.question.attributes["tense"] = tense
