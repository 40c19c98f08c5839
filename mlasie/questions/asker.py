"""Asking a store a question."""

import datetime

from mlasie import limits
from mlasie.errors import InputError
from mlasie.lexical.lexicon import compiled_sections
from mlasie.lexical.normalise import one_line
from mlasie.pipeline import Pipeline
from mlasie.questions.inquiry import Inquiry, Means, best_of
from mlasie.questions.languages import Guesser
from mlasie.questions.meanings import Meanings
from mlasie.questions.names import Directory
from mlasie.questions.readings import Reader
from mlasie.questions.replies import Reply
from mlasie.questions.tables import Tables
from mlasie.questions.words import Vocabulary
from mlasie.store import Store


class Asker:
    """It holds nothing of a store, so one serves any number of them."""

    def __init__(self, pipeline: Pipeline) -> None:
        self.pipeline, ontology = pipeline, pipeline.ontology
        sections = {lang: compiled_sections(lang, pipeline.folders) for lang in pipeline.supported}
        self.means = Means(ontology, Reader(ontology), Tables(ontology), Meanings(sections.values(), ontology))
        self.guess = Guesser(sections)
        self.vocabularies: dict[str, Vocabulary] = {}

    def vocabulary(self, lang: str) -> Vocabulary:
        """A language is loaded when it is first asked in. Call this to have it done before."""
        if lang not in self.vocabularies:
            self.vocabularies[lang] = Vocabulary(self.pipeline.language(lang))
        return self.vocabularies[lang]

    def __call__(
        self, store: Store, question: str, lang: str | None = None, today: datetime.date | None = None
    ) -> Reply:
        """Without `lang` the pipeline's language is used, or else the question's is detected."""
        if len(question) > limits.QUESTION:
            raise InputError(limits.LONG_QUESTION)
        question = one_line(question)
        if not any(map(str.isalnum, question)):
            raise InputError("the question has no words")
        stated = self.pipeline.lang or lang
        languages = [self.pipeline.language_of(question, lang)] if stated else self.guess(question)
        directory = Directory(store, self.means.meanings.is_a)
        today = today or datetime.date.today()
        replies = (Inquiry(self.means, self.vocabulary(own), directory, today).reply(question) for own in languages)
        return best_of(replies, enough=("answered", "ambiguous", "unknown"))
