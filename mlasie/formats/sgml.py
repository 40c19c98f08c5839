"""MUC's inline markup of names and coreference. Each DOC is also well-formed XML."""

from collections.abc import Iterator
from typing import NamedTuple

from mlasie.document import Document
from mlasie.formats.spans import Marked, cell, marked, nested, xml_safe
from mlasie.formats.writer import Writer

ELEMENTS = {"ENAMEX": ("person", "organization", "location"), "TIMEX": ("date", "time"), "NUMEX": ("money", "percent")}
ELEMENT_OF = {kind: element for element, kinds in ELEMENTS.items() for kind in kinds}
# A parser would turn a bare carriage return into a line feed.
ESCAPES = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})


class Tagged(NamedTuple):
    start: int
    end: int
    element: str
    source: Marked | str  # a mention, or a name's type


def escape(text: str) -> str:
    return xml_safe(text).translate(ESCAPES)


def tags(document: Document) -> Iterator[tuple[Tagged, dict[str, str]]]:
    """Each span with its attributes. REF points to the mention before, and MIN is the name or the head word."""
    corefs = [Tagged(m.start, m.end, "COREF", m) for m in marked(document, singletons=False)]
    names = [
        Tagged(n["start"], n["end"], ELEMENT_OF[n["type"]], n["type"])
        for n in document.names
        if n["type"] in ELEMENT_OF
    ]
    name_at = {at: (n["start"], n["end"]) for n in document.names for at in range(n["start"], n["end"])}
    latest: dict[int, str] = {}
    number = 0
    for tagged in nested([*corefs, *names]):
        if isinstance(mention := tagged.source, str):
            yield tagged, {"TYPE": mention.upper()}
            continue
        number += 1
        attributes = {"ID": str(number)}
        if mention.chain in latest:
            attributes |= {"TYPE": "IDENT", "REF": latest[mention.chain]}
        latest[mention.chain] = str(number)
        start, end = mention.mention["head"]
        if mention.mention["kind"] == "name":
            start, end = name_at.get(start, (start, end))
        start, end = max(start, mention.start), min(end, mention.end)
        if start < end and (start, end) != (mention.start, mention.end):
            attributes["MIN"] = cell(document.text[start:end])
        yield tagged, attributes


def inline(document: Document) -> Iterator[str]:
    text, done = document.text, 0
    unclosed: list[Tagged] = []
    for tagged, attributes in [*tags(document), (None, {})]:
        start = tagged.start if tagged else len(text)
        while unclosed and unclosed[-1].end <= start:
            inner = unclosed.pop()
            yield f"{escape(text[done : inner.end])}</{inner.element}>"
            done = inner.end
        yield escape(text[done:start])
        done = start
        if tagged:
            pairs = (
                ' {}="{}"'.format(name, escape(value).replace('"', "&quot;")) for name, value in attributes.items()
            )
            yield f"<{tagged.element}{''.join(pairs)}>"
            unclosed.append(tagged)


class SgmlWriter(Writer):
    def document(self, document: Document) -> str:
        number = escape(cell(str(document.id)))
        return f"<DOC>\n<DOCNO>{number}</DOCNO>\n<TXT>\n{''.join(inline(document))}\n</TXT>\n</DOC>\n"
