"""Running a job over the input, with failures on standard error and in the exit status."""

import contextlib
import json
import logging
import os
import signal
import sys
from collections.abc import Iterator
from typing import TYPE_CHECKING

import typer

from mlasie.cli.folder import write_folder, write_only_story
from mlasie.cli.output import is_standard, opened, refuse_input
from mlasie.cli.progress import progress
from mlasie.cluster import connect
from mlasie.corpus.batch import Local
from mlasie.corpus.job import Job, Result
from mlasie.corpus.locations import Location
from mlasie.corpus.meter import Meter, Select
from mlasie.corpus.reading import read
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure
from mlasie.errors import UsageError
from mlasie.processes import ONE_THREAD

if TYPE_CHECKING:
    from mlasie.cluster.client import Cluster
    from mlasie.formats.writer import Writer

# As a shell reports a program that a signal ended.
INTERRUPTED, CLOSED_PIPE, TERMINATED = 130, 141, 143


class Run:
    """One command's pass over its input."""

    def __init__(
        self, job: Job, paths: list[str], reading: Settings, jobs: int | None, scheduler: str | None = None
    ) -> None:
        if scheduler is not None and jobs:
            raise UsageError("--jobs counts this machine's processes; with --scheduler the cluster's size decides")
        os.environ.update(ONE_THREAD)  # before numpy is imported
        self.job, self.paths, self.reading, self.jobs, self.scheduler = job, paths, reading, jobs, scheduler
        self.writer: Writer = job.writer()
        self.done = self.failed = 0

    @contextlib.contextmanager
    def results(self, bar: bool = True, select: Select | None = None) -> Iterator[Iterator[Result]]:
        """Each story's result, in input order. A failure has been reported by the time it comes."""
        meter = Meter(self.paths)
        stories = read(self.paths, self.reading, meter)
        stories = meter.selected(stories, select) if select else stories
        with (
            self.workers() as workers,
            contextlib.closing(workers.run(stories)) as results,
            progress(meter.total, bar) as advance,
        ):

            def reported(result: Result) -> Result:
                if isinstance(result, Failure):
                    self.fail(result)
                else:
                    self.done += 1
                advance(meter.next_position(), self.done + self.failed)
                return result

            yield map(reported, results)

    def fail(self, failure: Failure | str) -> None:
        self.failed += 1
        print(f"mlasie: {failure}", file=sys.stderr)

    def workers(self) -> contextlib.AbstractContextManager["Local | Cluster"]:
        if self.scheduler is None:
            return contextlib.nullcontext(Local(self.job, self.jobs, self.writer))
        cluster = connect(self.scheduler, self.job)
        for name in ("distributed", "distributed.client"):  # they log tracebacks of what is told here in one line
            logging.getLogger(name).setLevel(logging.CRITICAL)
        return cluster

    def exit(self) -> typer.Exit:
        if self.failed > 1:
            print(f"mlasie: {self.failed:,} of {self.failed + self.done:,} stories failed", file=sys.stderr)
        return typer.Exit(int(self.failed > 0))


@contextlib.contextmanager
def ending_quietly() -> Iterator[None]:
    """Ctrl-C, `kill` and `| head` all unwind the stack, which ends the workers and removes a half-written file."""
    before = signal.signal(signal.SIGTERM, lambda *_: sys.exit(TERMINATED))
    try:
        yield
    except KeyboardInterrupt:
        raise typer.Exit(INTERRUPTED) from None
    except BrokenPipeError:
        raise typer.Exit(CLOSED_PIPE) from None
    finally:
        signal.signal(signal.SIGTERM, before)


def show(text: str) -> None:
    with ending_quietly(), opened(None) as out:
        out.write(f"{text}\n")


def write_all(
    job: Job,
    paths: list[str],
    output: Location | None,
    reading: Settings,
    jobs: int | None,
    scheduler: str | None = None,
) -> None:
    with ending_quietly():
        if output:
            refuse_input(output, paths)
        batch = Run(job, paths, reading, jobs, scheduler)
        (write_each if batch.writer.has_files else write_file)(batch, output)
    raise batch.exit()


def write_file(batch: Run, output: Location | None) -> None:
    with opened(output, batch.writer.encoding) as out, batch.results(bar=not out.isatty()) as results:
        if batch.writer.is_binary and out.isatty():
            raise UsageError(f"--format {batch.job.format} is not for a terminal; add -o FILE")
        batch.writer.save(results, out)
        if batch.failed and not batch.done and output and output.is_file() and output.stat().st_size:
            print(f"mlasie: every story failed, so {output} is left as it was", file=sys.stderr)
            raise batch.exit()


def write_each(batch: Run, output: Location | None) -> None:
    with batch.results(bar=output is not None) as results:
        stories = (json.loads(result) for result in results if not isinstance(result, Failure))
        if output is None or is_standard(output):
            write_only_story(stories, batch.job.format)
        else:
            write_folder(stories, output, batch.paths, batch.writer.shared_files)
