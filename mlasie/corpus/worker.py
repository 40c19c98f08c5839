"""A process that does a job's stories, and finds the one that kills it."""

import contextlib
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from mlasie.corpus.job import Job, Result, attempt
from mlasie.corpus.story import Failure, Story
from mlasie.errors import MlasieError, UsageError
from mlasie.processes import Process, WorkerDied

if TYPE_CHECKING:
    from mlasie.formats.writer import Writer

Chunk = list[Story | Failure]
Task = Callable[["Writer"], Any]  # what a worker does with the job's writer


def attempt_all(chunk: Chunk, writer: "Writer") -> list[Result]:
    return [attempt(writer, story) for story in chunk]


def blamed(story: Story | Failure, death: object) -> Failure:
    return Failure(story.id, story.origin, f"the process died on this story ({death})")


class Performer:
    """In the process: does each task with the job's writer."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.writer: Writer | None = None

    def __call__(self, task: Task) -> Any:
        try:
            self.writer = self.writer or self.job.writer()
            return task(self.writer)
        except MlasieError as error:
            return error


class Worker(Process):
    def __init__(self, job: Job) -> None:
        super().__init__(partial(Performer, job))

    def __call__(self, chunk: Chunk) -> list[Result]:
        with contextlib.suppress(WorkerDied):
            return self.exchange(partial(attempt_all, chunk))
        return [self.alone(story) for story in chunk]

    def alone(self, story: Story | Failure) -> Result:
        """A story is blamed only if a worker dies on it a second time, and lives without it."""
        try:
            self.exchange(partial(attempt_all, []))
        except WorkerDied as death:
            raise UsageError(f"a worker process dies before it has read any story ({death})") from None
        try:
            return self.exchange(partial(attempt_all, [story]))[0]
        except WorkerDied as death:
            return blamed(story, death)
