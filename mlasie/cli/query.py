"""mlasie query."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from mlasie.cli.facts import reading_store, show
from mlasie.cli.options import Jobs, Lang, Output, Packs, Resolver, reads_stories
from mlasie.corpus.job import Job
from mlasie.corpus.settings import Settings
from mlasie.errors import UsageError
from mlasie.formats import FORMATS

W3C_FORMATS = ("json", "xml", "tsv", "turtle", "ntriples", "jsonld", "rdfxml")


@reads_stories
def query(
    sparql: Annotated[str, Argument(metavar="SPARQL", help="The prefixes that the graph uses are ready.")],
    store: Annotated[Path | None, Option(metavar="DIR", help="Query this store.")] = None,
    text: Annotated[list[str] | None, Option(metavar="PATH", help="Query each story of this file or folder.")] = None,
    format: Annotated[
        str, Option(help=f"{', '.join(FORMATS['query'])}; for a store also {', '.join(W3C_FORMATS)}")
    ] = "table",
    lang: Lang = None,
    output: Output = None,
    resolver: Resolver = None,
    packs: Packs = None,
    jobs: Jobs = None,
    *,
    reading: Settings,
) -> None:
    """Run a SPARQL query over a store, or over each story's discourse model."""
    from mlasie.cli.running import write_all

    if bool(store) == bool(text):
        raise UsageError("query needs either --store DIR or --text PATH")
    if store:
        return query_store(sparql, store, format, output)
    write_all(Job("query", format, lang, tuple(packs or ()), resolver, (sparql,)), text or [], output, reading, jobs)


def query_store(sparql: str, path: Path, format: str, output: Any) -> None:
    import signal

    from mlasie.formats.rows import as_csv, as_jsonl, as_table

    with reading_store(path, output, format, [*FORMATS["query"], *W3C_FORMATS]) as (store, out):
        for stop in (signal.SIGINT, signal.SIGTERM):  # Python's handlers would wait for Oxigraph to finish
            signal.signal(stop, signal.SIG_DFL)
        results = store.query(sparql)
        if format in W3C_FORMATS:
            results.serialize(format, out.buffer)
        elif format == "jsonl":
            out.writelines(as_jsonl(dict(zip(results.columns, row, strict=True)) for row in results))
        else:
            show((as_csv if format == "csv" else as_table)(results.columns, results), out)
