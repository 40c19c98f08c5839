"""The options that commands share."""

import datetime
import functools
import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from mlasie.corpus.locations import locate
from mlasie.corpus.settings import Settings

Paths = Annotated[list[str], Argument(metavar="PATH...", help="Files, folders, URLs, or - for standard input.")]
Lang = Annotated[str | None, Option("--lang", help="The language; else the record's own, else detected.")]
Output = Annotated[  # a Location or None, but Typer takes no unions
    Any,
    Option("-o", "--output", parser=locate, metavar="PATH", help="A file or URL; else standard output."),
]
Resolver = Annotated[
    str | None,
    Option(
        "--resolver",
        help="The coreference resolver: ranked (the default), focus, merge, memory, ripper, salience, window, forest, "
        "hybrid, nearest or agreement.",
    ),
]
Packs = Annotated[list[Path] | None, Option("--pack", help="A folder of your own grammars, lexicons and ontology.")]
Jobs = Annotated[int | None, Option("--jobs", min=1, metavar="N", help="Processes; else all cores for a large input.")]
Scheduler = Annotated[
    str | None, Option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster, as in tcp://host:8786.")
]
StorePath = Annotated[Path, Option("--store", metavar="DIR", help="The store's folder.")]
Encoding = Annotated[str | None, Option(metavar="NAME", help="The files' encoding; else detected.")]
GivenParse = Annotated[bool, Option("--given-parse", help="Use a CoNLL-U file's own tags and heads.")]


def settings(
    text_field: Annotated[str | None, Option(metavar="NAME", help="The column or key that holds the text.")] = None,
    date_field: Annotated[str | None, Option(metavar="NAME", help="The one that holds the story's date.")] = None,
    date_order: Annotated[str | None, Option(metavar="dmy|mdy", help="How to read a date like 01/02/2024.")] = None,
    date: Annotated[
        datetime.datetime | None,
        Option(formats=["%Y-%m-%d"], metavar="YYYY-MM-DD", help="The date of stories that state none."),
    ] = None,
    encoding: Encoding = None,
    given_parse: GivenParse = False,
) -> Settings:
    return Settings(text_field, date_field, date_order, date.date() if date else None, encoding, given_parse)


def reads_stories(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command the options of `settings`, whose result it takes as its keyword `reading`."""
    added = inspect.signature(settings).parameters
    own = [parameter for name, parameter in inspect.signature(command).parameters.items() if name != "reading"]

    @functools.wraps(command)
    def with_settings(**options: Any) -> None:
        reading = settings(**{name: options.pop(name) for name in added})
        command(**options, reading=reading)

    parameters = [*own, *added.values()]
    with_settings.__signature__ = inspect.Signature(parameters)  # type: ignore[attr-defined]
    with_settings.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    return with_settings
