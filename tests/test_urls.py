"""Input and output in other storage, and local names that only look like it."""

import gzip
import io
import pickle
import zipfile

import fsspec
import pytest

from mlasie.cli.folder import write_folder
from mlasie.cli.output import opened, refuse_input
from mlasie.corpus.locations import locate
from mlasie.corpus.reading import read
from mlasie.corpus.story import Failure
from mlasie.errors import UsageError


def zipped(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr(name, content)
    return file.getvalue()


FILES = {
    "2024/a.txt": b"One.",
    "2024/b.jsonl.gz": gzip.compress(b'{"text": "Two."}\n'),
    "2024/logo.png": b"\x89PNG",
    "2024/.hidden.txt": b"Left out.",
    "2024/_SUCCESS": b"",
    "2025/a.txt": b"Three.",
    "2025/c.ann": b"T1\tPerson 0 3\tAda\n",
    "2025/c.txt": b"Ada left.",
    "2025/d[1].zip": zipped("e.txt", "Four."),
}
ALL = ["2024/a", "2024/b:1", "2025/a", "2025/c", "2025/d[1]/e"]


@pytest.fixture
def memory():
    system = fsspec.filesystem("memory")
    system.pipe({f"/news/{name}": content for name, content in FILES.items()})
    yield system
    system.rm("/news", recursive=True)


@pytest.fixture(params=["memory", "file"])
def root(request, memory, tmp_path):
    for name, content in FILES.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    return "memory://news" if request.param == "memory" else f"file://{tmp_path}"


def found(*names):
    return [str(story) if isinstance(story, Failure) else story.id for story in read(names)]


def test_a_folder_reads_as_a_local_one(root, tmp_path):
    assert [(s.id, s.text, s.key) for s in read([root])] == [(s.id, s.text, s.key) for s in read([tmp_path])]
    assert found(root) == found(f"{root}/") == ALL


@pytest.mark.parametrize(
    ("pattern", "ids"),
    [
        ("*/a.txt", ["2024/a", "2025/a"]),
        ("2024/*", ["a", "b:1"]),
        ("202[5]", ALL[2:]),
        ("**", ALL),
        ("**/*.gz", ["2024/b:1"]),
        ("2025/d[1].zip", ["d[1]/e"]),
        ("2025/c.ann", ["c"]),
    ],
)
def test_wildcards(root, pattern, ids):
    assert found(f"{root}/{pattern}") == ids


@pytest.mark.parametrize("name", ["a[1].txt", "*.txt", "zip::a.txt", "s3:a.txt", "~a.txt"])
def test_a_local_name_is_taken_as_it_is(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a1.txt").write_text("Another.")
    assert found(name) == [f"{name}: No such file or directory"]
    with opened(locate(name)) as file:
        file.write("Its own.")
    assert [story.text for story in read([name])] == ["Its own."]


def test_a_url_that_leads_nowhere_fails_alone(memory):
    assert found("memory://news/absent", "memory://news/*.csv", "nowhere://a", "memory://news/2024/a.txt") == [
        "memory://news/absent: No such file or directory",
        "memory://news/*.csv: there is no file to read here",
        "nowhere://a: Protocol not known: nowhere",
        "a",
    ]


def test_secrets_are_not_shown_and_the_clients_storage_is_not_sent(memory):
    assert str(locate("sftp://ada:s3cret@host/news") / "a.txt") == "sftp://ada@host/news/a.txt"
    assert str(locate("https://host/a.csv?signature=s3cret")) == "https://host/a.csv"
    addresses = {locate(f"https://host/get?key=s3cret&story={number}").address for number in (1, 2)}
    assert len(addresses) == 2 and "s3cret" not in str(addresses)
    url = locate("memory://news/2024/a.txt")
    assert url.read_bytes() == pickle.loads(pickle.dumps(url)).read_bytes() == b"One."
    assert b"fsspec" not in pickle.dumps(url)


def test_output_is_whole_or_absent(memory):
    with pytest.raises(KeyboardInterrupt), opened(locate("memory://news/2024/a.txt")) as file:
        file.write("Half")
        file.flush()
        raise KeyboardInterrupt
    with opened(locate("memory://news/out.csv"), "utf-8-sig") as file:
        file.write("Zoë")
        assert not memory.exists("/news/out.csv")
    assert (memory.cat("/news/2024/a.txt"), memory.cat("/news/out.csv")) == (b"One.", "Zoë".encode("utf-8-sig"))


def test_an_input_is_never_overwritten(root):
    for name in ("", "/2024/a.txt", "/*/*.txt"):
        with pytest.raises(UsageError, match="would overwrite an input"):
            refuse_input(locate(f"{root}/2024/a.txt"), [root + name])
    refuse_input(locate(f"{root}/2024/a.txt"), [f"{root}/2025"])
    for name in ("/2024/*.txt", "/2024/a.txt", "/*/a.txt"):
        with pytest.raises(UsageError, match="choose another folder"):
            write_folder(iter([("a", {".txt": "New."})]), locate(f"{root}/2024"), [root + name], {})
    write_folder(iter([("a", {".txt": "New."})]), locate(f"{root}/out"), [f"{root}/2024"], {})
    assert [story.text for story in read([f"{root}/2024/a.txt", f"{root}/out"])] == ["One.", "New."]
