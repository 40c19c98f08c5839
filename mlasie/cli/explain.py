"""mlasie explain."""

from typing import Annotated

from typer import Option

from mlasie.cli.options import Jobs, Lang, Output, Packs, Paths, Resolver, reads_stories
from mlasie.corpus.job import Job
from mlasie.corpus.settings import Settings
from mlasie.formats import FORMATS

PAIR = "Only why these two are or are not linked. Name each by its words (she, or she#2 for the second) or an offset."


@reads_stories
def explain(
    paths: Paths,
    pair: Annotated[tuple[str, str] | None, Option(metavar="MENTION MENTION", help=PAIR)] = None,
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

    write_all(Job("explain", format, lang, tuple(packs or ()), resolver, (pair,)), paths, output, reading, jobs)
