"""Jobs on a real Dask cluster: the same output as one process's, whatever dies."""

import itertools
import json
import os
import shutil
import signal
import socket
import subprocess
import sys

import dask
import distributed
import psutil
import pytest
from clustering import Dask, until
from obeying import Obeying
from packing import write_pack
from storing import exported, mlasie

from mlasie.cluster import client, connect, plugins
from mlasie.corpus.job import Job
from mlasie.corpus.story import Failure, Story
from mlasie.errors import KnowledgeError, UsageError

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs signals")
OBEYING = Obeying("extract", "jsonl")
EXTRACT = [sys.executable, "-m", "mlasie", "extract", "--lang", "en"]
PARTS = ["--format", "parquet", "--parts", "--part-size", "20000"]
TEXT = "Halvex Corp. named Ada Renwald president on day {}. She succeeds Tom Orlick, 66, who is retiring. " * 5


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    with Dask(tmp_path_factory.mktemp("dask")) as started:
        started.scheduler()
        started.workers(processes=2, threads=2)
        with distributed.Client(started.address, set_as_default=False) as started.observer:
            yield started


@pytest.fixture
def address(cluster):
    cluster.observer.wait_for_workers(2, timeout=120)
    return cluster.address


@pytest.fixture(scope="module")
def archive(tmp_path_factory, en):
    """Four files, one line of which is bad, and what one process makes of them."""
    folder = tmp_path_factory.mktemp("archive")
    (folder / "news").mkdir()
    for name in "abcd":
        lines = [json.dumps({"text": TEXT.format(*[number] * 5)}) for number in range(80)]
        (folder / "news" / f"{name}.jsonl").write_text("\n".join([*lines, "oops"] if name == "b" else lines))
    assert extract(folder, *PARTS, "-o", "alone", "--jobs", "1").returncode == 1
    return folder


def extract(folder, *arguments, path="news"):
    return subprocess.run([*EXTRACT, path, *arguments], cwd=folder, capture_output=True, text=True, timeout=200)


def parts(folder):
    return {path.name: path.read_bytes() for path in folder.glob("[!.]*") if path.is_file()}


def stories(texts):
    return (Story(number, text, f"line {number}") for number, text in enumerate(texts))


def run(address, texts):
    with connect(address, OBEYING) as workers:
        return list(workers.run(stories(texts)))


def outcomes(results):
    return [str(result) if isinstance(result, Failure) else int(result.split()[0]) for result in results]


@pytest.fixture
def small_chunks(monkeypatch):
    monkeypatch.setattr(client, "CHUNK", 600)  # three stories


def test_order_is_kept_and_each_thread_loads_the_job_once(address, small_chunks):
    results = run(address, ["sleep 1", *["sleep 0.01"] * 199])
    assert outcomes(results) == list(range(200))
    assert 2 <= len({result.split()[1] for result in results}) <= 4


def test_a_killed_worker_loses_and_repeats_nothing(address, small_chunks, tmp_path):
    assert outcomes(run(address, [*[""] * 50, f"kill {tmp_path}/once", *[""] * 49])) == list(range(100))
    assert (tmp_path / "once").exists()


def test_a_story_that_crashes_or_kills_every_worker_fails_alone(address, small_chunks):
    assert outcomes(run(address, ["", "die", "refuse too short", "", "kill", *[""] * 25])) == [
        0,
        "line 1: the process died on this story (exit status 3)",
        "line 2: too short",
        3,
        "line 4: the process died on this story (with 2 of the cluster's workers)",
        *range(5, 30),
    ]


def test_faulty_knowledge_stops_the_job(address):
    with pytest.raises(KnowledgeError, match="a bad rule"):
        run(address, ["", "stop a bad rule"])


def test_an_endless_input_is_read_only_a_little_ahead_and_nothing_is_left_behind(cluster, address, small_chunks):
    taken = itertools.count()
    with connect(address, OBEYING) as workers:
        results = list(itertools.islice(workers.run(stories("" for _ in taken)), 300))
        held = cluster.observer.run_on_scheduler(
            lambda dask_scheduler: (
                len(dask_scheduler.tasks),
                sum(len(stream.recent_message_log) for stream in dask_scheduler.stream_comms.values()),
            )
        )
    assert max(held) < 50
    assert next(taken) < 400
    until(lambda: not any(psutil.pid_exists(int(result.split()[1])) for result in results))
    until(lambda: not list(cluster.folder.rglob("mlasie-*")))


def test_a_pack_travels_with_each_job_and_is_never_stale(address, tmp_path):
    def ids(value):
        names = f"names:\n  organization:\n    - {{name: Halvex, ids: {{own: {value}}}}}\n"
        pack = write_pack(tmp_path / "pack", {"lexicons/en/names.yaml": names})
        with connect(address, Job("extract", "jsonl", "en", (pack,))) as workers:
            shutil.rmtree(pack)
            return json.loads(next(workers.run(stories(["Halvex grew."]))))["entities"][0]["ids"]

    assert [ids("first"), ids("later")] == [{"own": "first"}, {"own": "later"}]


