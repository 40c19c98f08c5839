"""Input past a limit, and damaged input, gets a quick refusal and never an exception."""

import gzip
import json
import random
import subprocess
import sys
import zipfile

import pytest
from sample_files import FILES, TEXT_FILES, as_zip

from mlasie import InputError, limits
from mlasie.corpus.reading import read
from mlasie.corpus.story import Failure, Story
from mlasie.formats.jsonl import json_line

MEGABYTE = 1_000_000
CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (800_000_000, 800_000_000))
resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
from mlasie.corpus.reading import read
for story in read(sys.argv[1:]):
    print(getattr(story, "error", "read"))
"""


def test_the_pipeline_refuses_an_oversized_text(en):
    with pytest.raises(InputError, match="limit of 5,000,000 characters"):
        en("a" * (limits.DOCUMENT + 1))


def test_an_endless_sentence_is_cut(en):
    assert [len(sentence.tokens) for sentence in en("and pumps " * 150).sentences] == [120, 120, 60]


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_bombs_are_refused_under_a_cap_on_memory_and_time(tmp_path):
    words = gzip.compress(b"word " * (MEGABYTE // 5))  # gzip files may be joined
    (tmp_path / "a.txt.gz").write_bytes(words * 2000)
    (tmp_path / "b.jsonl.gz").write_bytes(gzip.compress(b'{"text": "One."}\n{"text": "') + words * 2000)
    with zipfile.ZipFile(tmp_path / "c.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", bytes(70 * MEGABYTE))
    entities = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(12))
    (tmp_path / "d.xml").write_text(f'<!DOCTYPE a [<!ENTITY e0 "word">{entities}]><a><text>&e12;</text></a>')
    nested = b"One."
    for _ in range(limits.ARCHIVE_DEPTH + 1):
        nested = as_zip({"inner": nested})
    (tmp_path / "e.zip").write_bytes(nested)
    (tmp_path / "f.json").write_text('{"text": "One.", "a": ' + "[" * 500 + "]" * 500 + "}\n" + "[" * MEGABYTE)
    done = subprocess.run([sys.executable, "-c", CAPPED, tmp_path], capture_output=True, text=True, check=True)
    overgrown = "the file unpacks to more than the limit of 100 times its size"
    a, b1, b2, c, d, e, *f = done.stdout.splitlines()
    assert [a, b1, b2, c, e] == [limits.LONG_DOCUMENT, "read", overgrown, overgrown, limits.DEEP_ARCHIVE]
    assert "entity" in d.lower()
    assert f == [limits.DEEP_RECORD] * 2


@pytest.mark.parametrize(
    ("name", "start", "record"),
    [
        ("a.jsonl", "", '{{"text": "{}"}}\n'),
        ("a.csv", "id,text\n", "1,{}\n"),
        ("a.sgml", "", "<DOC><TEXT>\n{}\n</TEXT></DOC>\n"),
    ],
)
def test_the_record_after_an_oversized_one_is_read(tmp_path, monkeypatch, name, start, record):
    monkeypatch.setattr(limits, "DOCUMENT", 100)
    monkeypatch.setattr(limits, "RECORD", 1000)
    (tmp_path / name).write_text(start + "".join(record.format(text) for text in ("a " * 60, "a " * 600, "One.")))
    long, longer, last = read([tmp_path / name])
    assert (long.error, longer.error, last.text) == (limits.LONG_DOCUMENT, limits.LONG_RECORD, "One.")


SPLINTERS = [
    *b"< > </ \" ' , ; \t & &# ]]> <!-- <![ <p> { } [ ] \\ \\ud800 \0 \xff \xc3 null 1e999 <DOC>".split(b" "),
    b"\n",
]


def damaged(data, chance):
    for _ in range(chance.randint(1, 4)):
        start = chance.randrange(len(data) + 1)
        end = start + chance.choice([0, 0, 1, 5, 40, len(data)])
        other = chance.randrange(len(data) + 1)
        data = data[:start] + chance.choice([b"", chance.choice(SPLINTERS), data[other : other + 30]]) + data[end:]
    return data


@pytest.mark.parametrize("name", FILES)
def test_a_damaged_file_gives_stories_or_failures(tmp_path, name, rounds=40):
    chance = random.Random(name)
    for _ in range(rounds):
        (tmp_path / name).write_bytes(data := damaged(FILES[name], chance))
        found = list(read([tmp_path / name]))
        assert found, data
        for story in found:
            assert isinstance(story, Story | Failure)
            assert story.origin.startswith(str(tmp_path / name))
            if isinstance(story, Story):
                json.loads(json_line({"id": story.id, **story.about}).encode(), parse_constant=pytest.fail)
            elif name in TEXT_FILES:  # for these, "damaged" would be an exception in the reader itself
                assert "the file is damaged" not in story.error, data
