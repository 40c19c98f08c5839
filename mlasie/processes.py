"""A worker process that does one request at a time, and the handle that a batch or a server holds on it.

multiprocessing's pools are not used: they cannot end one task, and one dead worker breaks a whole pool without saying
which task killed it.
"""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import IO, Any

# The matrices are small, and more threads only fight the other processes for the cores.
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS"), "1")


class WorkerDied(Exception):
    pass


class Dismissed(Exception):
    """The work was stopped, through no fault of its own."""


class Process:
    """`build` runs in the process, and gives what answers its requests. It starts when needed, also after a death."""

    def __init__(self, build: Callable[[], Callable[[Any], Any]]) -> None:
        self.build = build
        self.child: subprocess.Popen[bytes] | None = None
        self.dismissed = False

    def start(self) -> None:
        if self.child and self.child.poll() is not None:
            self.close()
        if self.child is None and not self.dismissed:
            self.child = child = subprocess.Popen(
                [sys.executable, "-P", "-m", __name__],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | ONE_THREAD | {"PYTHONPATH": os.pathsep.join(sys.path)},
                start_new_session=True,  # Ctrl-C is for the parent, which then ends its workers
            )
            assert child.stdin
            with contextlib.suppress(OSError):  # the first request finds it dead
                send(self.build, child.stdin)

    def exchange(self, request: Any, seconds: float | None = None) -> Any:
        """The answer, which is raised if it is an exception. TimeoutError if the process was ended after `seconds`."""
        self.start()
        child = self.child
        if self.dismissed or child is None:
            self.close()
            raise Dismissed
        assert child.stdin and child.stdout
        try:
            with self.deadline(seconds) as expired:
                send(request, child.stdin)
                answer = pickle.load(child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.close()
            if self.dismissed or expired.is_set():
                raise Dismissed if self.dismissed else TimeoutError from None
            status = child.returncode
            cause = f"signal {-status}, perhaps for lack of memory" if status < 0 else f"exit status {status}"
            raise WorkerDied(cause) from None
        if isinstance(answer, Exception):
            raise answer
        return answer

    @contextlib.contextmanager
    def deadline(self, seconds: float | None) -> Iterator[threading.Event]:
        def expire() -> None:
            expired.set()
            self.interrupt()

        expired, timer = threading.Event(), threading.Timer(seconds or threading.TIMEOUT_MAX, expire)
        timer.daemon = True
        timer.start()
        try:
            yield expired
        finally:
            timer.cancel()
            timer.join()  # so that it cannot end the next request

    def interrupt(self) -> None:
        """Ends the work in hand. Another thread may call this."""
        if child := self.child:
            child.kill()
            child.wait()

    def dismiss(self) -> None:
        """Likewise, and for good."""
        self.dismissed = True
        self.interrupt()

    def close(self) -> None:
        if child := self.child:
            self.child = None
            with contextlib.suppress(OSError), child:  # which closes the pipes, and waits
                child.kill()


def send(value: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(value))
    pipe.flush()


def follow(parent: int) -> None:
    """A parent that is killed cannot end its worker, whose task may have hours to go."""
    while os.getppid() == parent:
        time.sleep(1)
    os._exit(0)


def serve() -> None:
    """Answers requests until the parent goes."""
    threading.Thread(target=follow, args=(os.getppid(),), daemon=True).start()
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # what a library prints must not get among the answers
    with contextlib.suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        answer = pickle.load(sys.stdin.buffer)()
        while True:
            send(answer(pickle.load(sys.stdin.buffer)), answers)
    os._exit(0)  # nothing is left to flush, and nobody to hear of it


if __name__ == "__main__":
    serve()
