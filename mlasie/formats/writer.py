"""The interface of every format. A story becomes one string, so a worker process can hand it back."""

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, TextIO

from mlasie.corpus.story import Failure, Story

if TYPE_CHECKING:  # the commands that only read a store use these modules, and start sooner without the pipeline
    from mlasie.document import Document
    from mlasie.pipeline import Pipeline


class Writer:
    encoding = "utf-8"  # of a file
    is_binary = False  # whether `save` writes bytes, which no terminal should get
    has_files = False  # whether each story has files of its own: see FilesWriter
    shared_files: Mapping[str, str] = {}  # by name: what a folder of those needs once

    def __init__(self, pipeline: "Pipeline") -> None:
        self.pipeline = pipeline

    def begin(self) -> str:
        return ""

    def read(self, story: Story, lang: str | None = None) -> "Document":
        lang = lang or story.lang
        return self.pipeline(story.text, id=story.id, lang=lang, date=story.date, meta=story.about, given=story.given)

    def story(self, story: Story) -> str:
        return self.document(self.read(story))

    def document(self, document: "Document") -> str:
        raise NotImplementedError

    def failure(self, failure: Failure) -> str:
        """What the output says of a failed story. Standard error hears of it in any case."""
        return ""

    def end(self) -> str:
        return ""

    def entry(self, result: str | Failure) -> str:
        return self.failure(result) if isinstance(result, Failure) else result

    def save(self, results: Iterable[str | Failure], out: TextIO) -> None:
        """One whole file."""
        out.write(self.begin())
        for result in results:
            out.write(self.entry(result))
            out.flush()  # a program that reads along gets each story at once
        out.write(self.end())
