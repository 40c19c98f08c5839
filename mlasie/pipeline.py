"""The stages, joined: lexical, parsing, discourse, coreference, results."""

import datetime
import gc
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from mlasie.collector import Sweeper, collector, loading
from mlasie.coreference.resolution import DEFAULT_RESOLVER, RESOLVERS
from mlasie.discourse.model import Discourse
from mlasie.discourse.ontology import Ontology
from mlasie.discourse.rules import rules_of
from mlasie.document import Document
from mlasie.errors import InputError, UsageError
from mlasie.knowledge.folders import Folders
from mlasie.knowledge.problems import blaming_packs
from mlasie.language import Language
from mlasie.lexical.detection import Detector
from mlasie.lexical.given import Given
from mlasie.lexical.lexicon import Lexicon
from mlasie.limits import check_document
from mlasie.parsing.qlf import Sentence
from mlasie.results.agreement import agree
from mlasie.results.catalogue import templates_of
from mlasie.results.summary import Summariser
from mlasie.results.unconfirmed import UNCONFIRMED_SLOTS, add_unconfirmed
from mlasie.results.wording import Wording


class Pipeline:
    """Reads texts. Without a language it detects each text's, and loads a language when it first meets it."""

    @loading()
    def __init__(
        self,
        lang: str | None,
        folders: Folders,
        resolver: str | None = None,
        unconfirmed: bool = False,
        templates: Sequence[str] = (),
    ) -> None:
        self.sweeper = Sweeper()
        self.folders, self.lang, self.resolver = folders, lang, resolver or DEFAULT_RESOLVER
        self.supported = folders.languages()
        if self.resolver not in RESOLVERS:
            raise UsageError(f"there is no resolver '{self.resolver}'; choose from {', '.join(RESOLVERS)}")
        if lang is not None and lang not in self.supported:
            raise UsageError(f"the language '{lang}' is not supported; choose from {', '.join(self.supported)}")
        self.ontology = Ontology(folders)
        self.consequences = rules_of(self.ontology, "Consequence")
        self.templates = templates_of(self.ontology, templates)
        # What a table or a summary holds.
        self.shown = [template for template in self.templates if templates or not template.on_request]
        self.doubting = [template for template in self.templates if unconfirmed and template.reports_unconfirmed]
        for template in self.doubting:
            template.slots += UNCONFIRMED_SLOTS
        self.languages: dict[str, Language] = {}
        self.recent: deque[str] | None = None  # the languages of the last texts, if the others are to be unloaded
        self.summarise = Summariser(self.shown, self.supported, self.lexicon)
        if lang:
            self.language(lang)

    def language(self, lang: str) -> Language:
        if lang not in self.languages:
            with loading(), blaming_packs(self.folders.packs):
                self.languages[lang] = Language(lang, self.folders, self.ontology, self.resolver)
        return self.languages[lang]

    def unload_idle_languages(self, texts: int = 100) -> None:
        """From now on, unload a language that the last `texts` were not in. What was set on its stages is lost."""
        self.recent = deque(maxlen=texts)

    def meet(self, lang: str) -> Language:
        if self.recent is not None:
            self.recent.append(lang)
            for idle in self.languages.keys() - self.recent:
                del self.languages[idle]
                gc.collect()
        return self.language(lang)

    def lexicon(self, lang: str) -> Lexicon:
        """Without loading the language's grammar and models."""
        return self.languages[lang].lexicon if lang in self.languages else Lexicon(lang, self.folders)

    @cached_property
    def detect(self) -> Detector:
        return Detector(self.folders)

    def language_of(self, text: str, stated: str | None) -> str:
        """The pipeline's own language, else the one stated for the text ("fr-CA" is French), else the one detected."""
        lang = self.lang or (stated and stated.replace("_", "-").partition("-")[0].lower()) or self.detect(text)
        if lang not in self.supported:
            raise InputError(f"the language '{stated}' is not supported; choose from {', '.join(self.supported)}")
        return lang

    @collector(running=False)
    def parse(self, text: str, lang: str | None = None, given: Given | None = None) -> tuple[str, list[Sentence]]:
        """Only the language and the parsed sentences."""
        check_document(text)
        self.sweeper.make_room(text)
        lang = self.language_of(text, lang)
        language = self.meet(lang)
        return lang, language.parse(language.analyse(text, given))

    @collector(running=False)
    def __call__(
        self,
        text: str,
        *,
        id: str = "text",
        lang: str | None = None,
        date: datetime.date | None = None,
        meta: Mapping[str, Any] | None = None,
        given: Given | None = None,
    ) -> Document:
        """`date` is the story's own, from which "yesterday" is counted. Without it, a dateline's is used."""
        lang, sentences = self.parse(text, lang, given)
        language = self.language(lang)
        discourse = language.interpret(sentences, date)
        chains, entities = language.resolve(discourse)
        self.infer(discourse)
        wording = Wording(text, sentences)
        records = {template.name: template.fill(discourse, wording) for template in self.templates}
        if self.doubting:
            add_unconfirmed(records, self.doubting, discourse, wording, self.infer)
        agree(records, entities, self.summarise.tongue(lang))
        self.sweeper.watch(discourse)
        return Document(
            text,
            lang,
            sentences,
            discourse,
            chains,
            entities,
            records,
            id,
            meta or {},
            given,
            summarise=self.summarise,
            language=language,
        )

    def infer(self, discourse: Discourse) -> None:
        for rule in self.consequences:
            rule.apply(discourse)

    def pipe(self, texts: Iterable[str]) -> Iterator[Document]:
        """One document for each text, in order, as they are asked for."""
        return (self(text, id=str(number)) for number, text in enumerate(texts, 1))
