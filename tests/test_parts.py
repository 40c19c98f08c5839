"""Output in parts: each is whole or absent, a rerun does the missing ones, and two jobs never mix."""

import errno
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import fsspec
import pytest
from clustering import until
from hypothesis import given, settings
from hypothesis import strategies as st
from packing import write_pack

from mlasie.cli.parts import write_parts
from mlasie.cli.running import Run
from mlasie.corpus.entries import Entry
from mlasie.corpus.job import Job
from mlasie.corpus.locations import locate
from mlasie.corpus.settings import Settings
from mlasie.errors import UsageError
from mlasie.formats.writer import Writer
from mlasie.parts import manifest

SIZE = 1000  # five short stories


class Echo(Writer):
    """Notes each story that it is given, and stops the job at the one numbered `stop`."""

    def __init__(self, stop):
        self.seen, self.stop = [], stop

    def story(self, story):
        if len(self.seen) == self.stop:
            raise KeyboardInterrupt
        self.seen.append(story.id)
        return f"{story.id}\n"


class Echoing(Job):
    def writer(self):
        return Echo(None)


def extract(paths, output, stop=None, size=SIZE, reading=None, **job):
    batch = Run(Echoing("extract", "jsonl", **job), [*map(str, paths)], reading or Settings(), 1)
    batch.writer.stop = stop
    write_parts(batch, locate(output), size, is_shared=False)
    return batch


def write_news(folder, counts):
    folder.mkdir(exist_ok=True)
    for name, count in zip("abcdef", counts, strict=False):
        (folder / f"{name}.jsonl").write_text('{"text": "Halvex grew."}\n' * count)
    return [f"{name}:{line + 1}" for name, count in zip("abcdef", counts, strict=False) for line in range(count)]


def ids(folder):
    return [id for part in sorted(folder.glob("part-*")) for id in part.read_text().split()]


@settings(max_examples=25)
@given(st.lists(st.integers(1, 30), min_size=1, max_size=4), st.lists(st.integers(0, 12), max_size=3))
def test_wherever_it_is_stopped_each_story_is_written_once(tmp_path_factory, counts, stops):
    news, out = tmp_path_factory.mktemp("news"), tmp_path_factory.mktemp("out")
    expected = write_news(news, counts)
    for stop in stops:
        if stop < len(expected) - len(ids(out)):
            with pytest.raises(KeyboardInterrupt):
                extract([news], out, stop)
            assert not (out / "_SUCCESS").exists()
    before = ids(out)
    assert before + extract([news], out).writer.seen == ids(out) == expected
    assert (out / "_SUCCESS").exists()


@pytest.fixture
def done(tmp_path):
    expected = write_news(tmp_path / "news", [12, 40])
    extract([tmp_path / "news"], tmp_path / "out")
    return tmp_path / "news", tmp_path / "out", expected


def test_a_finished_job_is_not_even_read_again(done, monkeypatch):
    news, out, _ = done
    monkeypatch.setattr(Entry, "read", None)
    batch = extract([news], out)
    assert (batch.writer.seen, batch.done) == ([], 52)


@pytest.mark.parametrize("name", ["part-000001-000002.jsonl", "_mlasie/part-000001-000002.json"])
@pytest.mark.parametrize("harm", [Path.unlink, lambda path: path.write_text("b:1")])
def test_only_a_part_that_is_gone_or_cut_short_is_made_again(done, name, harm):
    news, out, expected = done
    harm(out / name)
    assert extract([news], out).writer.seen == ["b:11", "b:12", "b:13", "b:14", "b:15"]
    assert ids(out) == expected


def test_another_job_is_refused_and_changes_nothing(done, monkeypatch, tmp_path):
    news, out, expected = done

    def refused(cause, **options):
        with pytest.raises(UsageError, match=f"holds the parts of another job: .*{cause}"):
            extract([news], out, **options)

    refused("'resolver' was null, and is \"focus\"", resolver="focus")
    refused("'text-field' was null", reading=Settings(text_field="text"))
    refused("'part-size' was 1000, and is 500", size=500)
    refused("the packs", packs=(write_pack(tmp_path / "pack", {}),))
    with monkeypatch.context() as patched:
        patched.setattr(manifest, "release", lambda: "9.0 (abc)")
        refused(r"and this is 9.0 \(abc\)")
        patched.setattr(manifest, "FORMAT", 2)
        refused("format 1, and this release writes 2")
    (news / "a.jsonl").write_text((news / "a.jsonl").read_text().replace("grew", "fell"))
    os.utime(news / "a.jsonl", (1, 1))
    refused("input files were added, moved or changed")
    (out / "_mlasie" / "manifest.json").write_text("[]")
    refused("damaged")
    assert (ids(out), (out / "_SUCCESS").exists()) == (expected, True)


