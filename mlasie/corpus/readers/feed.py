"""Saved RSS and Atom feeds: one story an entry, with its full content if the feed has that."""

import io
import logging
from collections.abc import Iterator
from typing import Any
from xml.sax import SAXParseException

import feedparser

from mlasie.corpus.readers.markup import html_text
from mlasie.corpus.records import Item, Record
from mlasie.corpus.source import Source
from mlasie.errors import InputError

log = logging.getLogger("mlasie")


def read(source: Source) -> Iterator[Item]:
    # A stream, since feedparser would open a string as an address or a file's name.
    feed = feedparser.parse(
        io.BytesIO(source.text().encode("utf-8")),
        response_headers={"content-type": "application/xml; charset=utf-8"},
        resolve_relative_uris=False,
        sanitize_html=False,
    )
    if not feed.entries:
        raise InputError("the feed has no entries")
    if isinstance(fault := feed.get("bozo_exception"), SAXParseException):  # common, and mostly harmless
        log.warning(
            "%s: %s; the feed is read as far as it can be", source.at(fault.getLineNumber()), fault.getMessage()
        )
    for number, entry in enumerate(feed.entries, 1):
        contents = [text_of(content) for content in entry.get("content", ())]
        meta = {
            "url": entry.get("link"),
            "author": entry.get("author"),
            "subjects": [tag.term for tag in entry.get("tags", ()) if tag.get("term")],
        }
        # A feed's stated language is often its software's default, so the text's is detected.
        yield Record(
            entry.get("id") or entry.get("link") or f"{source.id}:{number}",
            f"{source.origin}, entry {number}",
            max(contents, key=len, default="") or text_of(entry.get("summary_detail")),
            headline=text_of(entry.get("title_detail")),
            date=entry.get("published") or dict.get(entry, "updated"),
            source=entry.get("source", {}).get("title") or feed.feed.get("title"),
            meta={name: value for name, value in meta.items() if value},
        )


def text_of(detail: Any) -> str:
    if not detail:
        return ""
    kind, value = detail.get("type", "text"), detail.get("value", "")
    return html_text(value) if "html" in kind else value if "text" in kind else ""
