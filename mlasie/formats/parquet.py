"""Parquet: one row a story. The columns are the same whatever the packs, so that all runs read as one table."""

import datetime
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TextIO

from mlasie.corpus.extras import library
from mlasie.corpus.story import Failure, Story
from mlasie.errors import UsageError
from mlasie.formats.writer import Writer

pa = library("pyarrow", "--format parquet", UsageError)
parquet = library("pyarrow.parquet", "--format parquet", UsageError)

FORMAT = 1
ROW_GROUP = 16_000_000  # characters of its rows as JSON
BATCH = 500_000  # of those are Python objects at a time, which take ten times the room
SURROGATE = re.compile("[\ud800-\udfff]")


def listed(**fields: Any) -> Any:
    return pa.list_(pa.struct(fields))


TEXT, OFFSET = pa.string(), pa.int32()
TEXTS = pa.map_(TEXT, TEXT)
SPAN = {"start": OFFSET, "end": OFFSET}
EVIDENCE = {**SPAN, "confidence": pa.float64(), "entities": TEXTS}
FACT = dict.fromkeys(("relation", "subject", "object", "subject_text", "object_text"), TEXT)
MENTIONS = listed(**SPAN, head=pa.list_(OFFSET), kind=TEXT, role=TEXT)
SCHEMA = pa.schema(
    {
        **dict.fromkeys(("id", "lang", "headline"), TEXT),
        "date": pa.date32(),
        **dict.fromkeys(("source", "text"), TEXT),
        "names": listed(**SPAN, type=TEXT),
        "entities": listed(id=TEXT, concept=TEXT, name=TEXT, mentions=MENTIONS, members=pa.list_(TEXT), ids=TEXTS),
        "records": listed(template=TEXT, slots=TEXTS, **EVIDENCE),
        "facts": listed(**FACT, qualifiers=TEXTS, by_coreference=pa.bool_(), **EVIDENCE),
        **dict.fromkeys(("elements", "meta", "error"), TEXT),
    },
    metadata={"mlasie.format": str(FORMAT)},
)


def as_text(value: Any) -> str | None:
    """What is no string is spelt as in JSON: 66, true."""
    return value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def texts(values: Mapping[str, Any]) -> dict[str, str | None]:
    return {name: as_text(value) for name, value in values.items()}


def packed(row: dict[str, Any]) -> str:
    """A row travels from a worker as JSON. Parquet's text is strict UTF-8, in which a lone surrogate has no form."""
    return SURROGATE.sub("\ufffd", json.dumps(row, ensure_ascii=False))


def unpacked(line: str) -> dict[str, Any]:
    row = json.loads(line)
    return row | {"date": datetime.date.fromisoformat(row["date"])} if row.get("date") else row


class ParquetWriter(Writer):
    is_binary = True

    def story(self, story: Story) -> str:
        found = self.read(story).to_json()
        records = [
            {"template": name, "slots": texts({slot: fill for slot, fill in record.items() if slot not in EVIDENCE})}
            | {field: record[field] for field in EVIDENCE}
            for name, records in found.pop("templates").items()
            for record in records
        ]
        facts = [
            fact | texts({field: fact.get(field) for field in FACT}) | {"qualifiers": texts(fact.get("qualifiers", {}))}
            for fact in found["facts"]
        ]
        about = {"headline": story.headline, "date": story.date and story.date.isoformat(), "source": story.source}
        spelt = texts({name: found[name] for name in ("id", "elements", "meta")})
        return packed(found | about | spelt | {"records": records, "facts": facts})

    def failure(self, failure: Failure) -> str:
        return packed({"id": as_text(failure.id), "error": str(failure)})

    def save(self, results: Iterable[str | Failure], out: TextIO) -> None:
        with parquet.ParquetWriter(out.buffer, SCHEMA, compression="zstd") as file:
            for batches in row_groups(map(self.entry, results)):
                file.write_table(pa.Table.from_batches(batches, SCHEMA))


def row_groups(lines: Iterable[str]) -> Iterator[list[Any]]:
    batches: list[Any] = []
    rows = []
    size = 0
    for line in lines:
        rows.append(unpacked(line))
        size += len(line)
        if size >= BATCH * (len(batches) + 1):
            batches.append(pa.RecordBatch.from_pylist(rows, SCHEMA))
            rows = []
            if size >= ROW_GROUP:
                yield batches
                batches, size = [], 0
    if batches or rows:
        yield [*batches, pa.RecordBatch.from_pylist(rows, SCHEMA)]
