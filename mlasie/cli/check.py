"""mlasie check."""

import json
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from mlasie.errors import UsageError


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"


def check(
    folder: Annotated[Path | None, Argument(metavar="[DIR]", help="The pack; else the built-in data.")] = None,
    packs: Annotated[list[Path] | None, Option("--pack", help="A pack that this one is laid over.")] = None,
    strict: Annotated[bool, Option("--strict", help="Fail on warnings too.")] = False,
    format: Annotated[str, Option(help="table, jsonl")] = "table",
) -> None:
    """Check a pack's files and run its examples."""
    from mlasie.cli.output import opened
    from mlasie.packs.checking import report

    if format not in ("table", "jsonl"):
        raise UsageError(f"check has no format '{format}'; choose from table, jsonl")
    if packs and folder is None:  # as every other command is given its pack
        *packs, folder = packs
    problems, examples, passed = report(folder, packs or ())
    errors = sum(problem.severity == "error" for problem in problems)
    with opened(None) as out:
        for problem in problems:
            print(json.dumps(problem._asdict(), ensure_ascii=False) if format == "jsonl" else problem, file=out)
        if format == "table":
            found = f"{counted(errors, 'error')}, {counted(len(problems) - errors, 'warning')}"
            ran = f"{passed} of {counted(examples, 'example')} passed" if examples else "no examples were run"
            print(f"{folder or 'built-in data'}: {found}; {ran}", file=out)
    raise typer.Exit(int(bool(problems if strict else errors)))
