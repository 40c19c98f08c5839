"""Running a job over stories, on one core or many, in input order and in bounded memory."""

import os
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import chain
from queue import LifoQueue
from typing import TYPE_CHECKING, NamedTuple, Protocol

from mlasie.corpus.job import Job, Result, attempt
from mlasie.corpus.story import Failure, Story
from mlasie.corpus.worker import Chunk, Worker

if TYPE_CHECKING:
    from mlasie.formats.writer import Writer

SMALL_INPUT = 200_000  # characters: less is done before workers would have paid for their start
CHUNK = 20_000  # characters sent to a worker at a time
PER_STORY = 200  # what a story costs beside its text, in characters
AHEAD = 8  # chunks a worker, so that one long story does not leave the others idle


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def weight(story: Story | Failure) -> int:
    return PER_STORY + (len(story.text) if isinstance(story, Story) else 0)


def run(
    job: Job, stories: Iterable[Story | Failure], jobs: int | None = None, writer: "Writer | None" = None
) -> Generator[Result, None, None]:
    """Each story's output or failure. `writer` is the job's, if the caller has built it already.

    Without `jobs`, the work starts in this process and moves to all cores once the input has proved large.
    """
    stories = iter(stories)
    count = jobs or cores()
    if jobs is None or count == 1:
        writer = writer or job.writer()
        seen = 0
        for story in stories:
            seen += weight(story)
            if count > 1 and seen > SMALL_INPUT:
                stories = chain([story], stories)
                break
            yield attempt(writer, story)
    yield from in_parallel(job, chunks(stories), count)


class Workers(Protocol):
    """Where a job runs: on this machine, or on a cluster."""

    def run(self, stories: Iterable[Story | Failure]) -> Generator[Result, None, None]: ...


class Local(NamedTuple):
    job: Job
    jobs: int | None = None
    writer: "Writer | None" = None

    def run(self, stories: Iterable[Story | Failure]) -> Generator[Result, None, None]:
        return run(self.job, stories, self.jobs, self.writer)


def chunks(stories: Iterable[Story | Failure], full: int = CHUNK) -> Iterator[Chunk]:
    chunk: Chunk = []
    size = 0
    for story in stories:
        chunk.append(story)
        size += weight(story)
        if size >= full:
            yield chunk
            chunk, size = [], 0
    if chunk:
        yield chunk


def in_parallel(job: Job, work: Iterable[Chunk], count: int) -> Iterator[Result]:
    workers = [Worker(job) for _ in range(count)]
    idle: LifoQueue[Worker] = LifoQueue()  # last in, first out: no process starts while a started one is free
    for worker in workers:
        idle.put(worker)

    def delegate(chunk: Chunk) -> list[Result]:
        worker = idle.get()
        try:
            return worker(chunk)
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(count)  # each only waits on a worker
    pending: deque[Future[list[Result]]] = deque()
    try:
        for chunk in work:
            pending.append(threads.submit(delegate, chunk))
            while pending and (pending[0].done() or len(pending) > AHEAD * count):
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()
    finally:
        for worker in workers:
            worker.dismiss()
        threads.shutdown(cancel_futures=True)
        for worker in workers:
            worker.close()
