"""The options that commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

Paths = Annotated[list[str], Argument(metavar="PATH...", help="Files, folders, or - for standard input.")]
Lang = Annotated[str | None, Option("--lang", help="The language; else the record's own, else detected.")]
Output = Annotated[Path | None, Option("-o", "--output", help="Write to this file, not to standard output.")]
Resolver = Annotated[str | None, Option("--resolver", help="The coreference resolver: focus (the default) or merge.")]
Packs = Annotated[list[Path] | None, Option("--pack", help="A folder of your own grammars, lexicons and ontology.")]
