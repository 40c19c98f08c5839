"""Batches: order, failures, workers that die, and how the program ends."""

import csv
import io
import itertools
import json
import os
import signal
import subprocess
import sys
import time

import pytest
from obeying import Obeying

from mlasie.cli.output import opened, refuse_input
from mlasie.corpus import batch
from mlasie.corpus.story import Failure, Story
from mlasie.errors import KnowledgeError, UsageError
from mlasie.formats.csv import csv_lines

PROGRAM = [sys.executable, "-m", "mlasie", "extract", "--lang", "en"]
SENTENCE = "Zoë Renwald was named chairman of Halvex Corp."
LINE = json.dumps({"text": SENTENCE}) + "\n"
pytestmark = pytest.mark.usefixtures("en")  # fills the cache, so that no command says it is preparing it
posix = pytest.mark.skipif(os.name != "posix", reason="needs signals and terminals")


def run(texts, jobs):
    stories = (Story(number, text, f"line {number}") for number, text in enumerate(texts))
    return batch.run(Obeying("extract", "jsonl"), stories, jobs)


def outcomes(results):
    return [str(result) if isinstance(result, Failure) else int(result.split()[0]) for result in results]


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_failure_keeps_its_place_and_the_rest_go_on(jobs):
    assert outcomes(run(["", "refuse too short", "break x", ""], jobs)) == [
        0,
        "line 1: too short",
        "line 2: a fault in mlasie stopped this story (KeyError: 'x')",
        3,
    ]


@pytest.mark.parametrize("jobs", [1, 2])
def test_faulty_knowledge_stops_the_batch(jobs):
    with pytest.raises(KnowledgeError, match="a bad rule"):
        list(run(["", "stop a bad rule", ""], jobs))


def test_order_is_kept_when_a_later_chunk_ends_first():
    results = list(run(["sleep 0.5", *[""] * 499], 2))
    assert outcomes(results) == list(range(500))
    assert len({result.split()[1] for result in results}) == 2


def test_only_the_story_that_kills_a_worker_fails(tmp_path):
    assert outcomes(run(["", "die", ""], 2)) == [0, "line 1: the process died on this story (exit status 3)", 2]
    assert outcomes(run(["", f"die {tmp_path}/only-once", ""], 2)) == [0, 1, 2]


def test_workers_start_only_for_a_large_input(monkeypatch):
    monkeypatch.setattr(batch, "cores", lambda: 2)
    results = list(run([""] * 1500, None))
    assert outcomes(results) == list(range(1500))
    assert [int(results[at].split()[1]) == os.getpid() for at in (0, 999, 1000, 1499)] == [True, True, False, False]


def test_an_endless_input_is_read_only_a_little_ahead():
    taken = itertools.count()
    results = run(("" for _ in taken), 2)
    worker = int(next(results).split()[1])
    results.close()
    assert next(taken) < 2000
    if os.name == "posix":
        with pytest.raises(ProcessLookupError):
            os.kill(worker, 0)


def mlasie(*arguments, **options):
    return subprocess.run([*PROGRAM, *map(str, arguments)], capture_output=True, encoding="utf-8", **options)


def test_a_failed_story_is_reported_and_sets_the_status():
    done = mlasie("-", "--format", "jsonl", input='{"id": 7, "text": "A \\ud800 pump."}\n{"text": oops}\n' + LINE)
    first, second, third = map(json.loads, done.stdout.splitlines())
    error = "stdin, line 2: this is not JSON: Expecting value at column 10"
    assert (first["id"], first["text"], third["text"]) == (7, "A \ud800 pump.", SENTENCE)
    assert second == {"id": "stdin:2", "error": error}
    assert (done.returncode, done.stderr.splitlines()[-1]) == (1, f"mlasie: {error}")


def test_each_line_is_answered_at_once_and_a_closed_pipe_ends_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*PROGRAM, "-", "--format", "jsonl"], bufsize=0, **pipes) as process:
        process.stdin.write(LINE.encode())
        assert json.loads(process.stdout.readline())["text"] == SENTENCE
        process.stdout.close()
        process.stdin.write(LINE.encode())
        assert (process.wait(20), process.stderr.read()) == (141, b"")


@posix
@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_an_interruption_is_quiet_and_leaves_the_old_file(tmp_path, sent, status):
    (tmp_path / "in.jsonl").write_text(LINE * 50_000)
    (tmp_path / "out").write_text("good")
    command = [*PROGRAM, "in.jsonl", "-o", "out", "--jobs", "2"]

    def heed_ctrl_c():  # a shell's background job ignores it
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, preexec_fn=heed_ctrl_c) as process:
        while process.poll() is None and not any(path.stat().st_size for path in tmp_path.glob(".*.part")):
            time.sleep(0.05)
        process.send_signal(sent)
        # Standard error closes only when the workers have gone too.
        assert (process.communicate(timeout=20)[1], process.returncode) == (b"", status)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["in.jsonl", "out"]
    assert (tmp_path / "out").read_text() == "good"


@posix
def test_a_terminal_gets_a_progress_bar_and_a_spreadsheet_its_mark(tmp_path):
    (tmp_path / "in.jsonl").write_text(LINE * 2)
    screen, terminal = os.openpty()
    with open(tmp_path / "out.csv", "wb") as out:  # in the input's folder, yet not read
        environment = os.environ | {"TERM": "xterm"}
        subprocess.run(
            [*PROGRAM, tmp_path, "--format", "csv"], stdout=out, stderr=terminal, env=environment, check=True
        )
    shown = os.read(screen, 100_000).decode()
    os.close(screen), os.close(terminal)
    assert "100%" in shown
    assert "2 stories" in shown
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbfid,")
    with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
        assert [row["person"] for row in csv.DictReader(file)] == ["Zoë Renwald"] * 2


def test_a_mistyped_input_does_not_cost_the_last_results(tmp_path):
    (tmp_path / "out").write_text("good")
    done = mlasie("absent.txt", "-o", "out", cwd=tmp_path)
    assert (done.returncode, (tmp_path / "out").read_text()) == (1, "good")
    assert "absent.txt: No such file or directory" in done.stderr


def test_an_input_is_never_overwritten(tmp_path):
    story = tmp_path / "news" / "a.txt"
    story.parent.mkdir()
    story.write_text(SENTENCE)
    os.link(story, tmp_path / "link")
    for output, path in [(story, story), (story, story.parent), (tmp_path / "link", story)]:
        with pytest.raises(UsageError, match="would overwrite an input"):
            refuse_input(output, [str(path)])
    with story.open() as file:
        assert mlasie("-", "-o", story, stdin=file).returncode == 2
    assert story.read_text() == SENTENCE


@posix
def test_a_replaced_file_keeps_its_links_and_permissions(tmp_path):
    (tmp_path / "out").touch(0o600)
    (tmp_path / "link").symlink_to("out")
    with opened(tmp_path / "link") as file:
        file.write("new")
    assert ((tmp_path / "out").read_text(), (tmp_path / "out").stat().st_mode & 0o777) == ("new", 0o600)
    with pytest.raises(UsageError, match="No such file or directory"), opened(tmp_path / "absent" / "out"):
        pass


def test_no_cell_runs_as_a_formula():
    cells = ["=1+1", "\t+A1", "@SUM(A1)", "-2 points", "a;=1+1", "Jean-Luc", -2, "a\0\ud800"]
    assert next(csv.reader(io.StringIO(csv_lines([cells])))) == [
        *("'=1+1", "'+A1", "'@SUM(A1)", "'-2 points", "a;'=1+1", "Jean-Luc", "-2", "a\ufffd\ufffd")
    ]
