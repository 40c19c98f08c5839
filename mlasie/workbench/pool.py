"""The server's workers, each a process that does one request at a time.

So a long story holds up nobody else, no cache or parser is ever shared between threads, and work that runs past its
time can be ended.
"""

import asyncio
import contextlib
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from mlasie.processes import Process, WorkerDied
from mlasie.workbench.refusal import Overdue, Refusal
from mlasie.workbench.settings import Service

Request = tuple[Any, ...]  # a task's name, and its arguments
Engine = Callable[[Service], Callable[[Request], Any]]


class Worker(Process):
    def __init__(self, engine: Engine, service: Service) -> None:
        super().__init__(partial(engine, service))
        self.seconds = service.limits.seconds
        self.thread = ThreadPoolExecutor(1)  # which only waits, and keeps one exchange from overtaking another
        self.start()

    async def __call__(self, *request: Any, seconds: float | None = None) -> Any:
        """What a method of its engine answers."""
        return await asyncio.wrap_future(self.thread.submit(self.perform, request, seconds or self.seconds))

    def perform(self, request: Request, seconds: float) -> Any:
        try:
            return self.exchange(request, seconds)
        except WorkerDied as death:
            raise Refusal(503, f"the worker process died on this request ({death})") from None
        except TimeoutError:
            raise Overdue(422, f"the work was stopped at the time limit of {seconds:g} seconds") from None
        finally:
            self.start()  # its successor warms up before it is needed


class Pool:
    def __init__(self, engine: Engine, service: Service, size: int) -> None:
        self.workers = [Worker(engine, service) for _ in range(size)]
        self.idle: asyncio.Queue[Worker] = asyncio.Queue()  # in turns, so that all stay warm
        for worker in self.workers:
            self.idle.put_nowait(worker)
        self.long_work = asyncio.Semaphore(max(1, size - 1))

    @contextlib.asynccontextmanager
    async def worker(self, long: bool = False) -> AsyncIterator[Worker]:
        """What may be long never gets the last worker."""
        async with self.long_work if long else contextlib.nullcontext():
            worker = await self.idle.get()
            try:
                yield worker
            finally:
                self.idle.put_nowait(worker)

    def close(self) -> None:
        for worker in self.workers:
            worker.dismiss()
            worker.thread.shutdown(cancel_futures=True)
            worker.close()
