"""mlasie explain."""

from typing import Annotated

from typer import Option

from mlasie.cli.options import Jobs, Lang, Output, Packs, Paths, Resolver, reads_stories
from mlasie.corpus.job import Job
from mlasie.corpus.settings import Settings
from mlasie.errors import UsageError
from mlasie.formats import FORMATS

PAIR = "Only why these two are or are not linked. Name each by its words (she, or she#2 for the second) or an offset."
WHY = "Only why this rule, template, concept's frame or grammar category did or did not fire."


@reads_stories
def explain(
    paths: Paths,
    pair: Annotated[tuple[str, str] | None, Option(metavar="MENTION MENTION", help=PAIR)] = None,
    why: Annotated[str | None, Option(metavar="NAME", help=WHY)] = None,
    sentence: Annotated[int | None, Option(min=1, metavar="N", help="With --why: only this sentence.")] = None,
    format: Annotated[str, Option(help=", ".join(FORMATS["explain"]))] = "table",
    lang: Lang = None,
    output: Output = None,
    resolver: Resolver = None,
    packs: Packs = None,
    jobs: Jobs = None,
    *,
    reading: Settings,
) -> None:
    """Say why each mention was or was not merged, and why each template was filled."""
    from mlasie.cli.running import write_all

    if (sentence and not why) or (pair and why):
        raise UsageError("give either --pair, or --why with or without --sentence")
    job = Job("explain", format, lang, tuple(packs or ()), resolver, (pair, why, sentence))
    write_all(job, paths, output, reading, jobs)
