"""mlasie extract and mlasie parse."""

from typing import Annotated

from typer import Option

import mlasie
from mlasie.cli.options import Lang, Output, Packs, Paths, Resolver
from mlasie.formats import FORMATS, writer_class


def extract(
    paths: Paths,
    format: Annotated[str, Option(help=", ".join(FORMATS["extract"]))] = "table",
    lang: Lang = None,
    output: Output = None,
    resolver: Resolver = None,
    packs: Packs = None,
) -> None:
    """Fill templates from stories."""
    from mlasie.cli.running import write_all

    write_all(writer_class("extract", format)(mlasie.load(lang, packs=packs or (), resolver=resolver)), paths, output)


def parse(
    paths: Paths,
    format: Annotated[str, Option(help=", ".join(FORMATS["parse"]))] = "table",
    lang: Lang = None,
    output: Output = None,
    packs: Packs = None,
) -> None:
    """Show tokens, names, best parse and QLF, sentence by sentence."""
    from mlasie.cli.running import write_all

    write_all(writer_class("parse", format)(mlasie.load(lang, packs=packs or ())), paths, output)
