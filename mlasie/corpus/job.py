"""What is done to each story, in plain values from which any process can build the writer."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

import mlasie
from mlasie.corpus.story import Failure, Story
from mlasie.errors import InputError, MlasieError
from mlasie.formats import writer_class

if TYPE_CHECKING:
    from mlasie.formats.writer import Writer

Result = str | Failure


@dataclass(frozen=True)
class Job:
    command: str  # with `format`, an entry of mlasie.formats.FORMATS
    format: str
    lang: str | None = None
    packs: tuple[Path, ...] = ()
    resolver: str | None = None
    arguments: tuple[Any, ...] = ()  # the writer's own, after the pipeline
    unconfirmed: bool = False
    templates: tuple[str, ...] = ()

    def writer(self) -> "Writer":
        build = writer_class(self.command, self.format)
        pipeline = mlasie.load(
            self.lang, packs=self.packs, resolver=self.resolver, unconfirmed=self.unconfirmed, templates=self.templates
        )
        pipeline.unload_idle_languages()  # an archive's come one after another, and each takes 50 to 100 MB
        return build(pipeline, *self.arguments)


def attempt(writer: "Writer", story: Story | Failure) -> Result:
    """No story stops a batch. Only what would fail every story does, such as a faulty grammar."""
    if isinstance(story, Failure):
        return story
    try:
        return writer.story(story)
    except InputError as error:
        cause = str(error)
    except MlasieError:
        raise
    except MemoryError:
        cause = "there is not enough memory for this story"
    except Exception as error:
        cause = f"a fault in mlasie stopped this story ({type(error).__name__}: {error})"
    return Failure(story.id, story.origin, cause)
