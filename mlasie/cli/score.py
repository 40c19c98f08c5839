"""mlasie score."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from mlasie.cli.options import Encoding, GivenParse, Jobs, Lang, Output, Packs, Resolver
from mlasie.corpus.job import Job
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure, Story
from mlasie.errors import InputError, UsageError

if TYPE_CHECKING:
    from mlasie.scoring.pairing import Pair

FORMATS = ("table", "json", "jsonl")
ROLES = ("appositive", "predicate")


def score(
    key: Annotated[Path, Argument(metavar="KEY", help="The right answers: a file or a folder.")],
    response: Annotated[
        Path | None, Argument(metavar="[RESPONSE]", help="Without it, the key's texts are read.")
    ] = None,
    format: Annotated[str, Option(help=", ".join(FORMATS))] = "table",
    singletons: Annotated[bool, Option("--singletons", help="Count entities that have one mention.")] = False,
    unmarked: Annotated[
        list[str] | None, Option(metavar="|".join(ROLES), help="A role that the key does not link; repeatable.")
    ] = None,
    given_parse: GivenParse = False,
    encoding: Encoding = None,
    lang: Lang = None,
    output: Output = None,
    resolver: Resolver = None,
    packs: Packs = None,
    jobs: Jobs = None,
) -> None:
    """Measure coreference, names and templates against a key."""
    from mlasie.cli.output import opened, refuse_input
    from mlasie.cli.running import ending_quietly
    from mlasie.packs.gate import admitted
    from mlasie.scoring import report
    from mlasie.scoring.keys import read_keys
    from mlasie.scoring.pairing import paired
    from mlasie.scoring.table import table

    if format not in FORMATS:
        raise UsageError(f"score has no format '{format}'; choose from {', '.join(FORMATS)}")
    if unknown := set(unmarked or ()).difference(ROLES):
        raise UsageError(f"there is no role '{min(unknown)}'; choose from {', '.join(ROLES)}")
    if response and resolver:
        raise UsageError("--resolver makes the response, so it cannot be given with one")
    if output:
        refuse_input(output, [str(path) for path in (key, response) if path])
    reading = Settings(encoding=encoding, given_parse=given_parse)
    failures: list[Failure] = []
    with ending_quietly(), opened(output) as out:
        try:
            keys = list(read_keys([key], reading))
            job = Job("extract", "jsonl", lang, tuple(packs or ()), resolver)
            pairs = (
                paired(keys, list(read_keys([response], reading))) if response else answered(keys, job, jobs, failures)
            )
            scores = report.score(pairs, admitted(job.packs), lang=lang, singletons=singletons, unmarked=unmarked or ())
        except InputError as error:
            print(f"mlasie: {error}", file=sys.stderr)
            raise Exit(1) from None
        indent = 2 if format == "json" else None
        out.write(table(scores) if format == "table" else json.dumps(scores, indent=indent) + "\n")
    raise Exit(int(bool(failures)))


def answered(keys: Sequence[Story], job: Job, jobs: int | None, failures: list[Failure]) -> "Iterator[Pair]":
    """Each key story with the pipeline's response. One that fails counts as empty."""
    from rich.console import Console
    from rich.progress import track

    from mlasie.corpus.batch import run
    from mlasie.scoring.keys import record

    if bare := next((key for key in keys if not key.text), None):
        raise InputError(f"{bare.origin}: the key has no text to read; give a response too")
    results = zip(keys, run(job, keys, jobs), strict=True)
    console = Console(stderr=True)
    for key, result in track(results, "", len(keys), console=console, transient=True, disable=not sys.stderr.isatty()):
        answer = result if isinstance(result, Failure) else record(result, key.id, key.origin)
        if isinstance(answer, Failure):
            failures.append(answer)
            print(f"mlasie: {answer}", file=sys.stderr)
        yield key, None if isinstance(answer, Failure) else answer
