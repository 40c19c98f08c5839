"""What runs on the cluster: a job's packs and processes on each worker, and their removal when the client goes.

A worker's thread hands its stories to a process of its own, as a batch on one machine does. So threads neither share
a pipeline nor wait for the GIL, and a story that crashes takes no other task with it.
"""

import pickle
import shutil
import socket
import tempfile
import threading
from dataclasses import replace
from pathlib import Path
from typing import Any, cast

from distributed import Reschedule, SchedulerPlugin, WorkerPlugin, get_worker

from mlasie.corpus.job import Job
from mlasie.corpus.worker import Worker
from mlasie.errors import UsageError
from mlasie.knowledge.folders import pack_folders
from mlasie.parts.editions import pack_contents, release
from mlasie.processes import Dismissed, WorkerDied

SAME_RELEASE = "install the same mlasie for the client, the scheduler and every worker"


class Shipment(WorkerPlugin):
    """Dask gives it to every worker, and to those that join later. Each run has its own, so no pack is ever stale."""

    def __init__(self, name: str, job: Job) -> None:
        self.name, self.release = name, release()
        self.packs = [(pack.resolve().name, pack_contents(pack)) for pack in pack_folders(job.packs)]
        self.job = pickle.dumps(replace(job, packs=()))  # another release may not be able to open it

    def setup(self, worker: Any) -> None:
        self.folder = Path(tempfile.mkdtemp(prefix="mlasie-", dir=worker.local_directory))
        self.lock = threading.Lock()
        self.unpacked: Job | None = None
        self.processes: dict[int, Worker] = {}  # by thread
        self.is_over = False

    def unpack(self) -> Job:
        release.cache_clear()  # a worker may outlive an upgrade, and its processes load what is there now
        if release() != self.release:
            found = f"the worker on {socket.gethostname()} has mlasie {release()}, and the client {self.release}"
            raise UsageError(f"{found}; {SAME_RELEASE}")
        packs = tuple(self.folder / str(number) / name for number, (name, _) in enumerate(self.packs))
        for pack, (_, contents) in zip(packs, self.packs, strict=True):
            (pack / "ontology").mkdir(parents=True, exist_ok=True)  # a pack of empty folders is a pack too
            for name, content in contents.items():
                (pack / name).parent.mkdir(parents=True, exist_ok=True)
                (pack / name).write_bytes(content)
        return replace(pickle.loads(self.job), packs=packs)

    def process(self) -> Worker:
        with self.lock:
            if self.is_over:
                raise Dismissed
            self.unpacked = self.unpacked or self.unpack()
            return self.processes.setdefault(threading.get_ident(), Worker(self.unpacked))

    def teardown(self, worker: Any) -> None:
        with self.lock:
            self.is_over = True
        for process in self.processes.values():
            process.dismiss()
        self.processes.clear()
        shutil.rmtree(self.folder, ignore_errors=True)


class Lease(SchedulerPlugin):
    """The scheduler takes a shipment back, since a client that is killed cannot."""

    def __init__(self, name: str, client: str) -> None:
        self.name, self.client = name, client

    def update_graph(self, scheduler: Any, *, client: str, **_: Any) -> None:
        """Dask logs its last thousand messages to each worker, whole. Of stories, that is 200 MB a worker."""
        if client == self.client:
            for stream in scheduler.stream_comms.values():
                stream.recent_message_log.clear()

    def remove_client(self, scheduler: Any, client: str) -> None:
        if client == self.client:
            scheduler.loop.add_callback(self.end, scheduler)

    async def end(self, scheduler: Any) -> None:
        scheduler.remove_plugin(self.name)
        if self.name in scheduler.worker_plugins:
            await scheduler.unregister_worker_plugin(None, self.name)


def perform(shipment: str, work: bytes) -> bytes:
    """A chunk of stories, or a task. Both ways it is bytes, which Dask neither searches for futures nor hashes."""
    try:
        process = cast(Shipment, get_worker().plugins[shipment]).process()
        order = pickle.loads(work)
        return pickle.dumps(process(order) if isinstance(order, list) else process.exchange(order))
    except WorkerDied as death:
        return pickle.dumps(death)
    except Dismissed:  # this worker is closing, or the client has gone
        raise Reschedule from None
