"""A worker process, and the handle that a batch holds on it.

multiprocessing's pools are not used: one dead worker breaks a whole pool, without saying which story killed it.
"""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from functools import partial
from typing import IO, TYPE_CHECKING, TypeVar

from mlasie.corpus.job import ONE_THREAD, Job, Result, attempt
from mlasie.corpus.story import Failure, Story
from mlasie.errors import MlasieError, UsageError

if TYPE_CHECKING:
    from mlasie.formats.writer import Writer

T = TypeVar("T")
Chunk = list[Story | Failure]
Task = Callable[["Writer"], T]  # what a worker does with the job's writer


class WorkerDied(Exception):
    pass


class Dismissed(Exception):
    """The work was stopped, through no fault of its own."""


def attempt_all(chunk: Chunk, writer: "Writer") -> list[Result]:
    return [attempt(writer, story) for story in chunk]


def blamed(story: Story | Failure, death: object) -> Failure:
    return Failure(story.id, story.origin, f"the process died on this story ({death})")


class Worker:
    """Its process starts with the first chunk, and again after a death."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.process: subprocess.Popen[bytes] | None = None
        self.dismissed = False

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

    def exchange(self, task: Task[T]) -> T:
        if self.process is None and not self.dismissed:
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | ONE_THREAD | {"PYTHONPATH": os.pathsep.join(sys.path)},
                start_new_session=True,  # Ctrl-C is for the parent, which then ends its workers
            )
        process = self.process
        if self.dismissed or process is None:
            raise Dismissed
        assert process.stdin and process.stdout
        try:
            send((self.job, task), process.stdin)
            answer = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            if self.dismissed:
                raise Dismissed from None
            status = process.returncode
            cause = f"signal {-status}, perhaps for lack of memory" if status < 0 else f"exit status {status}"
            raise WorkerDied(cause) from None
        if isinstance(answer, MlasieError):
            raise answer
        return answer

    def dismiss(self) -> None:
        """Ends the work in hand. Another thread may call this."""
        self.dismissed = True
        if process := self.process:
            process.kill()
            process.wait()

    def close(self) -> None:
        if process := self.process:
            self.process = None
            with contextlib.suppress(OSError), process:  # which closes the pipes, and waits
                process.kill()


def send(value: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def follow(parent: int) -> None:
    """A parent that is killed cannot end its worker, whose task may have hours to go."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(0)


def serve() -> None:
    """Does tasks until the parent goes."""
    threading.Thread(target=follow, args=(os.getppid(),), daemon=True).start()
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not get among the answers
    writer = None
    with contextlib.suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            job, task = pickle.load(sys.stdin.buffer)
            try:
                writer = writer or job.writer()
                send(task(writer), answers)
            except MlasieError as error:
                send(error, answers)
    os._exit(0)  # nothing is left to flush, and nobody to hear of it


if __name__ == "__main__":
    serve()
