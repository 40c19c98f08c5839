"""PDF: the text of all pages as one story, without running heads and page numbers."""

import io
import logging
import re
from collections import Counter
from collections.abc import Iterator

from mlasie import limits
from mlasie.corpus.extras import library
from mlasie.corpus.records import Item, Record
from mlasie.corpus.source import Source
from mlasie.errors import InputError

EDGE = 2  # lines at the top and the foot of a page
BROKEN_WORD = re.compile(r"\b([^\W\d]+)-\n([^\W\d]+)")
WORD = re.compile(r"[\w-]+")
logging.getLogger("pypdf").setLevel(logging.ERROR)  # it warns of every flaw that it gets round


def read(source: Source) -> Iterator[Item]:
    pypdf = library("pypdf", "reading PDF")
    pages, size = [], 0
    try:
        for page in pypdf.PdfReader(io.BytesIO(source.data())).pages:
            text = page.extract_text()
            if (size := size + len(text)) > limits.DOCUMENT:
                raise InputError(limits.LONG_DOCUMENT)
            pages.append([line.strip() for line in text.strip().split("\n")])
    except pypdf.errors.FileNotDecryptedError:
        raise InputError("the PDF has a password; save a copy without one") from None
    text = "\n".join(line for page in without_margins(pages) for line in page)
    if not text.strip():
        raise InputError("the PDF has no text; if it is a scan, run OCR on it first")
    yield Record(source.id, source.origin, rejoined(text))


def without_margins(pages: list[list[str]]) -> Iterator[list[str]]:
    """A line at a page's edge is dropped if it is a bare number, or recurs on most pages but for its digits."""

    def shape(line: str) -> str:
        return re.sub(r"\d+", "0", line)

    counts = Counter(line for page in pages for line in {shape(line) for line in page[:EDGE] + page[-EDGE:]})
    running = {"0"} | {line for line, count in counts.items() if line and count > max(1, len(pages) / 2)}
    for page in pages:
        yield [line for at, line in enumerate(page) if EDGE <= at < len(page) - EDGE or shape(line) not in running]


def rejoined(text: str) -> str:
    """The document's own words tell "chair-man" from "vice-chairman"."""
    words = set(WORD.findall(BROKEN_WORD.sub(" ", text).lower()))
    is_hyphenated = any((start + end).lower() in words for start, end in BROKEN_WORD.findall(text))

    def join(broken: re.Match[str]) -> str:
        start, end = broken[1], broken[2]
        is_compound = f"{start}-{end}".lower() in words or end in words or not end.islower()
        return start + end if (start + end).lower() in words or (is_hyphenated and not is_compound) else broken[0]

    return BROKEN_WORD.sub(join, text)
