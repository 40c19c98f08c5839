"""What a worker process does for each request. It keeps its pipelines until a file of a pack changes."""

import contextlib
import gc
from collections.abc import Callable
from dataclasses import asdict
from functools import lru_cache
from operator import attrgetter
from typing import Any

import mlasie
from mlasie.coreference.resolution import DEFAULT_RESOLVER, RESOLVERS
from mlasie.corpus.story import Story
from mlasie.document import Document
from mlasie.errors import InputError, UsageError
from mlasie.formats.answers import AnswerWriter
from mlasie.formats.jsonl import json_line
from mlasie.knowledge.folders import Folders
from mlasie.pipeline import Pipeline
from mlasie.questions import Asker
from mlasie.views.glossary import glossary_of
from mlasie.views.view import view_of
from mlasie.workbench import querying
from mlasie.workbench.browsing import Browser, citation
from mlasie.workbench.problems import problems_of
from mlasie.workbench.refusal import Refusal, attempt
from mlasie.workbench.samples import samples
from mlasie.workbench.settings import Service
from mlasie.workbench.stories import decoded, stories_in, story_in
from mlasie.workbench.versions import Latest

Json = dict[str, Any]
PIPELINES = 3  # one a resolver, each with its own models
FIRST_QUESTION = "Who founded Halvex?"


class Engine:
    def __init__(self, service: Service) -> None:
        self.service, self.limits = service, service.limits
        self.revision = service.revision()
        self.pipeline_for = lru_cache(PIPELINES)(lambda resolver: mlasie.load(packs=service.packs, resolver=resolver))
        self.posed: tuple[AnswerWriter, Document] | None = None
        self.latest = service.store and Latest(service.store)
        self.browser_of = lru_cache(1)(Browser)
        self.asker_of = lru_cache(1)(Asker)
        self.warm_up()

    def warm_up(self) -> None:
        """The first request should not pay for the imports and the first language. A faulty pack is told of later."""
        with contextlib.suppress(Exception):
            view_of(self.pipeline()(samples()[0]["text"], lang=self.service.lang))
            if self.latest:
                self.ask(FIRST_QUESTION, None)
        gc.collect()

    def __call__(self, request: tuple[Any, ...]) -> bytes | Refusal:
        task, *arguments = request
        return attempt(lambda: json_line(self.method(task)(*arguments)).encode())

    def method(self, task: str) -> Callable[..., Json]:
        if (revision := self.service.revision()) != self.revision:
            self.revision = revision
            self.pipeline_for.cache_clear()
            glossary_of.cache_clear()
        return attrgetter(task)(self)

    @property
    def browser(self) -> Browser:
        """Of the store's latest version."""
        assert self.latest
        return self.browser_of(self.latest())

    def pipeline(self, resolver: str | None = None) -> Pipeline:
        return self.pipeline_for(resolver or self.service.resolver or DEFAULT_RESOLVER)

    def document(self, story: Story, lang: str | None, resolver: str | None) -> Document:
        """As on the command line, a language that is asked for outranks the record's own."""
        pipeline, lang = self.pipeline(resolver), lang or self.service.lang or story.lang
        try:
            return pipeline(story.text, id=story.id, lang=lang, date=story.date, meta=story.about)
        except InputError as error:
            raise Refusal(422, str(error), story.id) from None

    # The tasks, one for each route. Those that only read the store are the browser's.

    def extract(self, body: bytes, lang: str | None, resolver: str | None) -> Json:
        return self.document(story_in(decoded(body), self.limits.text), lang, resolver).to_json()

    def view(self, body: bytes, lang: str | None, resolver: str | None) -> Json:
        return view_of(self.document(story_in(decoded(body), self.limits.drawn_text), lang, resolver))

    def read(self, body: bytes, name: str) -> Json:
        return stories_in(body, name, self.limits)

    def pose(self, body: bytes, lang: str | None, resolver: str | None) -> Json:
        """All of a query but its running, which has a time limit of its own."""
        record = decoded(body)
        if not isinstance(sparql := record.pop("sparql", None), str):
            raise UsageError("the record needs a field 'sparql', with the query")
        if len(sparql) > self.limits.query_text:
            raise UsageError(f"the query is longer than the limit of {self.limits.query_text:,} characters")
        query = AnswerWriter(self.pipeline(resolver), sparql)
        self.posed = query, self.document(story_in(record, self.limits.drawn_text), lang, resolver)
        return {"triples": len(self.posed[1].graph)}

    def answer(self) -> Json:
        assert self.posed
        (query, document), self.posed = self.posed, None
        return querying.answer(query, document, self.limits)

    def ask(self, question: str, lang: str | None) -> Json:
        reply = self.asker_of(self.pipeline())(self.browser.store, question, lang or self.service.lang)
        cited = [answer.to_json() | {"sources": list(map(citation, answer.sources))} for answer in reply.answers]
        return reply.to_json() | {"answers": cited}

    def search(self, query: str) -> Json:
        return {"matches": glossary_of(self.pipeline().ontology).search(query)}

    def concept(self, name: str) -> Json:
        try:
            return {"concepts": glossary_of(self.pipeline().ontology).with_ancestors([name])}
        except UsageError as error:
            raise Refusal(404, str(error)) from None

    def problems(self) -> Json:
        return {"revision": self.revision, "problems": problems_of(self.service.packs)}

    def setup(self) -> Json:
        languages = Folders(self.service.packs).languages()
        return {
            "languages": languages,
            "lang": self.service.lang,
            "resolvers": list(RESOLVERS),
            "resolver": self.service.resolver or DEFAULT_RESOLVER,
            "packs": [str(pack) for pack in self.service.packs],
            "revision": self.revision,
            "store": self.service.store and str(self.service.store),
            "samples": [sample for sample in samples() if sample.get("lang") in (None, *languages)],
            "limits": asdict(self.limits),
        }
