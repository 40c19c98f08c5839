"""MUC, TREC, Gigaword and Reuters-21578 SGML: many stories to a file, streamed. It is seldom well-formed XML."""

import html
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace

from mlasie import limits
from mlasie.corpus.records import Item, Record
from mlasie.corpus.source import Source
from mlasie.corpus.story import Failure, Story
from mlasie.corpus.timestamps import full_year
from mlasie.errors import InputError

BOUNDARY = re.compile(r"<(/?)(?:DOC|REUTERS)(?:\s[^<>]{0,1000})?>", re.IGNORECASE)
TAG = re.compile(r"<(/?)([A-Za-z][\w.-]{0,40})(\s[^<>]{0,1000})?>|<!--[^<>]{0,1000}-->")
ATTRIBUTE = re.compile(r"\b([\w-]+) ?= ?(?:\"([^\"]*)\"|'([^']*)'|(\S+))")
ENTITY = re.compile(r"&(?:#\d{1,7}|#x[\da-fA-F]{1,6}|\w{2,10});")
CONTROL = re.compile("[\0-\x08\x0e-\x1a\x1c-\x1f\x7f]")  # an escape stays, for its whole sequence to be dropped later
# Elements by what they hold, best first. Any other that stands outside the text goes to `meta`.
IDS = ("docno", "docid", "newid", "id")
HEADLINES = ("headline", "hl", "head", "title", "ti")
DATES = ("date_time", "date", "dd", "date1", "pubdate")
SOURCES = ("so", "source", "pub")
BODIES = ("text", "txt", "body", "lp", "leadpara")
APART = (*IDS, *HEADLINES, *DATES, "dateline", "author", "byline", "slug", "nwords", "preamble", "trailer", "unknown")
SHORT_DATE = re.compile(r"=? ?(\d\d)(0[1-9]|1[0-2])([0-3]\d)")  # 940413
DATED_ID = re.compile(r"[A-Z_]+((?:19|20)\d{6})[.-]|(?:AP|WSJ)(\d{6})-")  # APW19980429.1258, AP880212-0001


def read(source: Source) -> Iterator[Item]:
    found = False
    for line, markup in elements(source.lines()):
        found = True
        try:
            source.check(markup)
            yield record(markup, source, line)
        except InputError as error:
            yield source.failure(str(error), line)
    if not found:
        raise InputError("there is no <DOC> or <REUTERS> element")


def described(stories: Iterable[Story | Failure], text: str, source: Source) -> Iterator[Item]:
    """The stories of a file with names or coreference marked, with the headline and other fields that it also has."""
    records = (record(markup, source, line) for line, markup in elements(io.StringIO(text, newline="")))
    by_id = {found.id: found for found in records}
    for story in stories:
        if isinstance(story, Story) and (found := by_id.get(story.id)):
            story = replace(story, headline=found.headline, source=found.source, meta=found.meta)
        yield story


def elements(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    """Each story's first line and markup. The next story's tag, or the file's end, closes one that was left open."""
    parts: list[str] = []
    start = size = 0
    for number, line in enumerate(lines, 1):
        done = 0
        for tag in BOUNDARY.finditer(line):
            if start:
                yield start, "".join(parts) + line[done : tag.start()]
            parts, size, done, start = [], 0, tag.start(), 0 if tag[1] else number
        if start and size <= limits.RECORD:
            parts.append(line[done:])
            size += len(line) - done
        if len(line) > limits.RECORD >= size:  # the rest of the line was cut off, and may have held stories
            start, parts, size = start or number, [line], len(line)
    if start:
        yield start, "".join(parts)


def contents(markup: str) -> dict[str, str]:
    """The text of each field. A tag that is never closed is a paragraph mark, or a ticker symbol such as <HVX>."""
    closed = {tag[2].lower() for tag in TAG.finditer(markup) if tag[1]}
    found: defaultdict[str, list[str]] = defaultdict(list)
    fields: list[str] = []  # those that are open
    done = 0
    for tag in TAG.finditer(markup):
        within, name = fields[-1] if fields else "", (tag[2] or "").lower()
        found[within].append(markup[done : tag.start()])
        done = tag.end()
        field = "text" if name in BODIES else name
        if tag.start() == 0:
            for key, *values in ATTRIBUTE.findall(tag[3] or ""):
                if key.lower() not in closed:
                    found[key.lower()].append("".join(values))
        elif name in ("p", "d"):
            found[within].append("\n\n")
        elif name not in closed and name not in BODIES:
            found[within].append(tag[0] if within and name and not tag[3] and tag[2].isupper() and name != "s" else "")
        elif tag[1] and field in fields:
            while fields.pop() != field:
                pass
            found[field].append("\n\n")
        elif not tag[1] and (not within or name in APART or name in BODIES) and len(fields) < limits.NESTING:
            fields.append(field)
    found[fields[-1] if fields else ""].append(markup[done:])
    texts = {name: ENTITY.sub(lambda entity: html.unescape(entity[0]), "".join(parts)) for name, parts in found.items()}
    return {name: clean for name, text in texts.items() if (clean := CONTROL.sub("", text).strip())}


def record(markup: str, source: Source, line: int) -> Record:
    fields = contents(re.sub(r"\r\n?", "\n", markup))
    loose = fields.pop("", "")
    body = re.sub(r"\n(?:[ \t]*\n)+", "\n\n", fields.pop("text", loose))
    meta = {name: " ".join(text.split()) for name, text in fields.items()}

    def take(names: tuple[str, ...]) -> str | None:
        return next((meta.pop(name) for name in names if name in meta), None)

    id = take(IDS) or f"{source.id}:{line}"
    headline, publisher = take(HEADLINES), take(SOURCES) or ("Reuters" if markup[1] in "Rr" else None)
    return Record(id, source.at(line), body, headline, date_of(take(DATES), id), publisher, meta=meta, date_order="mdy")


def date_of(stated: str | None, id: str) -> str | None:
    dated = DATED_ID.match(id)
    date = dated[1] or dated[2] if dated else stated
    if date and (short := SHORT_DATE.fullmatch(date)):
        return f"{full_year(short[1])}-{short[2]}-{short[3]}"
    return date
