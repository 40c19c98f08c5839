"""mlasie extract and mlasie parse."""

from typing import Annotated

from typer import Option

from mlasie.cli.options import Jobs, Lang, Output, Packs, Paths, Resolver, Scheduler, reads_stories
from mlasie.corpus.job import Job
from mlasie.corpus.settings import Settings
from mlasie.errors import UsageError
from mlasie.formats import FORMATS


@reads_stories
def extract(
    paths: Paths,
    format: Annotated[str, Option(help=", ".join(FORMATS["extract"]))] = "table",
    lang: Lang = None,
    output: Output = None,
    resolver: Resolver = None,
    unconfirmed: Annotated[bool, Option("--unconfirmed", help="Report rumoured and denied moves too.")] = False,
    templates: Annotated[
        list[str] | None,
        Option("--template", metavar="NAME", help="Only this template: succession, acquisition, quotation, relation."),
    ] = None,
    summary_lang: Annotated[str | None, Option(help="The language of --format summary; else each story's.")] = None,
    packs: Packs = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    *,
    reading: Settings,
) -> None:
    """Fill templates from stories."""
    from mlasie.cli.running import write_all

    if summary_lang and format != "summary":
        raise UsageError("--summary-lang needs --format summary")
    write_all(
        Job(
            "extract",
            format,
            lang,
            tuple(packs or ()),
            resolver,
            (summary_lang,) if summary_lang else (),
            unconfirmed=unconfirmed,
            templates=tuple(templates or ()),
        ),
        paths,
        output,
        reading,
        jobs,
        scheduler,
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
