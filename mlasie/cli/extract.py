"""mlasie extract and mlasie parse."""

from typing import Annotated

from typer import Option

from mlasie.cli.options import Jobs, Lang, Output, Packs, Paths, Resolver, Scheduler, reads_stories
from mlasie.corpus.job import Job
from mlasie.corpus.settings import Settings
from mlasie.errors import UsageError
from mlasie.formats import FORMATS

PART_SIZE = 20_000_000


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
        Option(
            "--template",
            metavar="NAME",
            help="Only this: succession, acquisition, quotation, relation, facts.",
        ),
    ] = None,
    summary_lang: Annotated[str | None, Option(help="The language of --format summary; else each story's.")] = None,
    packs: Packs = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    parts: Annotated[bool, Option("--parts", help="Write a folder of parts; a rerun does the missing ones.")] = False,
    part_size: Annotated[
        int | None, Option(min=1, metavar="N", help=f"Characters of text in a part; else {PART_SIZE:,}.")
    ] = None,
    shared_storage: Annotated[
        bool, Option("--shared-storage", help="The cluster's workers read the input and write the parts themselves.")
    ] = False,
    *,
    reading: Settings,
) -> None:
    """Fill templates from stories."""
    from mlasie.cli.running import Run, ending_quietly, write_all

    if summary_lang and format != "summary":
        raise UsageError("--summary-lang needs --format summary")
    if part_size and not parts:
        raise UsageError("--part-size needs --parts")
    if shared_storage and not (parts and scheduler):
        raise UsageError("--shared-storage needs --parts and --scheduler")
    arguments = (summary_lang,) if summary_lang else ()
    job = Job("extract", format, lang, tuple(packs or ()), resolver, arguments, unconfirmed, tuple(templates or ()))
    if not parts:
        return write_all(job, paths, output, reading, jobs, scheduler)
    from mlasie.cli.parts import write_parts

    with ending_quietly():
        batch = Run(job, paths, reading, jobs, scheduler)
        write_parts(batch, output, part_size or PART_SIZE, shared_storage)
    raise batch.exit()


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
