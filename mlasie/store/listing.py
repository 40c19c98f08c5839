"""What a store holds, as text for a terminal, a spreadsheet or a program."""

import contextlib
import json
import sqlite3
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import fields
from itertools import groupby
from typing import Any, NamedTuple

from mlasie.formats.rows import as_csv, as_json, as_jsonl, as_table
from mlasie.store.careers import Tenure
from mlasie.store.model import Claim, Entity, Json, StoredDocument
from mlasie.store.naming import plain

EXCERPT = 100  # characters of a sentence in a table


class Layout(NamedTuple):
    columns: Sequence[str]  # a CSV file has these even with no rows
    hidden: Sequence[str] = ()  # in a table


SOURCE = ("document", "lang", "source_date", "by_coreference", "sentence")
SUPPORT = ("confidence", "documents", "independent", *SOURCE)
FOR_PROGRAMS = ("id", "confidence", "lang", "source_date", "by_coreference")
FACTS = Layout(("id", "relation", "subject", "object", "organization", "date", "year", *SUPPORT), FOR_PROGRAMS)
EVENTS = Layout(("id", "template", *SUPPORT), FOR_PROGRAMS)
TENURES = Layout([*(field.name for field in fields(Tenure) if field.name != "claims"), *SOURCE], FOR_PROGRAMS)
ENTITIES = Layout([field.name for field in fields(Entity) if field.name != "labels"])
DOCUMENTS = Layout([field.name for field in fields(StoredDocument)])


def descending(count: int) -> str:
    return f"{10**9 - count:010}"


def claim_order(claim: Claim) -> str:
    """By table and subject, and for one subject the best attested first."""
    first, *others = (plain(str(value)) for value in [*claim.slots.values(), ""])
    return "\t".join([claim.table, first, descending(claim.independent), *others, claim.id])


def flat(record: Json) -> Json:
    """One row, which cites the surest source."""
    row: Json = {}
    for name, value in record.items():
        if name in ("slots", "qualifiers"):  # a slot may be called what a column of our own is
            row |= {f"{slot}_slot" if slot in record or slot in SOURCE else slot: v for slot, v in value.items()}
        elif name == "sources":
            row |= {field: value[0][field.removeprefix("source_")] for field in SOURCE}
        elif not isinstance(value, dict):
            row[name] = "; ".join(value) if isinstance(value, list) else value
    return row


class Listing:
    """Records in order. They wait in a temporary database, which spills to disk, since a store may have millions."""

    def __init__(self, rows: sqlite3.Connection, records: Iterable[tuple[str, Json]]) -> None:
        self.rows = rows
        self.columns: dict[Any, list[str]] = {}  # of each relation or template
        rows.execute("CREATE TABLE records (place, record)")
        rows.executemany("INSERT INTO records VALUES (?, ?)", ((place, self.noted(r)) for place, r in records))

    def noted(self, record: Json) -> str:
        join(self.columns.setdefault(table_of(record), []), list(flat(record)))
        return json.dumps(record)

    def records(self) -> Iterator[Json]:
        return (json.loads(text) for (text,) in self.rows.execute("SELECT record FROM records ORDER BY place, rowid"))

    def csv(self, always: Sequence[str]) -> Iterator[str]:
        columns = list(always)
        for table in sorted(self.columns):
            join(columns, self.columns[table])
        return as_csv(columns, ([row.get(name) for name in columns] for row in map(flat, self.records())))

    def table(self, hidden: Sequence[str] = ()) -> Iterator[str]:
        for number, (table, records) in enumerate(groupby(self.records(), table_of)):
            columns = [name for name in self.columns[table] if name not in (*hidden, "relation", "template")]
            yield "\n" * bool(number) + (f"{table}\n" if table else "")
            rows = ([cell(name, row.get(name)) for name in columns] for row in map(flat, records))
            yield from ("  " * bool(table) + line for line in as_table(columns, rows))


def table_of(record: Json) -> str:
    return record.get("relation") or record.get("template") or ""


def join(columns: list[str], more: Sequence[str]) -> None:
    """Each new column goes before the one that follows it in `more`."""
    following = len(columns)
    for name in reversed(more):
        if name not in columns:
            columns.insert(following, name)
        following = columns.index(name)


def cell(column: str, value: Any) -> Any:
    if isinstance(value, bool):
        return "yes" if value else None
    is_long = column in ("sentence", "quote", "aliases") and len(str(value)) > EXCERPT
    return value[: EXCERPT - 1] + "…" if is_long else value


def listed(records: Iterable[tuple[str, Json]], format: str, layout: Layout) -> Iterator[str]:
    """Each record comes with the text by which it is sorted."""
    with contextlib.closing(sqlite3.connect("")) as rows:
        listing = Listing(rows, records)
        writers: dict[str, Callable[[], Iterator[str]]] = {
            "table": lambda: listing.table(layout.hidden),
            "csv": lambda: listing.csv(layout.columns),
            "json": lambda: as_json(listing.records()),
            "jsonl": lambda: as_jsonl(listing.records()),
        }
        yield from writers[format]()
