"""MUC's inline markup: COREF with ID, REF and MIN, and ENAMEX, TIMEX and NUMEX, also in their IE-ER spelling.

These files are not XML: tags go unclosed and ampersands unescaped. A recovering parser would drop text
without a word and shift every offset, so the tags are scanned here. No entity that a file declares is expanded.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from html.entities import html5
from typing import NamedTuple

from mlasie.corpus.annotated import INLINE
from mlasie.corpus.annotated.annotations import Json, Malformed, in_order, linked, name_record, story_or_failure
from mlasie.corpus.locations import Location
from mlasie.corpus.readers.sgml import DATES, date_of
from mlasie.corpus.story import Failure, Story
from mlasie.corpus.timestamps import Timestamps

DOC = re.compile(r"<DOC(?:\s[^<>]*)?>(.*?)(?:</DOC\s*>|(?=<DOC[\s>])|\Z)", re.IGNORECASE | re.DOTALL)
TAG = re.compile(r"""<!--.*?(?:-->|\Z)|<[!?][^<>]*>|<(/?)([A-Za-z][\w.-]*)(\s(?:"[^"<]*"|[^<>"])*)?/?>""", re.DOTALL)
ATTRIBUTE = re.compile(r"""\b(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
REFERENCE = re.compile(r"&(?:#(\d{1,7})|#[xX]([0-9a-fA-F]{1,6})|(\w+));")
HEADERS = "DOCNO|DOCID|STORYID|DOCTYPE|DATE_TIME|DATE|DD|SO|CO|IN|G|GV|AN|NWORDS|SLUG|TRAILER"
HEADER = re.compile(rf"<({HEADERS})(?:\s[^<>]*)?>([^<]*)</\1\s*>", re.IGNORECASE)  # only one without markup in it
BLOCKS = {*HEADERS.split("|"), "HL", "HEADLINE", "TITLE", "DATELINE", "PREAMBLE", "BODY", "TXT", "TEXT", "P"}
MARKS = ("COREF", "ENAMEX", "TIMEX", "NUMEX")


class Mark(NamedTuple):
    tag: str
    attributes: dict[str, str]
    line: int
    start: int
    end: int = 0


def read(path: Location | None, text: str, id: str, origin: str) -> Iterator[Story | Failure]:
    spans = [match.span(1) for match in DOC.finditer(text)] or [(0, len(text))]
    breaks = [match.start() for match in re.finditer(r"\r\n?|\n", text)]
    # A story without a tag of some layer has nothing of that layer, if the file marks it at all.
    layers = {"chains" if "COREF" in match[0].upper() else "names" for match in INLINE.finditer(text)}
    dates = Timestamps(None)
    for number, (start, end) in enumerate(spans, 1):
        headers = {match[1].upper(): unescape(match[2].strip()) for match in HEADER.finditer(text, start, end)}
        name = headers.get("DOCNO") or headers.get("DOCID") or (id if len(spans) == 1 else f"{id}:{number}")
        where = origin if len(spans) == 1 else f"{origin}, line {bisect_left(breaks, start) + 1}"
        stated = date_of(next(filter(None, (headers.get(tag.upper()) for tag in DATES)), None), name)
        blank = Story(name, "", where, date=dates.read(stated, where, "mdy") if stated else None)
        yield story_or_failure(name, origin, partial(filled, blank, Scanner(text, breaks), start, end, layers))


def unescape(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if match[3]:
            return html5.get(f"{match[3]};", match[0])
        code = int(match[1]) if match[1] else int(match[2], 16)
        return chr(code) if 0 < code < 0xD800 or 0xDFFF < code <= 0x10FFFF else "\ufffd"

    return REFERENCE.sub(character, text)


class Scanner:
    """Takes the tags out of one story. Its blocks, such as the headline and paragraphs, get a blank line between."""

    def __init__(self, source: str, breaks: list[int]) -> None:
        self.source, self.breaks = source, breaks
        self.pieces: list[str] = []
        self.length = 0
        self.in_block = False
        self.open: list[Mark] = []
        self.marks: list[Mark] = []

    def scan(self, at: int, end: int) -> str:
        while tag := TAG.search(self.source, at, end):
            name = (tag[2] or "").upper()
            bare = name.removeprefix("B_").removeprefix("E_")
            self.add(self.source[at : tag.start()], ends_block=name in BLOCKS)
            at = (HEADER.match(self.source, tag.start(), end) or tag).end()
            if bare in MARKS:
                line = bisect_left(self.breaks, tag.start()) + 1
                if tag[1] or name.startswith("E_"):
                    self.close(bare, line)
                else:
                    attributes = {key.upper(): unescape("".join(value)) for key, *value in ATTRIBUTE.findall(tag[0])}
                    self.open.append(Mark(bare, attributes, line, self.length))
        self.add(self.source[at:end], ends_block=True)
        if self.open:
            raise Malformed(self.open[0].line, f"this <{self.open[0].tag}> is never closed")
        return "".join(self.pieces)

    def add(self, raw: str, ends_block: bool) -> None:
        """As in SGML, a line break just inside a block's tags is not content."""
        if ends_block:
            raw = raw.removesuffix("\n").removesuffix("\r") if self.in_block or raw.strip() else ""
        if not self.in_block and (raw or not ends_block):
            raw = "\n\n" * (self.length > 0) + raw.removeprefix("\r").removeprefix("\n")
        self.pieces.append(unescape(raw))
        self.length += len(self.pieces[-1])
        self.in_block = not ends_block

    def close(self, tag: str, line: int) -> None:
        at = next((n for n in reversed(range(len(self.open))) if self.open[n].tag == tag), None)
        if at is None:
            raise Malformed(line, f"</{tag}> closes nothing")
        self.marks.append(self.open.pop(at)._replace(end=self.length))


def filled(story: Story, scanner: Scanner, start: int, end: int, layers: set[str]) -> Story:
    text = scanner.scan(start, end)
    corefs = [mark for mark in scanner.marks if mark.tag == "COREF"]
    others = (mark for mark in scanner.marks if mark.tag != "COREF" and mark.start < mark.end)
    names = in_order(name_record(*trimmed(m, text), m.attributes.get("TYPE") or "other") for m in others)
    key: Json = {"chains": chains(corefs, text), "names": names}
    return replace(story, text=text, key={layer: found for layer, found in key.items() if layer in layers})


def trimmed(mark: Mark, text: str) -> tuple[int, int]:
    inside = text[mark.start : mark.end]
    return (mark.end - len(inside.lstrip()), mark.start + len(inside.rstrip())) if inside.strip() else mark[3:]


def chains(marks: list[Mark], text: str) -> list[list[Json]]:
    mentions: dict[str, Json] = {}
    for mark in marks:
        if (id := mark.attributes.get("ID")) is None or id in mentions:
            raise Malformed(mark.line, "this <COREF> has no ID" if id is None else f'ID="{id}" is used twice')
        mentions[id] = mention(mark, text)
    links = []
    for mark in marks:
        for antecedent in mark.attributes.get("REF", "").split():
            if antecedent not in mentions:
                raise Malformed(mark.line, f'REF="{antecedent}" is the ID of no <COREF> in this story')
            if mark.attributes.get("TYPE", "IDENT").upper() == "IDENT":
                links.append((mark.attributes["ID"], antecedent))
    chains = ([m for m in chain if m["start"] < m["end"]] for chain in linked(mentions, links))
    return list(filter(None, chains))


def mention(mark: Mark, text: str) -> Json:
    """MIN is a string, not a place: its first occurrence as whole words is taken. A bar separates alternatives."""
    start, end = trimmed(mark, text)
    record: Json = {"start": start, "end": end}
    minimum = mark.attributes.get("MIN", "")
    patterns = [r"\s+".join(map(re.escape, words)) for m in (minimum, *minimum.split("|")) if (words := m.split())]
    for pattern in [*(rf"(?<!\w){pattern}(?!\w)" for pattern in patterns), *patterns]:
        if match := re.search(pattern, text[start:end]):
            record["head"] = [start + match.start(), start + match.end()]
            break
    return record | {"optional": True} if mark.attributes.get("STATUS", "").upper() == "OPT" else record
