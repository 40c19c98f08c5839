"""Input formats. Each is one module, imported when a file needs it, whose `read(source)` yields records and failures.

docx and xlsx are zip files, so their `read` also takes the opened archive; Parquet's takes a file that can seek.
"""

import re
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType

from mlasie.corpus import annotated
from mlasie.corpus.fields import named, text_names
from mlasie.corpus.records import Item
from mlasie.corpus.source import Source
from mlasie.errors import InputError

REFUSED = {
    b"\xd0\xcf\x11\xe0": "this is an old Office file, or one with a password; save it as docx or xlsx",
    b"{\\rtf": "RTF is not read; save the file as docx or text",
    b"PARE\x15": "this Parquet file is encrypted; export a plain copy",
    b"7z\xbc\xaf": "7z archives are not read; unpack this one first",
    b"Rar!\x1a": "RAR archives are not read; unpack this one first",
    b"\x28\xb5\x2f\xfd": "Zstandard is not read; unpack the file first",
}
SUFFIXES = {
    "json": (".json", ".jsonl", ".ndjson"),
    "csv": (".csv", ".tsv", ".tab"),
    "html": (".html", ".htm", ".xhtml"),
    "sgml": (".sgm", ".sgml"),
    "xml": (".xml", ".nitf", ".newsml"),
    "feed": (".rss", ".atom"),
}
JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"')
PROLOGUE = re.compile(r"\s*(?:<\?[^>]*>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)", re.DOTALL | re.IGNORECASE)
TAG = re.compile(r"\s*<(?:\w+:)?([\w.-]+)")
ROOTS = {"html": "html", "head": "html", "rss": "feed", "feed": "feed", "rdf": "feed", "nitf": "xml"}
SGML_STORY = re.compile(r"<(?:DOC|REUTERS)[\s>]|<(?i:docno|docid)>")
UNPRINTABLE = re.compile("[\0-\x08\x0e-\x1a\ufffd]")
SNIFFED = 20_000  # characters


def reader(name: str) -> ModuleType:
    return import_module(f"{__name__}.{name}")


def read(source: Source) -> Iterator[Item]:
    if source.head.startswith(b"%PDF-"):
        return reader("pdf").read(source)
    for sign, refusal in REFUSED.items():
        if source.head.startswith(sign):
            raise InputError(refusal)
    opening = source.opening
    # brat keeps an empty .ann beside a text that has no annotations yet.
    if not opening.strip() and len(opening) < SNIFFED and source.suffix != ".ann":
        raise InputError("the file is empty")
    if source.suffix in (".pdf", ".docx", ".xlsx", ".zip", ".parquet"):
        raise InputError(f"the file is named {source.suffix}, but is damaged or of another kind")
    sample = opening[:SNIFFED]
    if len(UNPRINTABLE.findall(sample)) > len(sample) // 8 + 2 and not JSON.match(sample):
        raise InputError("this is not a text file, nor in a format that is read")
    if with_annotations := annotated.reader_for(source.name, opening):
        text = source.text()
        stories = with_annotations(source.path, text, source.id, source.origin)
        return reader("sgml").described(stories, text, source) if SGML_STORY.search(sample) else stories
    return reader(format_of(source, sample)).read(source)


def format_of(source: Source, opening: str) -> str:
    """What markup says of itself outranks the file's name, which decides the rest."""
    by_name = next((name for name, suffixes in SUFFIXES.items() if source.suffix in suffixes), None)
    if by_name in ("json", "csv"):
        return by_name
    start = 0
    while match := PROLOGUE.match(opening, start):
        start = match.end()
    if tag := TAG.match(opening, start):
        if tag[1].lower() in ROOTS:
            return ROOTS[tag[1].lower()]
        if SGML_STORY.search(opening) and by_name != "html":
            return "sgml"
        if not by_name and (start or tag[1] in ("newsItem", "newsMessage")):
            return "html" if re.search("<!doctype html", opening[:start], re.IGNORECASE) else "xml"
    return by_name or ("json" if JSON.match(opening) else "csv" if has_header(source, opening) else "text")


def has_header(source: Source, opening: str) -> bool:
    """A table on standard input, or Excel's "Unicode text": short names, one of them the text's."""
    cells = (
        [cell.strip(' "') for cell in re.split("[,;\t]", opening.lstrip().splitlines()[0])] if opening.strip() else []
    )
    if source.settings.text_field:
        return bool(named(cells, [source.settings.text_field]))
    is_names = len(cells) > 1 and all(len(cell.split()) <= 3 for cell in cells)
    return is_names and bool(named(cells, text_names(source.settings))) and not re.search(", ", opening.split("\n")[0])
