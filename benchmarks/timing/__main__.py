"""Times every command, reader, writer and resolver, the Python API and HTTP, and the whole job against spaCy.

python -m benchmarks.timing SHARED [PART]... [--stories N] [--sample N] [--words N] [--spacy LANG=MODEL]...

Run it in the checkout, on a quiet machine (Linux or macOS), with the extras `test` and `train`. SHARED holds data/raw.
A row has three cells: one short story, many stories, and one long text. "Many" is --stories for `extract`, `index`, the
store's commands and the readers of whole archives. The other rows take a --sample, or a run would last for hours.

The parts are {parts}.
`peers` needs spaCy and a model for each language that --spacy names. `archive` and `store` take all of data/raw, and
run only if they are named. The exit status is 1 if a target of docs/figures.md is missed.
"""

import argparse
import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

from mlasie.processes import ONE_THREAD

# Those that measure other processes go first: a child's peak of memory starts from its parent's size.
PARTS = ("start", "commands", "archive", "store", "serving", "api", "writers", "readers", "resolvers", "peers")


def main() -> None:
    os.environ.update(ONE_THREAD)  # before numpy is imported
    from benchmarks.timing.inputs import NEWS, Inputs

    description = __doc__.format(parts=", ".join(PARTS))
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("shared", type=Path)
    parser.add_argument("parts", nargs="*", metavar="PART")
    parser.add_argument("--lang", choices=NEWS, default="en", help="of all parts but `peers`")
    parser.add_argument("--stories", type=int, default=10_000)
    parser.add_argument("--sample", type=int, default=200)
    parser.add_argument("--words", type=int, default=100_000, help="of the long text, and for each of the peers")
    parser.add_argument("--spacy", action="append", default=[], metavar="LANG=MODEL")
    options = parser.parse_intermixed_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"there is no part {', '.join(sorted(unknown))}")
    chosen = options.parts or set(PARTS) - {"archive", "store"}
    missed = []
    with tempfile.TemporaryDirectory() as folder:
        inputs = Inputs(options, Path(folder))
        for part in (part for part in PARTS if part in chosen):
            module = import_module(f"benchmarks.timing.{part}")
            print(f"\n{part}: {module.__doc__.splitlines()[0]}", flush=True)
            missed += module.run(inputs) or ()
    sys.exit("\nmissed: " + "; ".join(missed) if missed else 0)


if __name__ == "__main__":
    main()
