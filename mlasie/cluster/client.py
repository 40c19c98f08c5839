"""Handing work to a Dask scheduler, a little ahead of the results, and taking them back in order."""

import contextlib
import itertools
import logging
import pickle
import re
import time
import uuid
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from concurrent.futures import CancelledError, ThreadPoolExecutor, wait
from typing import Any, TypeVar

import dask
import distributed
from dask.utils import parse_timedelta
from distributed.utils import LoopRunner

from mlasie.cluster.plugins import SAME_RELEASE, Lease, Shipment, perform
from mlasie.corpus.batch import chunks
from mlasie.corpus.job import Job, Result
from mlasie.corpus.story import Failure, Story
from mlasie.corpus.worker import blamed
from mlasie.errors import MlasieError, UsageError
from mlasie.processes import WorkerDied

log = logging.getLogger("mlasie")
T = TypeVar("T")
CHUNK = 200_000  # characters: a second or two of work, beside the few milliseconds that Dask spends on a task
AHEAD = 4  # tasks a thread of the cluster
LOOK = 1.0  # seconds between two counts of the threads


def patience() -> float:
    """Seconds to wait for a scheduler, or for its first worker."""
    return parse_timedelta(dask.config.get("distributed.comm.timeouts.connect"))


def knock(address: str) -> None:
    """A Client that fails on its address or its TLS settings prints a traceback as the program ends."""

    async def once() -> None:
        connection = await distributed.comm.core.connect(
            address, **distributed.Security().get_connection_args("client")
        )
        await connection.close()

    runner = LoopRunner()  # in a thread, since a notebook's own has an event loop already
    runner.start()
    try:
        runner.run_sync(once)
    finally:
        runner.stop()


@contextlib.contextmanager
def connected(address: str, job: Job) -> Iterator["Cluster"]:
    if not address.strip():  # Dask would start a cluster of its own
        raise UsageError("--scheduler needs an address, as in tcp://host:8786")
    shipment = Shipment(f"mlasie-{uuid.uuid4().hex}", job)
    try:
        knock(address)
        with dask.config.set({"distributed.admin.low-level-log-length": 0}):  # which would keep the stories sent
            client = distributed.Client(address, name="mlasie", set_as_default=False)
    except Exception as error:
        cause = re.sub("^in <.*?>: ", "", str(error.__cause__ or error))
        raise UsageError(f"cannot reach a Dask scheduler at {address}: {cause}") from None
    with ThreadPoolExecutor(1) as fetcher, contextlib.closing(client):
        cluster = Cluster(client, address, shipment.name, fetcher)
        with cluster.explained():
            client.register_plugin(Lease(shipment.name, client.id))
            client.register_plugin(shipment)
        yield cluster


class Cluster:
    def __init__(self, client: Any, address: str, shipment: str, fetcher: ThreadPoolExecutor) -> None:
        self.client, self.address, self.shipment, self.fetcher = client, address, shipment, fetcher
        self.numbers = itertools.count()
        self.threads = 0
        self.counted = 0.0
        self.empty_since: float | None = None

    def run(self, stories: Iterable[Story | Failure]) -> Generator[Result, None, None]:
        """Each story's output or failure, in input order."""
        pending: deque[tuple[list[Story | Failure], Any]] = deque()

        def oldest() -> list[Result]:
            chunk, future = pending.popleft()
            if not isinstance(results := self.answer(future), WorkerDied):
                return results
            # Dask blames every task of a worker that dies, so nothing else may run while the story is looked for.
            for _, other in pending:
                self.answer(other)
            return [self.alone(story) for story in chunk]

        for chunk in chunks(stories, CHUNK):
            pending.append((chunk, self.submit(chunk)))
            while pending and (pending[0][1].done() or len(pending) > self.room()):
                yield from oldest()
        while pending:
            yield from oldest()

    def alone(self, story: Story | Failure) -> Result:
        answer = self.answer(self.submit([story]))
        return blamed(story, answer) if isinstance(answer, WorkerDied) else answer[0]

    def perform(self, tasks: Iterable[T]) -> Iterator[tuple[T, Any]]:
        """Each task with its answer, or with WorkerDied, as they end."""
        tasks = iter(tasks)
        running: dict[Any, T] = {}
        while True:
            for task in itertools.islice(tasks, max(0, self.room() - len(running))):
                running[self.submit(task)] = task
            if not running:
                return
            if not (ended := [future for future in running if future.done()]):
                time.sleep(LOOK / 10)
            for future in ended:
                yield running.pop(future), self.answer(future)

    def submit(self, work: object) -> Any:
        with self.explained():
            # Keys of one group are queued on the scheduler, and go to whichever thread is free first.
            key = (self.shipment, next(self.numbers))
            return self.client.submit(perform, self.shipment, pickle.dumps(work), key=key)

    def answer(self, future: Any) -> Any:
        # Dask's own timeout would break off a slow transfer, so the waiting is done beside it.
        fetched = self.fetcher.submit(future.result)
        while wait([fetched], LOOK).not_done:
            self.room()
        with self.explained():
            try:
                return pickle.loads(fetched.result())
            except distributed.KilledWorker as death:
                return WorkerDied(f"with {death.allowed_failures + 1} of the cluster's workers")

    def room(self) -> int:
        """How many tasks to keep in hand. A cluster may grow only once it has some, so an empty one gets time."""
        if (now := time.monotonic()) - self.counted > LOOK:
            with self.explained():
                self.threads, self.counted = sum(self.client.nthreads().values()), now
            if self.threads:
                self.empty_since = None
            elif self.empty_since is None:
                self.empty_since = now
                log.info("waiting for a worker at %s", self.address)
            elif now - self.empty_since > patience():
                raise UsageError(
                    f"the scheduler has had no worker for {patience():g} s; start one: dask worker {self.address}"
                )
        return AHEAD * max(1, self.threads)

    @contextlib.contextmanager
    def explained(self) -> Iterator[None]:
        try:
            yield
        except MlasieError:
            raise
        except Exception as error:
            if isinstance(error, CancelledError) or self.client.status != "running":
                raise UsageError(f"the connection to the scheduler at {self.address} was lost") from None
            if isinstance(error, ImportError) or "ModuleNotFoundError" in str(error):  # a worker's comes as text
                raise UsageError(f"the cluster cannot load this mlasie ({error}); {SAME_RELEASE}") from None
            raise UsageError(f"the cluster at {self.address} failed ({type(error).__name__}: {error})") from None
