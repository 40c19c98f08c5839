"""Parquet, both ways."""

import datetime
import decimal
import gzip
import io
import json
import sys
import zipfile

import fsspec
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mlasie
from mlasie.cli.output import opened
from mlasie.corpus.reading import read
from mlasie.corpus.settings import Settings
from mlasie.corpus.story import Failure, Story
from mlasie.formats import parquet

TEXT = "Halvex Corp. named Ada Renwald president. She succeeds Tom Orlick, 66, who is retiring."


def stored(columns, **options):
    file = io.BytesIO()
    pq.write_table(pa.table(columns), file, **options)
    return file.getvalue()


@pytest.fixture
def stories(tmp_path):
    def stories(content, name="news.parquet", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else stored(content))
        found = read([tmp_path / name], Settings(**options))
        return [str(s).removeprefix(f"{tmp_path}/") if isinstance(s, Failure) else s for s in found]

    return stories


@settings(max_examples=30)
@given(st.lists(st.text(min_size=1), min_size=1, max_size=150), st.integers(1, 100))
def test_rows_come_in_order_and_text_as_it_is(texts, group):
    fsspec.filesystem("memory").pipe("/rows", stored({"text": texts}, row_group_size=group))
    assert [(s.id, s.text) for s in read(["memory://rows"])] == [(f"rows:{n}", t) for n, t in enumerate(texts, 1)]


def test_typed_columns(stories):
    stamp = pa.array([1710459000_123456789], pa.timestamp("ns", "-05:00"))
    extra = {"price": [decimal.Decimal("1.50")], "score": [float("nan")], "photo": [b"\xff\xd8"], "tags": [["a", "b"]]}
    (story,) = stories({"ID": [7], "Title": ["A change"], "Body": [TEXT], "published": stamp, **extra})
    assert (story.id, story.text, story.date) == (7, f"A change\n\n{TEXT}", datetime.date(2024, 3, 14))
    assert [story.meta[name] for name in extra] == [1.5, None, None, ["a", "b"]]
    json.dumps(story.about, allow_nan=False)


@pytest.mark.parametrize(
    ("columns", "field"),
    [
        ({"n": [1], "copy": [TEXT], "__index_level_0__": [5]}, None),
        ({"article": [3], "summary": [TEXT]}, None),
        ({"text": ["Not this."], "Copy": [TEXT]}, "copy"),
        ({"fields": [{"bodyText": TEXT}]}, "fields.bodyText"),
        ({"body": [[TEXT]]}, None),
        ({"body": [TEXT.encode()]}, None),
        ({"body": pa.array([TEXT]).dictionary_encode()}, None),
        ({"body": pa.array([TEXT], pa.large_string())}, None),
    ],
)
def test_the_texts_column(stories, columns, field):
    (story,) = stories(columns, text_field=field)
    assert story.text == TEXT
    assert "__index_level_0__" not in story.meta


def test_inside_an_archive_and_without_its_suffix(stories):
    content, packed = stored({"text": [TEXT]}), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("a.parquet", content)
    for file in (content, gzip.compress(content), packed.getvalue()):
        assert [story.text for story in stories(file, "news")] == [TEXT]


def test_bad_input_is_told(stories, monkeypatch):
    first, second = stories({"text": [None, None, TEXT], "desk": ["home", None, None]})  # an empty row is passed over
    assert (first, second.text) == ("news.parquet, row 1: the field 'text' holds no text", TEXT)
    assert stories({"a": [TEXT], "b": [TEXT]})[0].endswith("with --text-field (the fields are: a, b)")
    assert stories({"a": [TEXT]}, text_field="b") == ["news.parquet: there is no field 'b'; the fields are: a"]
    assert stories({"text": pa.array([], pa.string())}) == ["news.parquet: the table has a header but no rows"]
    assert "is damaged" in stories(stored({"text": [TEXT]})[:-9])[0]
    assert "is damaged or of another kind" in stories(b"text\nHalvex grew.\n")[0]
    bomb = stored({"text": ["a" * 10**6] * 60}, compression="zstd", use_dictionary=False)
    assert "unpacks to more than the limit" in stories(bomb)[0]
    content = stored({"text": [TEXT]})
    monkeypatch.setitem(sys.modules, "pyarrow.parquet", None)
    assert "needs the extra 'parquet'" in stories(content)[0]


def written(pipeline, stories, path):
    writer = parquet.ParquetWriter(pipeline)
    with opened(path) as file:
        writer.save((story if isinstance(story, Failure) else writer.story(story) for story in stories), file)
    return pq.read_table(path)


def test_a_row_holds_what_a_json_line_does(en, tmp_path):
    story = Story(7, f"{TEXT} \ud800", "", date=datetime.date(2024, 3, 14), meta={"desk": ["a"]})
    row, failed = written(en, [story, Failure("b", "line 2", "bad")], tmp_path / "out").to_pylist()
    line = parquet.ParquetWriter(en).read(story).to_json()
    assert (row["id"], row["text"], row["date"], row["error"]) == ("7", f"{TEXT} \ufffd", story.date, None)
    assert (failed["id"], failed["error"], failed["text"]) == ("b", "line 2: bad", None)
    assert [json.loads(row["meta"]), json.loads(row["elements"])] == [line["meta"], line["elements"]]
    assert row["names"] == line["names"]
    assert row["entities"][0]["mentions"] == [{"role": None} | m for m in line["entities"][0]["mentions"]]
    moves = [dict(record["slots"]) for record in row["records"] if record["template"] == "succession"]
    assert [(m["person"], m["acting"], m["effective"]) for m in moves] == [
        ("Ada Renwald", "false", None),
        ("Tom Orlick", "false", None),
    ]
    assert ("age", "Tom Orlick", "66") in [(f["relation"], f["subject"], f["object"]) for f in row["facts"]]
    # Arrow drops a field that the schema lacks without a word.
    assert set(line) - {"templates"} <= set(row)
    assert {field for fact in line["facts"] for field in fact} <= set(row["facts"][0])
    assert {field for entity in line["entities"] for field in entity} <= set(row["entities"][0])


def test_the_schema_is_the_same_with_a_pack_and_with_no_rows(en, tmp_path, request):
    pipeline = mlasie.load("en", packs=[request.config.rootpath / "examples" / "outbreaks"])
    table = written(pipeline, [Story("a", "Officials reported 12 cases of cholera in Norbury.", "")], tmp_path / "a")
    assert {record["template"] for record in table["records"][0].as_py()} - {t.name for t in en.templates}
    assert table.schema.equals(written(en, [], tmp_path / "b").schema, check_metadata=True)
    assert table.schema.metadata[b"mlasie.format"] == b"1"


def test_rows_are_written_a_group_at_a_time(en, tmp_path, monkeypatch):
    monkeypatch.setattr(parquet, "BATCH", 100)
    monkeypatch.setattr(parquet, "ROW_GROUP", 1000)
    table = written(en, [Failure(n, "here", "bad" * (n % 90)) for n in range(200)], tmp_path / "out")
    assert table["id"].to_pylist() == [*map(str, range(200))]
    assert pq.read_metadata(tmp_path / "out").num_row_groups > 10
