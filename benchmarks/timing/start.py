"""From a new process to its first result, the best of five for a warm one."""

import sys
from pathlib import Path

from benchmarks.timing.inputs import NEWS, Inputs
from benchmarks.timing.measures import command, show

HELP, WARM, COLD = 0.2, 1.2, 15  # the targets, in seconds
SAMPLES = Path(__file__).parents[2] / "samples"
API = "import mlasie, sys; mlasie.load()(open(sys.argv[1], encoding='utf-8').read()).to_json()"


def run(inputs: Inputs) -> list[str]:
    missed = []

    def report(label: str, target: float, *arguments: object, runs: int = 5, **how) -> None:
        best = min(command(*arguments, **how) for _ in range(runs))
        show(label, best)
        if best.seconds > target:
            missed.append(f"{label} within {target} s")

    report("--help", HELP, "--help")
    stories = {lang: SAMPLES / f"tessaline.{lang}.txt" for lang in NEWS}
    for lang, story in stories.items():
        empty = {"XDG_CACHE_HOME": str(inputs.folder / f"cache-{lang}")}
        report(f"first run, {lang}", COLD, "extract", story, runs=1, environment=empty)
        report(f"first result, {lang}", WARM, "extract", story, environment=empty)
    story = stories[inputs.lang]
    report("first result, Python API", WARM, story, program=(sys.executable, "-c", API))
    # No folder can be made under a file, even by root.
    read_only = {"XDG_CACHE_HOME": inputs.file("one"), "TMPDIR": str(inputs.folder)}
    report("first run, read-only home", COLD, "extract", story, runs=1, environment=read_only)
    report("first result, read-only home", WARM, "extract", story, environment=read_only)
    return missed
