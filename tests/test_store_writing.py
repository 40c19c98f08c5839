"""What indexing does to a store, and what becomes of a store when things go wrong."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time

import pytest
from storing import exported, mlasie, read, store_of

from mlasie import InputError, UsageError
from mlasie.store import Store, StoreWriter

ADA = "Halvex Corp. named Ada Renwald president."
TOM = "Brannock Inc. named Tom Orlick chairman."
PRIYA = "Orvanis Ltd. named Priya Sandhurst treasurer."


def people(folder):
    with Store(folder) as store:
        return sorted(str(event.slots["person"]) for event in store.events("succession"))


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text if isinstance(text, str) else "".join(json.dumps(record) + "\n" for record in text))
    return path


@pytest.fixture
def index(tmp_path):
    def run(*arguments, **options):
        result = mlasie("index", *arguments, "--store", tmp_path / "kb", "--lang", "en", **options)
        assert result.returncode == 0, result.stderr
        return result.stderr.rpartition("documents: ")[2].strip()

    return run


def test_a_file_is_stored_once_by_whatever_path_and_replaced_when_it_changes(tmp_path, index):
    story = write(tmp_path / "news/may/a.txt", ADA)
    assert index(tmp_path / "news") == "1 added"
    assert index("a.txt", cwd=story.parent) == "1 unchanged"
    story = shutil.move(tmp_path / "news", tmp_path / "moved") / "may/a.txt"
    assert index(tmp_path / "moved") == "1 unchanged"
    assert index(tmp_path / "moved", "--date", "2026-03-03") == "1 replaced"
    write(story, TOM)
    assert index(tmp_path) == "1 replaced"  # and the store, which is in that folder, is not read
    assert people(tmp_path / "kb") == ["Tom Orlick"]
    assert Store(tmp_path / "kb").find("Renwald") == []


def test_stories_with_one_id_are_all_kept(tmp_path, index):
    first = write(tmp_path / "one/a.jsonl", [{"id": "a", "text": ADA}, {"id": "a", "text": TOM}])
    assert index(first) == "2 added, 1 with the id of another"
    assert index(first, write(tmp_path / "two/a.txt", PRIYA)) == "1 added, 2 unchanged, 1 with the id of another"
    assert people(tmp_path / "kb") == ["Ada Renwald", "Priya Sandhurst", "Tom Orlick"]
    assert index("-", "--replace", text=json.dumps({"id": "a", "text": TOM + " He is 66."})) == "1 replaced"
    assert people(tmp_path / "kb") == ["Tom Orlick"]


def test_a_copy_outlives_a_change_to_its_original(tmp_path, index):
    original, copy = write(tmp_path / "one/a.txt", ADA), write(tmp_path / "two/a.txt", ADA)
    assert index(original, copy) == "1 added, 1 unchanged"
    index(write(original, TOM))
    assert people(tmp_path / "kb") == ["Ada Renwald", "Tom Orlick"]


def test_an_old_export_does_not_undo_a_change_and_indexing_sorts_it_out(tmp_path, index):
    index(story := write(tmp_path / "a.txt", ADA))
    (tmp_path / "old.nq").write_bytes(exported(tmp_path / "kb"))
    index(write(story, TOM))
    assert "both are kept" in mlasie("import", tmp_path / "old.nq", "--store", tmp_path / "kb").stderr
    assert people(tmp_path / "kb") == ["Ada Renwald", "Tom Orlick"]
    index(story)
    assert people(tmp_path / "kb") == ["Tom Orlick"]


def test_a_closed_writer_takes_nothing(tmp_path, en):
    with StoreWriter(tmp_path) as writer:
        pass
    with pytest.raises(UsageError, match="closed"):
        writer.add(read(en, ADA))


def test_removing_by_id_or_by_graph(tmp_path, en):
    with StoreWriter(tmp_path) as writer:
        for id, text in (("a", ADA), ("a", TOM), (7, PRIYA)):
            writer.add(read(en, text, id))
    (ada,) = Store(tmp_path).documents(Store(tmp_path).find("Renwald")[0])
    with StoreWriter(tmp_path) as writer:
        for id, message in (("a", f"2 documents have the id.*{ada.graph}"), ("b", "no document 'b'")):
            with pytest.raises(InputError, match=message):
                writer.remove(id)
        writer.remove(ada.graph)
    result = mlasie("remove", "b", "7", "--store", tmp_path)
    assert (result.returncode, people(tmp_path)) == (1, ["Tom Orlick"])


def test_a_second_writer_is_told_and_a_reader_keeps_its_version(tmp_path, en):
    reader = store_of(tmp_path, en, ADA)
    with StoreWriter(tmp_path) as writer:
        writer.remove("d1")
        writer.add(read(en, TOM))
        second = mlasie("remove", "d1", "--store", tmp_path)
        assert second.returncode == 2
        assert "another process is writing" in second.stderr
        assert people(tmp_path) == ["Ada Renwald"]
        assert reader.refreshed() is reader
    assert [source.sentence for event in reader.events("succession") for source in event.sources] == [ADA]
    assert reader.refreshed().find("Orlick")
    reader.close()
    with StoreWriter(tmp_path):
        pass
    assert len(list(tmp_path.iterdir())) == 2  # the marker and one version


def test_an_error_in_the_middle_of_a_change_loses_only_that_change(tmp_path, en, monkeypatch):
    store_of(tmp_path, en, ADA).close()
    with pytest.raises(KeyboardInterrupt), StoreWriter(tmp_path) as writer:
        monkeypatch.setattr(writer.linker, "add", lambda *_: signal.raise_signal(signal.SIGINT))
        writer.add(read(en, TOM, "d1"), replace=True)
    with StoreWriter(tmp_path):
        pass
    assert people(tmp_path) == ["Ada Renwald"]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("notes.txt", "mine", "is not a store"),
        ("mlasie-store.json", '{"format": 99}', "has format 99"),
        ("mlasie-store.json", "[", "is damaged"),
    ],
)
@pytest.mark.parametrize("opener", [Store, StoreWriter])
def test_what_is_no_store_of_this_format_is_left_alone(tmp_path, opener, name, content, message):
    files = {write(tmp_path / name, content), write(tmp_path / "scratch-0123abcd/own.txt", "mine").parent}
    with pytest.raises(UsageError, match=message):
        opener(tmp_path)
    with pytest.raises(UsageError, match="is not a store"):
        opener(tmp_path / name)
    assert (set(tmp_path.iterdir()), (tmp_path / name).read_text()) == (files, content)


def test_a_damaged_store_is_named(tmp_path, en):
    store_of(tmp_path, en, ADA).close()
    for table in tmp_path.glob("*/*.sst"):
        table.write_bytes(table.read_bytes()[:50])
    with pytest.raises(UsageError, match="cannot read the store"):
        Store(tmp_path)


def test_killed_runs_resume_to_the_same_store(tmp_path):
    given = ["Ada", "Tom", "Priya", "Nora", "Henri", "Sophie", "Paul", "Marc", "Eva", "Ross"]
    texts = [f"{firm}{n % 7} Corp. named {given[n % 10]} {last} president. " * 6 for n in range(40) for firm, last in (("Halvex", "Renwald"), ("Brannock", "Orlick"), ("Orvanis", "Dorsay"))]  # fmt: skip  # noqa: E501
    news = write(tmp_path / "news.jsonl", [{"id": n, "text": text, "lang": "en"} for n, text in enumerate(texts)])
    folder = tmp_path / "kb"
    # While the store is made, when it first saves, and when it has linked for the first time.
    for moment in ("mlasie-store.json", "scratch-*", "0*", "*.linked"):
        command = [sys.executable, "-m", "mlasie", "index", news, "--store", folder, "--jobs", "1"]
        with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
            while not any(folder.glob(moment)) and process.poll() is None:
                time.sleep(0.001)
            os.kill(process.pid, signal.SIGKILL) if process.poll() is None else None
        with Store(folder) as store:
            assert sum(event.documents for event in store.events("succession")) == len(list(store.documents()))
    last = mlasie("index", news, "--store", folder)
    assert (last.returncode, "unchanged" in last.stderr) == (0, True)
    assert mlasie("index", news, "--store", tmp_path / "clean", "--jobs", "2").returncode == 0
    assert exported(folder) == exported(tmp_path / "clean")
    assert not any(folder.glob("scratch-*"))
