"""mlasie index, remove, export and import: what goes into a store, and out of it."""

import sys
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from mlasie.cli.facts import reading_store
from mlasie.cli.options import Jobs, Lang, Output, Packs, Paths, Resolver, Scheduler, StorePath, reads_stories
from mlasie.corpus.job import Job
from mlasie.corpus.settings import Settings

Replace = Annotated[bool, Option("--replace", help="A story replaces any other with its id, from whatever file.")]


@reads_stories
def index(
    paths: Paths,
    store: StorePath,
    replace: Replace = False,
    lang: Lang = None,
    resolver: Resolver = None,
    packs: Packs = None,
    jobs: Jobs = None,
    scheduler: Scheduler = None,
    *,
    reading: Settings,
) -> None:
    """Add stories to a store, or bring them up to date in it."""
    from mlasie.cli.running import Run, ending_quietly
    from mlasie.store.indexing import indexing
    from mlasie.store.writer import StoreWriter

    with ending_quietly():
        batch = Run(Job("index", "nquads", lang, tuple(packs or ()), resolver), paths, reading, jobs, scheduler)
        with (
            StoreWriter(store) as writer,
            indexing(writer, batch.writer, replace) as indexer,
            batch.results(select=indexer.select) as results,
        ):
            for result in results:
                if isinstance(result, str):
                    indexer.put(result)
    report(writer.counts)
    raise batch.exit()


def remove(
    ids: Annotated[list[str], Argument(metavar="ID...", help="A document's id, or the name of its graph.")],
    store: StorePath,
) -> None:
    """Take documents out of a store, with all that rests on them alone."""
    from mlasie.cli.running import ending_quietly
    from mlasie.errors import InputError
    from mlasie.store.writer import StoreWriter

    failed = False
    with ending_quietly(), StoreWriter(store, create=False) as writer:
        for id in dict.fromkeys(ids):
            try:
                writer.remove(id)
            except InputError as error:
                failed = True
                print(f"mlasie: {error}", file=sys.stderr)
    report(writer.counts)
    raise typer.Exit(int(failed))


def export(store: StorePath, output: Output = None) -> None:
    """Write a store as N-Quads."""
    from mlasie.store.exchange import export_quads

    with reading_store(store, output, "nquads", ["nquads"]) as (source, out):
        export_quads(source.db, out.buffer)


def import_(
    files: Annotated[list[Path], Argument(metavar="FILE...", help="What `mlasie export` wrote, perhaps gzipped.")],
    store: StorePath,
    replace: Replace = False,
) -> None:
    """Add the documents of an exported store to this one."""
    from mlasie.cli.running import ending_quietly
    from mlasie.store.exchange import import_quads
    from mlasie.store.writer import StoreWriter

    failed = False
    with ending_quietly(), StoreWriter(store) as writer:
        for error in (error for file in files for error in import_quads(writer, file, replace)):
            failed = True
            print(f"mlasie: {error}", file=sys.stderr)
    report(writer.counts)
    raise typer.Exit(int(failed))


def report(counts: Counter[str]) -> None:
    done = ", ".join(f"{count:,} {what}" for what, count in sorted(counts.items()))
    print(f"mlasie: documents: {done or 'none changed'}", file=sys.stderr)
