"""How time and memory grow with the input, and what a second core gives. Run it on a quiet machine (Linux or macOS).

python benchmarks/scale.py NEWS.jsonl.gz [--stories N] [--all FOLDER]
"""

import argparse
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from mlasie.corpus.reading import read
from mlasie.corpus.story import Story

MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)  # in the unit of ru_maxrss


class Measure(NamedTuple):
    seconds: float
    megabytes: float  # the peak of the largest process
    stories: int
    failures: int

    def __str__(self) -> str:
        return f"{self.stories:7,} stories, {self.failures} failed, {self.seconds:7.1f} s, {self.megabytes:5.0f} MB"


def measure(path: Path, jobs: int | None) -> Measure:
    """The whole command, as a user runs it. Its failures go to standard error."""
    command = [sys.executable, "-m", "mlasie", "extract", str(path), "--format", "jsonl"]
    start = time.perf_counter()
    stories = failures = 0
    with subprocess.Popen(command + ["--jobs", str(jobs)] * bool(jobs), stdout=subprocess.PIPE) as process:
        for line in process.stdout:
            stories += 1
            failures += b'"error": ' in line[:1000] and "error" in json.loads(line)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 1) or not stories:
        sys.exit(f"mlasie ended with status {process.returncode} on {path}")
    return Measure(time.perf_counter() - start, usage.ru_maxrss / MEGABYTE, stories, failures)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("news", help="stories in one language")
    parser.add_argument("--stories", type=int, default=500, help="in the smaller input")
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="also run a whole archive, with the default --jobs")
    options = parser.parse_args()
    stories = list(itertools.islice((s for s in read([options.news]) if isinstance(s, Story)), options.stories))
    texts, lang = [story.text for story in stories], stories[0].lang

    with tempfile.TemporaryDirectory() as folder:

        def run(label: str, texts: Iterable[str], jobs: int = 1) -> Measure:
            path = Path(folder, "input.jsonl")
            with path.open("w") as file:
                file.writelines(json.dumps({"text": text, "lang": lang}) + "\n" for text in texts)
            result = measure(path, jobs)
            print(f"{label:38}{result}", flush=True)
            return result

        run("warming the cache", texts[:1])
        start = run("start-up", texts[:1])
        few, many = run("stories", texts), run("ten times the stories", texts * 10)
        two = run("the same with two jobs", texts * 10, jobs=2)
        book = "\n\n".join(texts[: max(1, len(texts) // 5)])
        short = run(f"a document of {len(book):,} characters", [book])
        long = run("ten times as long", ["\n\n".join([book] * 10)])

    def growth(small: Measure, large: Measure) -> str:
        seconds = (large.seconds - start.seconds) / (small.seconds - start.seconds)
        return f"{seconds:.1f} times the time after start-up, {large.megabytes / small.megabytes:.2f} times the memory"

    print(f"\nten times the stories: {growth(few, many)}\nten times as long: {growth(short, long)}")
    print(f"two jobs: {many.seconds / two.seconds:.2f} times as fast as one, start-up included", flush=True)
    if options.all:
        print(f"\nall of {options.all}: {measure(options.all, None)}")


if __name__ == "__main__":
    main()
