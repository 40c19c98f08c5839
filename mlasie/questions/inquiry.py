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
from mlasie.questions.parts import conjoined, descriptions, moment
from mlasie.questions.phrases import Word
from mlasie.questions.ranking import Ranking
from mlasie.questions.readings import Reader
from mlasie.questions.replies import Answer, Reply
from mlasie.questions.spotting import Spotter
from mlasie.questions.tables import Tables
from mlasie.questions.words import Vocabulary
from mlasie.store import Entity
from mlasie.store.naming import words

MOST_READINGS = 8
LONGEST_GUESS = 2  # words
ANYONE = "Xy"  # a name, to see whether the rest of a question is understood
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
        if halves := may_nest and conjoined(question, model):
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
        unknown = replace(reply, status="unknown", message=lack(lookups[0]), understood=[lookups[0].understanding()])
        return (may_nest and self.at_moment(reply, model)) or unknown

    def through(self, reply: Reply, start: int, end: int) -> Reply | None:
        """Ask who "the founder of Halvex" is, and then the question with that name in its place."""
        before, after = reply.question[:start], reply.question[end:]
        inner = self.reply(reply.question[start:end], may_nest=False)
        outers = []
        for answer in inner.answers[:MOST_DESCRIBED]:
            if answer.entity:
                self.directory.pin(answer.entity)
                outers.append(resting_on(answer, self.reply(before + answer.entity.name + after, may_nest=False)))
        if outers:
            whole = joined(reply, outers)
            return replace(whole, understood=[*inner.understood, *whole.understood]) if whole.understood else None
        is_clear = inner.understood and not inner.answers and self.reply(before + ANYONE + after, False).understood
        return replace(inner, question=reply.question, qlf=reply.qlf) if is_clear else None

    def at_moment(self, reply: Reply, model: Model) -> Reply | None:
        """Ask when it was, and then the question with that date in place of its clause."""
        parts = moment(reply.question, model)
        inner = parts and self.reply(parts[1], may_nest=False)
        if not (parts and inner and inner.answers):
            return None
        outer = resting_on(inner.answers[0], self.reply(f"{parts[0]} {inner.answers[0].answer}", may_nest=False))
        return (
            replace(joined(reply, [outer]), understood=[*inner.understood, *outer.understood])
            if outer.answers
            else None
        )


def resting_on(step: Answer, reply: Reply) -> Reply:
    """Its answers cite the step too, and are no surer than it is."""
    for answer in reply.answers:
        answer.sources = list({(s.document, s.start): s for s in (*answer.sources, step.sources[0])}.values())
        answer.independent = min(answer.independent, step.independent)
        answer.confidence = min(answer.confidence, step.confidence)
    return reply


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
        names = [words(person.name) for person in people]
        if len({(name[0], name[-1]) for name in names if len(name) > 1}) > 1:
            return {person for person in people if " " in person.name}
    return set()


def lack(lookup: Lookup) -> str:
    for given in lookup.given.values():
        if isinstance(given, GivenName) and not given.bearers and given.generic is None:
            return f"the store has nothing on '{given.value}'"
    return "the store does not say"
