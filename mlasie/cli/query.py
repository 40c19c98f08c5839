"""mlasie query."""

from typing import Annotated

from typer import Argument, Option

import mlasie
from mlasie.cli.options import Lang, Output, Packs, Resolver
from mlasie.formats import FORMATS, writer_class


def query(
    sparql: Annotated[str, Argument(metavar="SPARQL", help="The prefixes :, rdf:, rdfs:, owl: and xsd: are ready.")],
    text: Annotated[list[str], Option(metavar="PATH", help="A file, a folder, or - for standard input.")],
    format: Annotated[str, Option(help=", ".join(FORMATS["query"]))] = "table",
    lang: Lang = None,
    output: Output = None,
    resolver: Resolver = None,
    packs: Packs = None,
) -> None:
    """Run a SPARQL query over each story's discourse model."""
    from mlasie.cli.running import write_all

    write_all(
        writer_class("query", format)(mlasie.load(lang, packs=packs or (), resolver=resolver), sparql), text, output
    )
