"""mlasie extract and mlasie parse."""

from typing import Annotated

from typer import Option

from mlasie.cli.options import Jobs, Lang, Output, Packs, Paths, Resolver, reads_stories
from mlasie.corpus.job import Job
from mlasie.corpus.settings import Settings
from mlasie.formats import FORMATS


@reads_stories
def extract(
    paths: Paths,
    format: Annotated[str, Option(help=", ".join(FORMATS["extract"]))] = "table",
    lang: Lang = None,
    output: Output = None,
    resolver: Resolver = None,
    unconfirmed: Annotated[bool, Option("--unconfirmed", help="Report rumoured and denied moves too.")] = False,
    packs: Packs = None,
    jobs: Jobs = None,
    *,
    reading: Settings,
) -> None:
    """Fill templates from stories."""
    from mlasie.cli.running import write_all

    write_all(
        Job("extract", format, lang, tuple(packs or ()), resolver, unconfirmed=unconfirmed),
        paths,
        output,
        reading,
        jobs,
    )


@reads_stories
def parse(
    paths: Paths,
    format: Annotated[str, Option(help=", ".join(FORMATS["parse"]))] = "table",
    lang: Lang = None,
    output: Output = None,
    packs: Packs = None,
    jobs: Jobs = None,
    *,
    reading: Settings,
) -> None:
    """Show tokens, names, best parse and QLF, sentence by sentence."""
    from mlasie.cli.running import write_all

    write_all(Job("parse", format, lang, tuple(packs or ())), paths, output, reading, jobs)
