"""Timing a function or a command, and printing a row."""

import gc
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from typing import NamedTuple

from benchmarks.timing.inputs import Inputs, words_in

MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)  # in the unit of ru_maxrss
MLASIE = (sys.executable, "-m", "mlasie")
LABEL = 30


class Measure(NamedTuple):
    seconds: float
    megabytes: float | None = None  # the peak of the largest process

    def __str__(self) -> str:
        shown = f"{self.seconds:7.2f} s " if self.seconds >= 0.1 else f"{1000 * self.seconds:7.1f} ms"
        return shown + (f" {self.megabytes:5.0f} MB" if self.megabytes else "")


def cpu_time(work: Callable[[], object]) -> Measure:
    gc.collect(1)  # what an earlier row left is not this one's
    start = time.process_time()
    work()
    return Measure(time.process_time() - start)


def command(*arguments: object, environment: Mapping[str, str] | None = None, program=MLASIE) -> Measure:
    """By the clock, with start-up, as a user meets it. A command that fails ends the benchmark."""
    start = time.perf_counter()
    line, variables = [*program, *map(str, arguments)], {**os.environ, **(environment or {})}
    with tempfile.TemporaryFile("w+") as errors:
        with subprocess.Popen(line, stdout=subprocess.DEVNULL, stderr=errors, env=variables) as process:
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        if process.returncode:
            errors.seek(0)
            sys.exit(f"{' '.join(line)} ended with status {process.returncode}:\n{errors.read()}")
    return Measure(time.perf_counter() - start, usage.ru_maxrss / MEGABYTE)


def show(label: str, *cells: object) -> None:
    print(f"  {label:{LABEL}}", *cells, flush=True)


def row(inputs: Inputs, label: str, measure: Callable[[str], Measure], many: str = "sample") -> None:
    """`measure` is given each size in turn. Words a second show whether the time is linear."""
    cells = []
    for size in ("one", many, "long"):
        stories, found = inputs.sizes[size], measure(size)
        rate = f"{words_in(stories) / max(found.seconds, 1e-6):12,.0f} words/s"
        cells.append(
            {"one": f"one {found}", "long": f"| long {found}{rate}"}.get(size, f"| {len(stories):6,} {found}{rate}")
        )
    show(label, *cells)
