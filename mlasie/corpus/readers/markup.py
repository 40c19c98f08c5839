"""The paragraphs of an HTML or XML element."""

import html
import re
from collections.abc import Iterator
from typing import Any

BLOCKS = frozenset(
    "p div section article blockquote bq block pre li dt dd tr h1 h2 h3 h4 h5 h6 hl1 hl2 hr para paragraph".split()  # noqa: SIM905
)
# Not the story's words. The last two are NITF's.
LEFT_OUT = frozenset(("script", "style", "head", "nav", "figure", "noscript", "iframe", "media", "note"))
IS_HTML = re.compile(r"</(?:p|div|li|h[1-6])>|<br ?/?>")
BREAK = "\0"  # which no parser leaves in a text


def local_name(element: Any) -> str:
    """Comments and entities have no name."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def pieces(element: Any) -> Iterator[str]:
    from lxml import etree

    name = local_name(element).lower()
    if element.tag is etree.Entity:
        yield html.unescape(element.text)  # &nbsp; is known without its DTD; any other stays unread
    elif name and name not in LEFT_OUT:
        gap = BREAK if name in BLOCKS else " " if name in ("td", "th") else "\1" if name == "br" else ""
        yield gap + (element.text or "")
        for child in element:
            yield from pieces(child)
            yield child.tail or ""
        yield gap * (name != "br")


def paragraphs(element: Any) -> str:
    """With a blank line between them. Line ends inside markup only lay out the file, and two <br> end a paragraph."""
    blocks = re.sub(r"\x01\s*\x01", BREAK, "".join(pieces(element))).split(BREAK)
    if len(blocks) == 1:  # no markup for paragraphs, so blank lines may be
        blocks = re.split(r"\n[ \t]*\n", blocks[0])
    lines = ((" ".join(line.split()) for line in block.split("\1")) for block in blocks)
    return "\n\n".join(filter(None, ("\n".join(filter(None, block)) for block in lines)))


def html_text(markup: str) -> str:
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True)
    root = etree.fromstring(b"<body>" + markup.encode("utf-8", "replace"), parser)
    return paragraphs(root)


def without_html(text: str) -> str:
    """A content system's export has HTML in its text field."""
    return html_text(text) if IS_HTML.search(text) else text
