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
MATCHES = 100  # of a name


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
    from mlasie.store.listing import EVENTS, FACTS, claim_order, listed
    from mlasie.store.selection import select

    with reading_store(store, output, format) as (source, out):
        claims = select(source, relations or (), templates or (), entity, subject=subject, object=object)
        records = ((claim_order(claim), claim.to_json()) for claim in claims if claim.independent >= min_sources)
        show(listed(records, format, EVENTS if templates else FACTS), out)


def career(
    name: Annotated[str, Argument(metavar="NAME", help="A person, or an organization or country.")],
    store: StorePath,
    post: Annotated[str | None, Option(metavar="TITLE", help="Only this post, in any language.")] = None,
    format: Format = "table",
    output: Output = None,
) -> None:
    """Show a person's posts over time, or who has held an organization's."""
    from mlasie.store.listing import TENURES, listed

    with reading_store(store, output, format) as (source, out):
        careers = {e: (source.career if e.kind == "person" else source.holders)(e, post) for e in source.find(name)}
        known = [entity for entity, tenures in careers.items() if tenures]
        if others := ", ".join(entity.id for entity in known[1:]):
            print(f"mlasie: showing {known[0].id}; the name also fits {others}", file=sys.stderr)
        show(listed((("", t.to_json()) for entity in known[:1] for t in careers[entity]), format, TENURES), out)


def entities(
    store: StorePath,
    name: Annotated[str | None, Argument(metavar="[NAME]", help="Only those that it may mean, the best first.")] = None,
    format: Format = "table",
    output: Output = None,
) -> None:
    """List a store's people, organizations and places, the most written about first."""
    from mlasie.store.listing import ENTITIES, descending, listed

    with reading_store(store, output, format) as (source, out):
        if name is None:
            records = ((descending(entity.documents) + entity.id, entity.to_json()) for entity in source.entities())
        else:
            records = (("", match.entity.to_json()) for match in source.matches(name, limit=MATCHES))
        show(listed(records, format, ENTITIES), out)


def documents(store: StorePath, format: Format = "table", output: Output = None) -> None:
    """List a store's documents."""
    from mlasie.store.listing import DOCUMENTS, listed

    with reading_store(store, output, format) as (source, out):
        show(listed(((f"{d.id}\t{d.graph}", d.to_json()) for d in source.documents()), format, DOCUMENTS), out)


@contextlib.contextmanager
def reading_store(
    path: Path, output: Any, format: str, formats: Sequence[str] = FORMATS
) -> Iterator[tuple["Store", TextIO]]:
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
        try:
            yield store, out
        except RuntimeError as error:  # Oxigraph finds damage only when it reads that part
            raise UsageError(f"cannot read the store {path}: {error}") from None


def show(pieces: Iterable[str], out: TextIO) -> None:
    if not sum(map(out.write, pieces)):
        print("mlasie: nothing was found", file=sys.stderr)
