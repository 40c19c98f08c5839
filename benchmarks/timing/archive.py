"""All of data/raw in one `extract`, on all cores."""

from benchmarks.timing.inputs import Inputs, words_in
from benchmarks.timing.measures import command, show
from mlasie.corpus.reading import read

WORKER = 300  # the target, in megabytes


def run(inputs: Inputs) -> list[str]:
    found = command("extract", inputs.raw, "--format", "jsonl")
    words = words_in(read([inputs.raw]))
    show(f"{words:,} words", found, f"{words / found.seconds:,.0f} words/s")
    return [f"a worker within {WORKER} MB"] * (found.megabytes > WORKER)
