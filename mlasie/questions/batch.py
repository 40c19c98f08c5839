"""A file of questions. It is read as a file of stories is, so every format and encoding of those will do."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from mlasie.corpus.reading import read
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure, Story
from mlasie.errors import InputError
from mlasie.questions.asker import Asker
from mlasie.questions.replies import Reply
from mlasie.store import Store


def questions_in(path: str, encoding: str | None = None) -> Iterator[Story | Failure]:
    for story in read([path], Settings(text_field="question", encoding=encoding)):
        if isinstance(story, Story) and story.origin in (path, "stdin") and len(lines := story.text.splitlines()) > 1:
            numbered = ((number, line) for number, line in enumerate(lines, 1) if line.strip())
            yield from (replace(story, id=n, text=line, origin=f"{story.origin}, line {n}") for n, line in numbered)
        else:
            yield story


def replies(asker: Asker, store: Store, questions: Iterable[Story | Failure]) -> Iterator[tuple[Any, Reply | Failure]]:
    """Each with its question's id. A record's `date` is the day on which it is asked."""
    for question in questions:
        try:
            yield (
                question.id,
                question
                if isinstance(question, Failure)
                else asker(store, question.text, question.lang, question.date),
            )
        except InputError as error:
            yield question.id, Failure(question.id, question.origin, str(error))
