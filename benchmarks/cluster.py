"""What each process of a Dask cluster spends on a story, and from that what 100 million stories take.

python benchmarks/cluster.py NEWS... [--stories N] [--flood N]

It starts a scheduler and one worker on loopback, and needs the extras `cluster` and `parquet`. Costs are CPU time, less
that of a run on a tenth of the stories, which takes out the start-up.
"""

import argparse
import contextlib
import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import distributed
import psutil

from mlasie.cli.output import opened
from mlasie.cluster import connect
from mlasie.corpus.job import Job
from mlasie.corpus.reading import read
from mlasie.corpus.story import Story

ARCHIVE = 100_000_000  # stories
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Cost(NamedTuple):
    """CPU seconds, and bytes."""

    client: float
    worker: float
    stored: float


class Cluster(NamedTuple):
    address: str
    scheduler: psutil.Process
    worker: psutil.Process


class Replay(Job):
    """Answers every story with one real result, at no cost, so that the client works as hard as it can."""

    def writer(self) -> "Replay":
        return self

    def story(self, story: Story) -> str:
        return self.arguments[0]


@contextlib.contextmanager
def started(folder: Path) -> Iterator[Cluster]:
    with contextlib.ExitStack() as stack:

        def start(*arguments: str) -> psutil.Process:
            settings = {"PYTHONPATH": str(Path(__file__).resolve().parent), "DASK_TEMPORARY_DIRECTORY": str(folder)}
            command = [sys.executable, "-m", "dask", *arguments, "--scheduler-file", "scheduler.json", *LOOPBACK]
            process = subprocess.Popen(command, cwd=folder, env=os.environ | settings, stderr=subprocess.DEVNULL)
            stack.enter_context(process)
            stack.callback(process.kill)
            return psutil.Process(process.pid)

        processes = start("scheduler", "--port", "0"), start("worker", "--nthreads", "1", "--no-nanny")
        with distributed.Client(scheduler_file=str(folder / "scheduler.json")) as client:
            client.wait_for_workers(1, timeout=60)
            address = client.scheduler.address
        yield Cluster(address, *processes)


def spent(process: psutil.Process) -> float:
    while process.children():  # a child's time counts once it has ended
        time.sleep(0.05)
    return sum(process.cpu_times()[:4])


def cost(cluster: Cluster, arguments: list[str | Path], output: Path) -> Cost:
    before = spent(cluster.worker)
    command = [sys.executable, "-m", "mlasie", *arguments, output, "--scheduler", cluster.address]
    with subprocess.Popen(command) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    stored = sum(path.stat().st_size for path in output.rglob("*") if path.is_file())
    return Cost(usage.ru_utime + usage.ru_stime, spent(cluster.worker) - before, stored)


def flood(cluster: Cluster, news: Path, format: str, count: int) -> float:
    """The client's CPU seconds a story: reading it, sending it, and writing its result."""
    from cluster import Replay  # under a name that the worker can import

    writer = Job("extract", format).writer()
    results = [writer.story(story) for story in itertools.islice(read([news]), 50)]
    mean = sum(map(len, results)) / len(results)
    job = Replay("extract", format, arguments=(min(results, key=lambda result: abs(len(result) - mean)),))
    stories = itertools.islice(read(itertools.repeat(news)), count)
    marks = []

    def watched(results: Iterator[str]) -> Iterator[str]:
        for number, result in enumerate(results, 1):
            if number % (count // 10) == 0:
                marks.append((time.process_time(), *(p.memory_info().rss for p in (psutil.Process(), *cluster[1:]))))
            yield result

    scheduled = spent(cluster.scheduler)
    with connect(cluster.address, job) as workers, opened(Path(os.devnull)) as out:
        writer.save(watched(workers.run(stories)), out)
    seconds = (marks[-1][0] - marks[0][0]) / (count * 0.9)
    names = ("client", "scheduler", "Dask worker")
    memory = (f"{name} {marks[0][at] >> 20} and {marks[-1][at] >> 20}" for at, name in enumerate(names, 1))
    through = count / (spent(cluster.scheduler) - scheduled)
    print(f"{format}: {1 / seconds:,.0f} stories/s through the client, {through:,.0f} through the scheduler")
    print(f"  MB after {count // 10:,} and {count:,} stories: {', '.join(memory)}", flush=True)
    return seconds


def plan(label: str, each: Cost, serial: float | None) -> None:
    """`serial` is the CPU time a story of the one process that all stories pass."""
    hours = ARCHIVE * each.worker / 3600
    print(f"\n{label}: {1 / each.worker:,.0f} stories/s a core, {each.stored / 1000:,.1f} kB a story")
    print(f"  {ARCHIVE:,} stories: {hours:,.0f} core-hours, {ARCHIVE * each.stored / 1e9:,.0f} GB")
    least = ARCHIVE * serial / 3600 if serial else 0
    if serial:
        print(f"  one client: {1 / serial:,.0f} stories/s, {each.worker / serial:,.0f} cores busy, {least:,.1f} hours")
    times = (f"{cores:,} cores {max(least, hours / cores):,.1f} h" for cores in (16, 64, 256, 1024))
    print(f"  {', '.join(times)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("news", nargs="+", help="stories like those of the archive")
    parser.add_argument("--stories", type=int, default=2000, help="how many of them to process")
    parser.add_argument("--flood", type=int, default=1_000_000, help="how many to pass through the client")
    options = parser.parse_args()
    stories = [story for story in read(options.news) if isinstance(story, Story)]
    stories = random.Random(0).sample(stories, min(options.stories, len(stories)))
    lines = [json.dumps({"text": story.text, "lang": story.lang}, ensure_ascii=False) + "\n" for story in stories]
    print(f"{len(lines):,} stories of {sum(len(story.text) for story in stories) / len(lines):,.0f} characters")

    with tempfile.TemporaryDirectory() as name, started(folder := Path(name)) as cluster:
        few, many, added = folder / "few.jsonl", folder / "many.jsonl", len(lines) - len(lines) // 10
        few.write_text("".join(lines[: len(lines) // 10]), encoding="utf-8")
        many.write_text("".join(lines), encoding="utf-8")
        outputs = (folder / f"out{number}" for number in itertools.count())

        def a_story(command: str, *arguments: str) -> Cost:
            small, large = (cost(cluster, [command, news, *arguments], next(outputs)) for news in (few, many))
            return Cost(*((more - less) / added for less, more in zip(small, large, strict=True)))

        cost(cluster, ["extract", few, "--parts", "-o"], next(outputs))  # fills the cache
        client = {format: flood(cluster, many, format, options.flood) for format in ("jsonl", "parquet")}
        for format, seconds in client.items():
            plan(f"extract, {format}", a_story("extract", "--format", format, "--parts", "-o"), seconds)
        shared = a_story("extract", "--format", "parquet", "--parts", "--shared-storage", "-o")
        plan("extract, parquet, shared storage", shared, None)
        indexed = a_story("index", "--store")
        plan("index", indexed, indexed.client)


if __name__ == "__main__":
    main()