def test_another_release_is_refused(address, monkeypatch):
    monkeypatch.setattr(plugins, "release", lambda: "0.0.1 (abc)")
    with pytest.raises(UsageError, match=r"has mlasie .*, and the client 0.0.1 \(abc\); install the same"):
        run(address, [""])


def test_one_file_equals_a_single_process(address, archive):
    ways = ["--jobs", "1"], ["--scheduler", address]
    alone, spread = (extract(archive, "--format", "csv", *way, path="news/b.jsonl") for way in ways)
    assert (spread.returncode, spread.stdout, spread.stderr) == (1, alone.stdout, alone.stderr)
    assert alone.stdout.count("Ada Renwald,president") >= 80


def test_a_killed_client_resumes_and_a_killed_worker_changes_no_part(cluster, address, archive):
    command = [*EXTRACT, "news", *PARTS, "-o", "spread", "--scheduler", address, "--shared-storage"]
    folder = archive / "spread"
    with subprocess.Popen(command, cwd=archive, stderr=subprocess.DEVNULL) as first:
        until(lambda: list(folder.glob("_mlasie/part-*")))
        first.kill()
    until(lambda: not list(cluster.folder.rglob("mlasie-*")))  # the scheduler has ended the job
    kept = {path: (folder / f"{path.stem}.parquet").stat().st_mtime_ns for path in folder.glob("_mlasie/part-*")}
    assert 0 < len(kept) < len(parts(archive / "alone")) - 1

    victim = next(iter(cluster.observer.run(os.getpid).values()))
    with subprocess.Popen(command, cwd=archive, stderr=subprocess.PIPE, text=True) as second:
        until(lambda: psutil.Process(victim).children())
        os.kill(victim, signal.SIGKILL)
        said = second.communicate(timeout=200)[1]
    assert (second.returncode, said.count("b.jsonl, line 81: this is not JSON")) == (1, 1)
    assert parts(folder) == parts(archive / "alone")
    assert kept == {path: (folder / f"{path.stem}.parquet").stat().st_mtime_ns for path in kept}


def test_a_store_equals_a_single_process(address, tmp_path):
    (tmp_path / "a.jsonl").write_text("\n".join(json.dumps({"text": TEXT.format(*[n] * 5)}) for n in range(5)))

    def store(name, *way):
        program = EXTRACT[:3]
        subprocess.run([*program, "index", "a.jsonl", "--store", name, "--lang", "en", *way], cwd=tmp_path, check=True)
        everything = "SELECT * { GRAPH ?g { ?s ?p ?o } }"
        asked = [*program, "query", "--store", name, everything, "--format", "csv"]
        return sorted(subprocess.run(asked, cwd=tmp_path, capture_output=True, check=True).stdout.splitlines())

    alone = store("one", "--jobs", "1")
    assert len(alone) > 100
    assert store("many", "--scheduler", address) == alone


def test_workers_that_do_not_see_the_output_are_refused(address, archive):
    done = extract(archive, *PARTS, "-o", "memory://out", "--scheduler", address, "--shared-storage")
    assert done.returncode == 2
    assert "does not see this job's memory://out" in done.stderr


def test_no_scheduler_no_worker_and_a_lost_scheduler_are_told(tmp_path):
    with dask.config.set({"distributed.comm.timeouts.connect": "1s"}), socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        with pytest.raises(UsageError, match=r"cannot reach a Dask scheduler at tcp://127.0.0.1:.*refused"):
            run(f"tcp://127.0.0.1:{closed.getsockname()[1]}", [""])
        with pytest.raises(UsageError, match="needs an address"):
            run("", [""])
    # The same setting bounds connecting to a live scheduler, which takes seconds on a busy machine.
    with dask.config.set({"distributed.comm.timeouts.connect": "8s"}), Dask(tmp_path) as empty:
        scheduler = empty.scheduler()
        with pytest.raises(UsageError, match="no worker for 8 s; start one: dask worker tcp://"):
            run(empty.address, [""])
        with pytest.raises(UsageError, match="was lost"), connect(empty.address, OBEYING) as workers:
            empty.stop(scheduler)
            list(workers.run(stories([""])))


def test_the_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(UsageError, match=r"pip install '.\[cluster\]'"):
        connect("tcp://127.0.0.1:1", OBEYING)


def test_a_cluster_builds_the_store_that_one_process_does(address, tmp_path):
    news = tmp_path / "news.jsonl"
    news.write_text("".join(json.dumps({"text": TEXT.format(*[n] * 5), "lang": "en"}) + "\n" for n in range(12)))
    assert "12 added" in mlasie("index", news, "--store", tmp_path / "far", "--scheduler", address).stderr
    assert "12 added" in mlasie("index", news, "--store", tmp_path / "near").stderr
    assert exported(tmp_path / "far") == exported(tmp_path / "near")
