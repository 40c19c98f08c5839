"""Running a job over stories."""

from collections.abc import Iterable, Iterator

from mlasie.corpus.story import Failure, Story
from mlasie.errors import InputError
from mlasie.formats.writer import Writer


def run(writer: Writer, stories: Iterable[Story | Failure]) -> Iterator[str | Failure]:
    """Each story's output or failure, in input order."""
    for story in stories:
        try:
            yield story if isinstance(story, Failure) else writer.story(story)
        except InputError as error:
            yield Failure(story.id, story.origin, str(error))
