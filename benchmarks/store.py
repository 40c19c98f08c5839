"""The store: indexing against extraction alone, look-ups, and memory, at a tenth of the archive and at all of it.

python -m benchmarks.store SHARED [--every N] [--jobs N] [--keep DIR]

Run it in the checkout, on a quiet machine. It takes every Nth story of SHARED/data/raw, and so by default all. --keep
leaves the larger store in a new folder, for `benchmarks/questions.py --time`. It exits with 1 if a target is missed.
"""

import argparse
import gzip
import itertools
import resource
import statistics
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.timing.measures import Measure, command, show

SLOWER = 1.5  # times extraction's
GROWTH = 150  # MB more for the larger store: caches and buffers that the smaller one does not fill
LOOKUP = 0.1  # seconds
SAMPLE = 300  # entities that are looked up


def with_cpu(*arguments: object) -> tuple[Measure, float]:
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    return command(*arguments), sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def build(shared: Path, every: int, jobs: int, work: Path, store: Path) -> tuple[float, dict[str, float]]:
    """How many times as long indexing takes as extraction, and each command's memory beyond what extraction needs."""
    stories = work / f"every-{every}.jsonl"
    with stories.open("wb") as out:
        for path in sorted(shared.glob("data/raw/*.jsonl.gz")):
            with gzip.open(path) as lines:
                out.writelines(itertools.islice(lines, 0, None, every))
    with stories.open("rb") as lines:
        print(f"\n{sum(1 for _ in lines):,} stories, {stories.stat().st_size / 1e6:.1f} MB")
    extract, extract_cpu = with_cpu("extract", stories, "--format", "jsonl", "--jobs", jobs)
    index, index_cpu = with_cpu("index", stories, "--store", store, "--jobs", jobs)
    ratio = index.seconds / extract.seconds
    show("extract", extract)
    show("index", index, f"{ratio:.2f} times as long, and {index_cpu / extract_cpu:.2f} times the CPU")
    show("index again", command("index", stories, "--store", store, "--jobs", jobs))
    show("index one more story", command("index", Path(__file__).parent / "timing/story.txt", "--store", store))
    listings = {
        "facts": command("facts", "--store", store, "--format", "csv"),
        "facts --entity": command("facts", "--store", store, "--entity", "France"),
        "export": command("export", "--store", store),
    }
    for name, measure in listings.items():
        show(name, measure)
    show("on disk", f"{sum(path.stat().st_size for path in store.glob('*/*')) / 1e6:7.0f} MB")
    memory = {name: measure.megabytes for name, measure in listings.items()}
    return ratio, memory | {"index": index.megabytes - extract.megabytes}


def look_up(folder: Path) -> float:
    """The time within which 99 in 100 of the slowest kind of look-up are done. Half the names are the commonest."""
    from mlasie.store import Store

    with Store(folder) as store:
        entities = sorted(store.entities(), key=lambda entity: (-entity.documents, entity.id))
        chosen = entities[: SAMPLE // 2] + entities[:: max(1, 2 * len(entities) // SAMPLE)]
    print(f"\n{len(entities):,} entities")
    worst = 0.0
    with Store(folder) as store:  # with nothing remembered
        for label, work in {
            "find a name": lambda entity: store.find(entity.name.lower()),
            "find its last word": lambda entity: store.find(entity.name.split()[-1]),
            "a fact, with sources": lambda e: [fact.sources for fact in store.facts("position", subject=e)[:1]],
            "a post's holders": lambda entity: store.holders(entity, "president"),
        }.items():
            times = []
            for entity in chosen:
                start = time.perf_counter()
                work(entity)
                times.append(time.perf_counter() - start)
            slow = statistics.quantiles(times, n=100, method="inclusive")[-1]
            show(label, f"median {Measure(statistics.median(times))}, 99th percentile {Measure(slow)}")
            worst = max(worst, slow)
    return worst


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("--every", type=int, default=1, metavar="N")
    parser.add_argument("--jobs", type=int, default=1, metavar="N")
    parser.add_argument("--keep", type=Path, metavar="DIR")
    options = parser.parse_args()
    if options.keep and options.keep.exists():
        parser.error(f"{options.keep} exists")
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        command("index", Path(__file__).parent.parent / "samples", "--store", work / "warm")  # compiles the data
        _, small = build(options.shared, 10 * options.every, options.jobs, work, work / "small")
        ratio, large = build(options.shared, options.every, options.jobs, work, store := options.keep or work / "large")
        targets = {"indexing time": ratio <= SLOWER, "look-ups": look_up(store) <= LOOKUP}
    targets |= {f"memory of {name}": large[name] <= small[name] + GROWTH for name in large}
    missed = [name for name, is_met in targets.items() if not is_met]
    sys.exit("\nmissed: " + "; ".join(missed) if missed else 0)


if __name__ == "__main__":
    main()
