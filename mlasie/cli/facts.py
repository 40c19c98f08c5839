"""mlasie facts, career, entities and documents: what a store holds."""

import contextlib
import sys
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TextIO

from typer import Argument, Option

from mlasie.cli.options import Output, StorePath
from mlasie.errors import UsageError

if TYPE_CHECKING:
    from mlasie.store import Store

FORMATS = ("table", "csv", "json", "jsonl")
Format = Annotated[str, Option(help=", ".join(FORMATS))]
FOR_PROGRAMS = ("id", "confidence", "lang", "source_date", "by_coreference")


def facts(
    store: StorePath,
    relations: Annotated[list[str] | None, Option("--relation", metavar="NAME", help="Only this relation.")] = None,
    templates: Annotated[
        list[str] | None, Option("--template", metavar="NAME", help="This template's events, such as succession.")
    ] = None,
    entity: Annotated[str | None, Option(metavar="NAME", help="Only those with this entity in any slot.")] = None,
    subject: Annotated[str | None, Option(metavar="NAME", help="Only those with this subject.")] = None,
    object: Annotated[str | None, Option(metavar="VALUE", help="Only those with this name, date or words.")] = None,
    min_sources: Annotated[int, Option(min=1, metavar="N", help="Only those with N independent sources.")] = 1,
    format: Format = "table",
    output: Output = None,
) -> None:
    """List a store's facts or events, each once, with its sources."""
    from mlasie.store.listing import claim_order
    from mlasie.store.selection import select

    with reading(store, output, format) as (source, out):
        claims = select(source, relations or (), templates or (), entity, subject=subject, object=object)
        records = ((claim_order(claim), claim.to_json()) for claim in claims if claim.independent >= min_sources)
        write(records, format, out, FOR_PROGRAMS)


def career(
    name: Annotated[str, Argument(metavar="NAME", help="A person, or an organization or country.")],
    store: StorePath,
    post: Annotated[str | None, Option(metavar="TITLE", help="Only this post, in any language.")] = None,
    format: Format = "table",
    output: Output = None,
) -> None:
    """Show a person's posts over time, or who has held an organization's."""
    with reading(store, output, format) as (source, out):
        found = (
            (e, source.career(e, post) if e.kind == "person" else source.holders(e, post)) for e in source.find(name)
        )
        careers = [(entity, tenures) for entity, tenures in found if tenures]
        if len(careers) > 1:
            others = ", ".join(f"{entity.id} ({entity})" for entity, _ in careers[1:])
            print(f"mlasie: showing {careers[0][0].id}; the name also fits {others}", file=sys.stderr)
        records = (("", tenure.to_json()) for _, tenures in careers[:1] for tenure in tenures)
        write(records, format, out, FOR_PROGRAMS)


def entities(
    store: StorePath,
    name: Annotated[str | None, Argument(metavar="[NAME]", help="Only those that it may mean, the best first.")] = None,
    format: Format = "table",
    output: Output = None,
) -> None:
    """List a store's people, organizations and places, the most written about first."""
    with reading(store, output, format) as (source, out):
        if name is None:
            write(((f"{10**9 - e.documents:010}{e.id}", e.to_json()) for e in source.entities()), format, out)
        else:
            write((("", match.entity.to_json()) for match in source.matches(name, limit=100)), format, out)


def documents(store: StorePath, format: Format = "table", output: Output = None) -> None:
    """List a store's documents."""
    with reading(store, output, format) as (source, out):
        write(
            ((f"{document.id}\t{document.graph}", document.to_json()) for document in source.documents()), format, out
        )


@contextlib.contextmanager
def reading(path: Path, output: Any, format: str, formats: Sequence[str] = FORMATS) -> Iterator[tuple["Store", TextIO]]:
    from mlasie.cli.output import opened
    from mlasie.cli.running import ending_quietly
    from mlasie.formats.csv import SPREADSHEET_ENCODING
    from mlasie.store import Store

    if format not in formats:
        raise UsageError(f"there is no format '{format}' for a store; choose from {', '.join(formats)}")
    if isinstance(output, Path) and output.resolve().is_relative_to(path.resolve()):
        raise UsageError(f"-o {output} is inside the store; choose another place")
    encoding = SPREADSHEET_ENCODING if format == "csv" else "utf-8"
    with ending_quietly(), Store(path) as store, opened(output, encoding) as out:
        yield store, out


def write(records: Iterable[tuple[str, dict[str, Any]]], format: str, out: TextIO, hidden: Sequence[str] = ()) -> None:
    from mlasie.store.listing import listed

    show(listed(records, format, hidden), out)


def show(pieces: Iterable[str], out: TextIO) -> None:
    if not sum(map(out.write, pieces)):
        print("mlasie: nothing was found", file=sys.stderr)
