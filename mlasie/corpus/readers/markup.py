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
BREAK, LINE_BREAK = "\0", "\1"  # which no markup may hold


def local_name(element: Any) -> str:
    """Comments and entities have no name."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def pieces(element: Any) -> Iterator[str]:
    from lxml import etree

    waiting = [element]  # no recursion: tags that are never closed nest without end
    while waiting:
        if isinstance(item := waiting.pop(), str):
            yield item
        elif item.tag is etree.Entity:
            yield html.unescape(item.text)  # &nbsp; is known without its DTD; any other stays unread
        elif (name := local_name(item).lower()) and name not in LEFT_OUT:
            gap = BREAK if name in BLOCKS else " " if name in ("td", "th") else ""
            yield (LINE_BREAK if name == "br" else gap) + (item.text or "")
            waiting.append(gap)
            for child in reversed(item):
                waiting += child.tail or "", child


def paragraphs(element: Any) -> str:
    """With a blank line between them. Line ends inside markup only lay out the file, and two <br> end a paragraph."""
    blocks = re.sub(rf"{LINE_BREAK}\s*{LINE_BREAK}", BREAK, "".join(pieces(element))).split(BREAK)
    if len(blocks) == 1:  # no markup for paragraphs, so blank lines may be
        blocks = re.split(r"\n[ \t]*\n", blocks[0])
    lines = ((" ".join(line.split()) for line in block.split(LINE_BREAK)) for block in blocks)
    return "\n\n".join(filter(None, ("\n".join(filter(None, block)) for block in lines)))


def html_text(markup: str) -> str:
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", no_network=True, huge_tree=True)
    root = etree.fromstring(b"<body>" + markup.encode("utf-8", "replace"), parser)
    return paragraphs(root)


def without_html(text: str) -> str:
    """A content system's export has HTML in its text field."""
    return html_text(text) if IS_HTML.search(text) else text
