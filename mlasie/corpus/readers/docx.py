"""Word documents: paragraphs, tables and text boxes, as they read with tracked changes accepted."""

import zipfile
from collections.abc import Iterator
from typing import Any

from mlasie import limits
from mlasie.corpus.extras import library
from mlasie.corpus.records import Item, Record
from mlasie.corpus.source import Source
from mlasie.errors import InputError

# A text box is stored twice, the second time as a fallback for old programs.
PARAGRAPHS = ".//w:p[not(ancestor::*[local-name() = 'Fallback'])]"
# python-docx's own paragraph text leaves out tracked insertions, fields and content controls.
RUNS = "w:r | w:*[not(self::w:del or self::w:moveFrom or self::w:r)]//w:r[not(ancestor::w:del)]"
HEADLINE_STYLES = ("title", "heading 1")  # as Word names them inside the file, in any language


def read(source: Source, archive: zipfile.ZipFile) -> Iterator[Item]:
    docx = library("docx", "reading docx")
    if sum(info.file_size for info in archive.infolist() if info.filename.endswith(".xml")) > limits.WHOLE_FILE:
        raise InputError(limits.LARGE_FILE)
    document = docx.Document(archive.fp)
    paragraphs = [(element, text) for element in document.element.body.xpath(PARAGRAPHS) if (text := text_of(element))]
    headline = None
    if paragraphs:
        style = docx.text.paragraph.Paragraph(paragraphs[0][0], document).style
        if style is not None and (style.name or "").lower() in HEADLINE_STYLES:
            headline = paragraphs.pop(0)[1]
    # The file's own dates are its template's or its last saving's, and so not the story's.
    yield Record(source.id, source.origin, "\n\n".join(text for _, text in paragraphs), headline)


def text_of(paragraph: Any) -> str:
    return "".join(run.text for run in paragraph.xpath(RUNS)).strip()
