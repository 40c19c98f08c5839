"""The output of `mlasie explain`."""

from collections.abc import Sequence
from typing import Any

from mlasie.corpus.story import Story
from mlasie.document import Document
from mlasie.errors import InputError, UsageError
from mlasie.explaining.text import explanation_lines
from mlasie.formats.jsonl import JsonWriter, json_line
from mlasie.formats.writer import Writer
from mlasie.lexical.normalise import one_line
from mlasie.packs.misses import why_not
from mlasie.pipeline import Pipeline


class ExplanationWriter(Writer):
    def __init__(
        self, pipeline: Pipeline, pair: Sequence[str] | None = None, why: str | None = None, sentence: int | None = None
    ) -> None:
        super().__init__(pipeline)
        self.pair, self.why, self.sentence = pair, why, sentence

    def story(self, story: Story) -> str:
        self.read_again = lambda: self.read(story)  # a rule is explained by watching it run
        return super().story(story)

    def explanation(self, document: Document) -> dict[str, Any]:
        if self.why:
            if (self.sentence or 0) > len(document.sentences):
                raise InputError(f"there is no sentence {self.sentence}: the text has {len(document.sentences)}")
            return {"why": why_not(self.read_again, self.why, self.sentence)}
        try:
            return {"pairs": [document.explain_pair(*self.pair)]} if self.pair else document.explain()
        except UsageError as error:  # this story lacks the words; the next may have them
            raise InputError(str(error)) from None

    def document(self, document: Document) -> str:
        lines = explanation_lines(self.explanation(document))
        return "\n".join([f"{one_line(str(document.id))} ({document.lang})", *lines]) + "\n\n"


class ExplanationJsonWriter(ExplanationWriter, JsonWriter):
    def document(self, document: Document) -> str:
        return json_line({"id": document.id, "lang": document.lang, **self.explanation(document)})
