"""One question in one language, from its words to a reply."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from mlasie.discourse.ontology import Ontology
from mlasie.questions.evidence import Evidence, Found
from mlasie.questions.givens import GivenName
from mlasie.questions.lookup import Lookup
from mlasie.questions.meanings import Meanings
from mlasie.questions.model import Model
from mlasie.questions.names import Directory
from mlasie.questions.parts import conjoined, descriptions
from mlasie.questions.ranking import Ranking
from mlasie.questions.readings import Reader
from mlasie.questions.replies import Reply
from mlasie.questions.spotting import Spotter
from mlasie.questions.tables import Tables
from mlasie.questions.words import Vocabulary, Word
from mlasie.store import Entity

MOST_READINGS = 8
LONGEST_GUESS = 2  # words
MOST_NAMED = 6  # namesakes, in a message
MOST_DESCRIBED = 3  # of those that "the founder of Halvex" stands for


class Means(NamedTuple):
    """What no language owns."""

    ontology: Ontology
    read: Reader
    tables: Tables
    meanings: Meanings


def best_of(replies: Iterator[Reply], enough: Sequence[str]) -> Reply:
    """The first that is good enough; failing that the first that was understood, or else the first."""
    seen = []
    for reply in replies:
        if reply.status in enough:
            return reply
        seen.append(reply)
    return next((reply for reply in seen if reply.understood), seen[0])


class Inquiry:
    def __init__(self, means: Means, vocabulary: Vocabulary, directory: Directory, today: datetime.date) -> None:
        self.means, self.vocabulary, self.directory, self.today = means, vocabulary, directory, today
        self.lang = vocabulary.lexicon.lang

    def reply(self, question: str, may_nest: bool = True) -> Reply:
        return best_of(self.replies(question, may_nest), enough=("answered", "ambiguous"))

    def replies(self, question: str, may_nest: bool) -> Iterator[Reply]:
        """Ordinary words that were taken for a name count only if they get an answer, or are few and fill a slot."""
        for model, is_guess in self.models(question):
            reply = self.answer(question, model, may_nest and not is_guess)
            fills_slot = any(not self.means.read.is_bare(step.rule) for step in reply.understood)
            is_short = all(len(name.text.split()) <= LONGEST_GUESS for name in model.names.values())
            if reply.answers or not is_guess or (fills_slot and is_short):
                yield reply

    def words(self, question: str) -> list[Word]:
        words = self.vocabulary.words(question)
        self.vocabulary.mark(words)
        # ALL CAPITALS, or A Capital On Each Word, say nothing of what is a name.
        if not any(word.form.islower() for word in words) and any(w.concept for w in words[1:] if w.form.isalpha()):
            words = [self.vocabulary.word(replace(word.token, form=word.form.lower())) for word in words]
        for word in words:
            if not word.is_ordinary and not self.directory.has_word(word.form):
                self.vocabulary.mend(word)
            word.concept = word.phrase = None
        self.vocabulary.mark(words)
        return words

    def models(self, question: str) -> Iterator[tuple[Model, bool]]:
        words = self.words(question)
        for spans, is_guess in Spotter(words, self.vocabulary, self.means.ontology, self.directory.is_known).choices():
            yield Model(words, spans, self.vocabulary, self.directory.concept), is_guess

    def answer(self, question: str, model: Model, may_nest: bool) -> Reply:
        means = self.means
        reply = Reply(question, self.lang, "not_understood", qlf=model.discourse.sentences[0].qlf)
        if halves := conjoined(question, model):
            return joined(reply, [self.reply(half, may_nest=False) for half in halves])
        readings, strays = means.read(model)
        if not readings:
            left = ", ".join(f"'{unit.text}'" for unit in strays)
            reply.message = f"no rule accounts for {left}" if left else "no rule fits the question"
            nested = (self.through(reply, *span) for span in descriptions(model) if may_nest)
            return next(filter(None, nested), reply)
        evidence = Evidence(self.directory, means.meanings)
        lookups = [Lookup(reading, model, evidence, means.tables, self.today) for reading in readings[:MOST_READINGS]]
        for lookup in lookups:
            found = lookup.found()
            if rivals := namesakes(lookup, found):
                names = sorted({entity.name for entity in rivals})[:MOST_NAMED]
                message = f"it may be about {' or '.join(names)}; give the full name"
                return replace(reply, status="ambiguous", message=message, understood=[lookup.understanding()])
            if answers := Ranking(lookup).answers(found):
                return replace(reply, status="answered", answers=answers, understood=[lookup.understanding()])
        return replace(reply, status="unknown", message=lack(lookups[0]), understood=[lookups[0].understanding()])

    def through(self, reply: Reply, start: int, end: int) -> Reply | None:
        """Ask who "the founder of Halvex" is, and then the question with that name in its place."""
        question = reply.question
        inner = self.reply(question[start:end], may_nest=False)
        described = [(answer, answer.entity) for answer in inner.answers[:MOST_DESCRIBED] if answer.entity]
        outers = []
        for answer, entity in described:
            self.directory.pin(entity)
            outer = self.reply(f"{question[:start]}{entity.name}{question[end:]}", may_nest=False)
            for own in outer.answers:
                own.sources = list({(s.document, s.start): s for s in (*own.sources, answer.sources[0])}.values())
                own.independent = min(own.independent, answer.independent)
                own.confidence = min(own.confidence, answer.confidence)
            outers.append(outer)
        if not outers:
            is_clear = inner.understood and self.reply(f"{question[:start]}X{question[end:]}", False).understood
            return (
                replace(inner, question=question, qlf=reply.qlf, answers=()) if is_clear and not inner.answers else None
            )
        whole = joined(reply, outers)
        return replace(whole, understood=[*inner.understood, *whole.understood]) if whole.understood else None


def joined(reply: Reply, parts: Sequence[Reply]) -> Reply:
    """The answers to each part, in turn."""
    answers = [answer for part in parts for answer in part.answers]
    lacking = next((part for part in parts if not part.answers), parts[0])
    understood = [step for part in parts for step in part.understood]
    status = "answered" if answers else lacking.status
    return replace(reply, status=status, message=lacking.message, answers=answers, understood=understood)


def namesakes(lookup: Lookup, found: Sequence[Found]) -> set[Entity]:
    """People of one surname and different names, each of whom would give an answer."""
    naming = lookup.store.naming
    for slot in (s for s, given in lookup.given.items() if naming.is_partial(naming.parts(str(given.value), "person"))):
        values = {each.row.cells[slot].value for each in found if slot in each.row.cells}
        people = {value for value in values if isinstance(value, Entity) and value.kind == "person"}
        names = {naming.parts(person.name, "person").core for person in people}
        if len({name for name in names if len(name) > 1}) > 1:
            return {person for person in people if " " in person.name}
    return set()


def lack(lookup: Lookup) -> str:
    for given in lookup.given.values():
        if isinstance(given, GivenName) and not given.bearers and given.generic is None:
            return f"the store has nothing on '{given.value}'"
    return "the store does not say"
