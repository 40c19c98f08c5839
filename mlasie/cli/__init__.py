"""The command line. Each command is a thin file over a library function, and imports it only when it runs."""

import logging
import sys

import typer

from mlasie.cli import (
    ask,
    check,
    diff,
    explain,
    extract,
    facts,
    index,
    new,
    ontology,
    query,
    rules,
    score,
    serve,
    suggest,
    train,
)
from mlasie.errors import MlasieError

app = typer.Typer(
    help="Reads news, builds a discourse model of each text, and fills templates from it.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for command in (
    extract.extract,
    extract.parse,
    explain.explain,
    ontology.ontology,
    new.new,
    check.check,
    diff.diff,
    suggest.suggest,
    index.index,
    facts.facts,
    facts.career,
    facts.entities,
    facts.documents,
    query.query,
    ask.ask,
    index.remove,
    index.export,
    serve.serve,
    score.score,
    train.train,
    rules.rules,
):
    app.command()(command)
app.command("import")(index.import_)


def main() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(logging.Formatter("mlasie: %(message)s"))
    logging.getLogger("mlasie").addHandler(handler)
    logging.getLogger("mlasie").setLevel(logging.INFO)
    try:
        app(prog_name="mlasie")
    except MlasieError as error:
        print(f"mlasie: {error}", file=sys.stderr)
        sys.exit(2)
