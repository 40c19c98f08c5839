"""Worker processes, each doing one request at a time.

So a long story holds up nobody else, no cache or parser is ever shared between threads, and work that runs past its
time can be ended. The standard pools cannot end one task, and one dead worker breaks them for good.
"""

import asyncio
import contextlib
import multiprocessing
import os
import pkgutil
import signal
import threading
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any

from mlasie.workbench.refusal import Overdue, Refusal
from mlasie.workbench.settings import Service

SPAWN = multiprocessing.get_context("spawn")


def work(engine_name: str, service: Service, connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the server, which then ends its workers
    threading.Thread(target=end_with_server, daemon=True).start()
    engine = pkgutil.resolve_name(engine_name)(service)
    engine.warm_up()
    with contextlib.suppress(EOFError, OSError):
        while True:
            connection.send(engine.perform(*connection.recv()))


def end_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


class Worker:
    def __init__(self, engine: str, service: Service) -> None:
        self.engine, self.service = engine, service
        self.thread = ThreadPoolExecutor(1)  # which only waits, and keeps one exchange from overtaking another
        self.is_dismissed = False
        self.start()

    def start(self) -> None:
        self.connection, theirs = SPAWN.Pipe()
        self.process = SPAWN.Process(target=work, args=(self.engine, self.service, theirs), daemon=True)
        self.process.start()
        theirs.close()

    def restart(self) -> None:
        self.process.kill()
        self.process.join()
        self.connection.close()
        if not self.is_dismissed:
            self.start()

    async def __call__(self, task: str, *arguments: Any, seconds: float | None = None) -> Any:
        """What a method of its engine answers."""
        limit = seconds or self.service.limits.seconds
        return await asyncio.wrap_future(self.thread.submit(self.exchange, (task, *arguments), limit))

    def exchange(self, request: tuple[Any, ...], seconds: float) -> Any:
        if not self.process.is_alive():
            self.restart()
        try:
            self.connection.send(request)
            answer = self.connection.recv() if self.connection.poll(seconds) else None
        except (EOFError, OSError):
            self.restart()
            raise Refusal(503, "the worker process died on this request, perhaps for lack of memory") from None
        if answer is None:
            self.restart()
            raise Overdue(422, f"the work was stopped at the time limit of {seconds:g} seconds")
        if isinstance(answer, Refusal):
            raise answer
        return answer

    def interrupt(self) -> None:
        self.process.kill()

    def dismiss(self) -> None:
        self.is_dismissed = True
        self.process.kill()
        self.thread.shutdown(cancel_futures=True)
        self.process.join()


class Pool:
    def __init__(self, engine: str, service: Service, size: int) -> None:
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
