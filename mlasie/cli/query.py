"""mlasie query."""

from typing import Annotated

from typer import Argument, Option

from mlasie.cli.options import Jobs, Lang, Output, Packs, Resolver, reads_stories
from mlasie.corpus.job import Job
from mlasie.corpus.settings import Settings
from mlasie.formats import FORMATS


@reads_stories
def query(
    sparql: Annotated[str, Argument(metavar="SPARQL", help="The prefixes :, rdf:, rdfs:, owl: and xsd: are ready.")],
    text: Annotated[list[str], Option(metavar="PATH", help="A file, a folder, or - for standard input.")],
    format: Annotated[str, Option(help=", ".join(FORMATS["query"]))] = "table",
    lang: Lang = None,
    output: Output = None,
    resolver: Resolver = None,
    packs: Packs = None,
    jobs: Jobs = None,
    *,
    reading: Settings,
) -> None:
    """Run a SPARQL query over each story's discourse model."""
    from mlasie.cli.running import write_all

    write_all(Job("query", format, lang, tuple(packs or ()), resolver, (sparql,)), text, output, reading, jobs)
