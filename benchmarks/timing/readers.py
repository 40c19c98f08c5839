"""Each input format in CPU time, from its files to stories."""

import gzip
import json
import re
import sys
import textwrap
from collections import Counter
from collections.abc import Callable, Sequence
from html import escape
from pathlib import Path

import docx
import pyarrow
import pyarrow.parquet

from benchmarks.timing.inputs import Inputs
from benchmarks.timing.measures import Measure, cpu_time, row
from benchmarks.timing.writers import write
from mlasie.corpus.reading import read
from mlasie.corpus.story import Failure, Story

sys.path.append(str(Path(__file__).parents[2] / "tests"))
from sample_files import as_csv, as_pdf, as_tar, as_xlsx, as_zip, saved

Stories = Sequence[Story]
CELL = 32_767  # the most characters that Excel keeps in one
PAGE = 50  # lines


def records(stories: Stories) -> list[dict[str, str]]:
    return [{"id": story.id, "text": story.text} for story in stories]


def lines(stories: Stories) -> bytes:
    return "".join(json.dumps(record) + "\n" for record in records(stories)).encode()


def rows(stories: Stories, width: int = sys.maxsize) -> list[list[str]]:
    parts = ([s.id, s.text[at : at + width]] for s in stories for at in range(0, len(s.text), width))
    return [["id", "text"], *parts]


def paragraphs(story: Story) -> str:
    return "".join(f"<p>{escape(line)}</p>\n" for line in story.text.split("\n") if line)


def marked_up(opening: str, each: str, closing: str) -> Callable[[Stories], bytes]:
    return lambda stories: (opening + "".join(each.format(s.id, paragraphs(s)) for s in stories) + closing).encode()


def parquet(stories: Stories) -> bytes:
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(records(stories)), out := pyarrow.BufferOutputStream())
    return out.getvalue().to_pybytes()


def word_file(story: Story) -> bytes:
    document = docx.Document()
    for line in story.text.split("\n"):
        document.add_paragraph(line)
    return saved(document)


def pdf(story: Story) -> bytes:
    wrapped = textwrap.wrap(re.sub(r"[^ -'*-Za-z]", " ", story.text), 90)  # what needs no escape and no font
    return as_pdf(*(wrapped[at : at + PAGE] for at in range(0, len(wrapped), PAGE)))


# By suffix: one file of all the stories, or else a file for each.
ARCHIVES = {
    "jsonl": lines,
    "jsonl.gz": lambda stories: gzip.compress(lines(stories)),
    "json": lambda stories: json.dumps({"articles": records(stories)}).encode(),
    "csv": lambda stories: as_csv(rows(stories)).encode(),
    "xlsx": lambda stories: as_xlsx(News=rows(stories, CELL)),
    "parquet": parquet,
    "zip": lambda stories: as_zip({f"{story.id}.txt": story.text.encode() for story in stories}),
    "tar": lambda stories: as_tar({f"{story.id}.txt": story.text.encode() for story in stories}),
    "sgm": marked_up("", "<DOC>\n<DOCNO>{}</DOCNO>\n<TEXT>\n{}</TEXT>\n</DOC>\n", ""),
    "xml": marked_up("<stories>", '<story id="{}"><text>{}</text></story>\n', "</stories>"),
    "newsml": marked_up(
        "<newsMessage><itemSet>",
        '<newsItem guid="{}"><contentSet><inlineXML><html><body>{}</body></html></inlineXML></contentSet></newsItem>',
        "</itemSet></newsMessage>",
    ),
    "rss": marked_up(
        '<rss version="2.0"><channel>',
        "<item><guid>{}</guid><description><![CDATA[{}]]></description></item>",
        "</channel></rss>",
    ),
}
SINGLES = {
    "txt": lambda story: story.text.encode(),
    "html": lambda story: f"<!DOCTYPE html><html><body><article>{paragraphs(story)}</article></body></html>".encode(),
    "docx": word_file,
    "pdf": pdf,
}
ANNOTATED = ("conllu", "conll2012", "sgml", "brat")


def files(inputs: Inputs, name: str, size: str) -> Path:
    stories, folder = inputs.sizes[size], inputs.folder / f"read-{size}-{name}"
    if name in ARCHIVES:
        contents = {f"news.{name}": ARCHIVES[name](stories)}
    elif name in SINGLES:
        contents = {f"{story.id}.{name}": SINGLES[name](story) for story in stories}
    elif name == "brat":
        contents = dict(brat_files(write(inputs, name, size).read_text()))
    else:
        return write(inputs, name, size)
    folder.mkdir(exist_ok=True)
    for file, content in contents.items():
        (folder / file).write_bytes(content)
    return folder


def brat_files(written: str):
    """Its writer gives each story's files as JSON."""
    at = 0
    while at < len(written):
        (id, own), at = json.JSONDecoder().raw_decode(written, at)
        yield from ((id + suffix, content.encode()) for suffix, content in own.items())


def run(inputs: Inputs) -> None:
    for name in (*ARCHIVES, *SINGLES, *ANNOTATED):

        def measure(size: str, name: str = name) -> Measure:
            path, kinds = files(inputs, name, size), Counter()
            spent = cpu_time(lambda: kinds.update(map(type, read([path]))))
            if kinds[Failure] or kinds[Story] < len(inputs.sizes[size]):
                sys.exit(f"{name}: {kinds[Story]} stories were read, and {kinds[Failure]} failed")
            return spent

        measure("one")  # for its imports
        row(inputs, name, measure, "all" if name in (*ARCHIVES, "txt") else "sample")
