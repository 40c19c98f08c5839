"""mlasie diff."""

import json
from collections import Counter
from pathlib import Path
from typing import Annotated

from typer import Option

from mlasie.cli.options import Jobs, Lang, Output, Packs, Paths, Resolver, reads_stories
from mlasie.corpus.job import Job
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure
from mlasie.errors import UsageError

BASE = "Compare with this pack, such as an earlier copy, and not with the built-in data alone."


@reads_stories
def diff(
    paths: Paths,
    packs: Packs = None,
    base: Annotated[list[Path] | None, Option("--base", help=BASE)] = None,
    parses: Annotated[bool, Option("--parses", help="Also show the QLF terms and the chains that change.")] = False,
    format: Annotated[str, Option(help="table, jsonl")] = "table",
    lang: Lang = None,
    output: Output = None,
    resolver: Resolver = None,
    jobs: Jobs = None,
    *,
    reading: Settings,
) -> None:
    """Show the records and names that a pack gains and loses over a corpus."""
    from mlasie.cli.output import opened, refuse_input
    from mlasie.cli.running import Run, ending_quietly
    from mlasie.packs.changes import story_lines, tally, total_lines

    if not packs:
        raise UsageError("name the pack to compare, with --pack DIR")
    with ending_quietly():
        if output:
            refuse_input(output, paths)
        batch = Run(
            Job("diff", format, lang, tuple(packs), resolver, (tuple(base or ()), parses)), paths, reading, jobs
        )
        totals: Counter[tuple[str, str]] = Counter()
        with opened(output) as out, batch.results(bar=not out.isatty()) as results:
            for result in results:
                if format == "jsonl":
                    out.write(batch.writer.entry(result))
                elif not isinstance(result, Failure):
                    totals.update(tally(story := json.loads(result)))
                    out.writelines(f"{line}\n" for line in story_lines(story))
            out.writelines(f"{line}\n" for line in (total_lines(totals, batch.done) if format == "table" else ()))
    raise batch.exit()
