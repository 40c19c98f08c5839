"""Workers that read their own shards and write their own parts, so that no story passes through the client."""

import contextlib
import logging
import logging.handlers
import os
import socket
from queue import SimpleQueue
from typing import TYPE_CHECKING, NamedTuple

from mlasie.corpus.batch import Local
from mlasie.corpus.job import Job
from mlasie.errors import UsageError
from mlasie.parts.folder import Receipt
from mlasie.parts.plan import Plan, Shard
from mlasie.parts.writing import Parts, Report
from mlasie.processes import WorkerDied

if TYPE_CHECKING:
    from mlasie.cluster.client import Cluster
    from mlasie.formats.writer import Writer

log = logging.getLogger("mlasie")


class Outcome(NamedTuple):
    receipts: list[tuple[Receipt, bool]]
    notices: list[tuple[int, str]]  # what the readers logged, with its level


class ShardTask(NamedTuple):
    job: Job
    parts: Parts
    shard: Shard
    directory: str  # the client's, from which relative paths count

    def __call__(self, writer: "Writer") -> Outcome:
        with contextlib.suppress(OSError):
            os.chdir(self.directory)
        # Or a worker would write to a disk of its own, which nobody reads.
        if self.parts.folder.stored("manifest") != self.parts.folder.manifest:
            raise UsageError(
                f"the worker on {socket.gethostname()} does not see this job's {self.parts.folder.location}; "
                "put the input and the output where all workers reach them, or leave out --shared-storage"
            )
        outcome = Outcome([], [])
        logged: SimpleQueue[logging.LogRecord] = SimpleQueue()
        log.handlers = [logging.handlers.QueueHandler(logged)]
        log.setLevel(logging.INFO)
        self.parts.write([self.shard], Local(self.job, 1, writer), writer, lambda *part: outcome.receipts.append(part))
        records = (logged.get() for _ in range(logged.qsize()))
        outcome.notices.extend((record.levelno, record.getMessage()) for record in records)
        return outcome


def share_out(plan: Plan, parts: Parts, job: Job, cluster: "Cluster", report: Report) -> list[Shard]:
    """Returns the shards on which a process died. The client streams those, which finds the story to blame."""
    if cluster.room() and plan.shards < cluster.threads:
        log.info(
            "the input keeps only %d of %d threads busy, since each file is read by one; split it into more files",
            *(plan.shards, cluster.threads),
        )
    deadly = []
    for task, outcome in cluster.perform(ShardTask(job, parts, shard, os.getcwd()) for shard in plan):
        if isinstance(outcome, WorkerDied):
            deadly.append(task.shard)
            continue
        for level, notice in outcome.notices:
            log.log(level, "%s", notice)
        for receipt, is_new in outcome.receipts:
            report(receipt, is_new)
    return deadly