def test_an_edited_pack_is_another_job(tmp_path):
    write_news(tmp_path / "news", [1])
    extract([tmp_path / "news"], tmp_path / "out", packs=(write_pack(tmp_path / "pack", {"ontology/a.ttl": "# a"}),))
    with pytest.raises(UsageError, match="have been edited"):
        extract(
            [tmp_path / "news"], tmp_path / "out", packs=(write_pack(tmp_path / "pack", {"ontology/a.ttl": "# b"}),)
        )


def test_what_could_not_resume_is_refused_at_once(done, tmp_path):
    news, out, _ = done
    for paths, output, cause in [
        (["-"], out, "not a pipe or standard input"),
        ([news, tmp_path / "absent"], out, "absent: No such file"),
        ([f"file://{news}/*.csv"], out, "no file to read"),
        ([news], news / "out", "among the inputs"),
        ([f"file://{tmp_path}/**/*.jsonl"], tmp_path / "new", "among the inputs"),
        ([news / "a.jsonl"], news, "holds other files"),
        ([news / "a.jsonl"], news / "b.jsonl", "-o names a folder"),
    ]:
        with pytest.raises(UsageError, match=cause):
            extract(paths, output)
    assert sorted(path.name for path in news.iterdir()) == ["a.jsonl", "b.jsonl"]


def test_a_rerun_tells_of_earlier_failures(tmp_path, capsys):
    (tmp_path / "a.jsonl").write_text('{"text": "Halvex grew."}\noops\n')
    for seen in (["a:1"], []):
        batch = extract([tmp_path / "a.jsonl"], tmp_path / "out")
        assert (batch.writer.seen, batch.exit().exit_code) == (seen, 1)
        assert "a.jsonl, line 2: this is not JSON" in capsys.readouterr().err


def test_input_that_could_not_be_fetched_is_tried_again(tmp_path, monkeypatch):
    news, out = tmp_path / "news", tmp_path / "out"
    expected = write_news(news, [8, 8, 30])
    content = Entry.content

    def with_outage(id, after):
        def flaky(entry, stream):
            for number, item in enumerate(content(entry, stream)):
                if (entry.id, number) == (id, after):
                    raise OSError(errno.EIO, "the connection broke")
                yield item

        with monkeypatch.context() as patched:
            patched.setattr(Entry, "content", flaky)
            assert (extract([news], out).failed, (out / "_SUCCESS").exists()) == (1, False)

    with_outage("a", 6)
    assert ids(out) == expected[:6] + expected[8:]
    (out / "part-000001-000005.jsonl").unlink()
    with_outage("c", 2)  # which costs none of the parts that are there
    assert ids(out) == expected[:-5]
    assert (extract([news], out).writer.seen, ids(out)) == (expected[-5:], expected)
    assert (out / "_SUCCESS").exists()


def test_parts_resume_in_other_storage(tmp_path):
    memory = fsspec.filesystem("memory")
    expected = write_news(tmp_path / "news", [12])
    memory.pipe("/parts/a.jsonl", (tmp_path / "news" / "a.jsonl").read_bytes())
    with pytest.raises(KeyboardInterrupt):
        extract(["memory://parts/*.jsonl"], "memory://parts/out", stop=7)
    assert memory.glob("/parts/out/part-*") == ["/parts/out/part-000000-000000.jsonl"]
    assert extract(["memory://parts/*.jsonl"], "memory://parts/out").writer.seen == expected[5:]
    assert b"".join(memory.cat("/parts/out/part-*").values()).decode().split() == expected


@pytest.mark.skipif(os.name != "posix", reason="needs signals")
def test_a_killed_command_resumes_on_more_cores(tmp_path, en):
    expected = write_news(tmp_path / "news", [400])
    command = [sys.executable, "-m", "mlasie", "extract", "news", "--lang", "en", "--format", "jsonl", "-o", "out"]
    command += ["--parts", "--part-size", "5000", "--jobs"]
    with subprocess.Popen([*command, "1"], cwd=tmp_path) as first:
        until(lambda: list(tmp_path.glob("out/_mlasie/part-*")) and list(tmp_path.glob("out/.*.part")))
        first.send_signal(signal.SIGKILL)
    second = subprocess.run([*command, "2"], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert "kept from before" in second.stderr
    lines = [line for part in sorted(tmp_path.glob("out/part-*")) for line in part.read_text().splitlines()]
    assert [json.loads(line)["id"] for line in lines] == expected
    assert not list(tmp_path.glob("out/.*"))
