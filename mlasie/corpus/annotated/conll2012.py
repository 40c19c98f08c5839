"""The CoNLL-2012 shared task's columns, and the shorter forms that keep only a word and its coreference."""

import re
from collections.abc import Iterable, Iterator
from functools import partial

from mlasie.corpus.annotated.annotations import (
    Brackets,
    Json,
    Malformed,
    Numbered,
    in_order,
    name_record,
    numbered_lines,
    story_or_failure,
)
from mlasie.corpus.locations import Location
from mlasie.corpus.story import Failure, Story
from mlasie.lexical.given import Given, Line, Span

BEGIN = re.compile(r"# ?begin document\s*(?:\((?P<name>.*)\))?;?\s*(?:part (?P<part>\d{1,9}))?")
END = re.compile(r"# ?end document")
BRACKET = re.compile(r"(\()?([\w.]+)(\))?")
NAME = re.compile(r"(?:\((\w+))?\*?(\))?")
WORD_COLUMN, NAME_COLUMN = 3, 10
NO_VALUE = ("", "-", "_", "*")
ESCAPES = {"-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}", "/.": ".", "/?": "?"}


def read(path: Location | None, text: str, id: str, origin: str) -> Iterator[Story | Failure]:
    documents = split(numbered_lines(text))
    if not documents:
        yield Failure(id, origin, "the file holds no document")
    for number, lines in enumerate(documents, 1):
        name = stated_name(lines[0][1]) or (id if len(documents) == 1 else f"{id}:{number}")
        where = origin if len(documents) == 1 else f"{origin}, line {lines[0][0]}"
        yield story_or_failure(name, origin, partial(story, lines, name, where))


def stated_name(line: str) -> str | None:
    """Each part of a document is a story, since its entities are numbered apart."""
    if not (match := BEGIN.match(line)) or not match["name"]:
        return None
    return f"{match['name']}:{int(match['part'])}" if int(match["part"] or 0) else match["name"]


def split(lines: Iterable[Numbered]) -> list[list[Numbered]]:
    documents: list[list[Numbered]] = []
    inside = False
    for number, line in lines:
        if BEGIN.match(line) or (not inside and is_row(line)):
            documents.append([])
            inside = True
        if inside:
            documents[-1].append((number, line))
            inside = not END.match(line)
    return documents


def is_row(line: str) -> bool:
    return bool(line.strip()) and not line.startswith("#")


def cells_of(line: str) -> list[str]:
    return [cell.strip() for cell in line.rstrip().split("\t")] if "\t" in line.strip() else line.split()


def word_of(cells: list[str]) -> str:
    word = cells[min(WORD_COLUMN, len(cells) - 2)]
    return ESCAPES.get(word, word) or "_"


def story(rows: list[Numbered], id: str, origin: str) -> Story:
    width = max((len(cells_of(line)) for _, line in rows if is_row(line)), default=0)
    words: list[str] = []
    sentences: list[list[Span]] = [[]]
    lines: list[Line] = []
    key = Key()
    start = 0
    for number, line in rows:
        if not is_row(line):
            lines.append(Line(line.rstrip()))
            sentences += [] if line.strip() else [[]]
            continue
        cells = cells_of(line)
        if len(cells) == width - 1 and line.endswith("\t"):  # LitBank leaves the last column empty
            cells.append("")
        if len(cells) < 2:
            raise Malformed(number, "a line needs a word, and its coreference in the last column")
        words.append(word_of(cells))
        span = (start, start + len(words[-1]))
        start = span[1] + 1
        sentences[-1].append(span)
        # The line is kept up to its last column, which a writer fills anew.
        lines.append(Line(line.rstrip().removesuffix(cells[-1]) if cells[-1] else line, span))
        key.add_mentions(cells[-1], span, number)
        if len(cells) > NAME_COLUMN + 1:
            key.add_name(cells[NAME_COLUMN], span)
    given = Given([sentence for sentence in sentences if sentence], "conll2012", lines)
    return Story(id, " ".join(words), origin, given=given, key=key.finished())


class Key:
    def __init__(self) -> None:
        self.brackets: Brackets[int] = Brackets()
        self.chains: dict[str, list[Json]] = {}
        self.names: list[Json] = []

    def add_mentions(self, cell: str, span: Span, line: int) -> None:
        if cell in NO_VALUE:
            return
        found = BRACKET.findall(cell)
        if BRACKET.sub("", cell).strip("|") or not all(opens or closes for opens, _, closes in found):
            raise Malformed(line, f"the last column should hold coreference, such as (1|(2) or -, not '{cell}'")
        for opens, entity, closes in found:
            if opens:
                self.brackets.open(entity, line, span[0])
                self.chains.setdefault(entity, [])  # of two chains with one span, the first opened is scored
            if closes:
                start = self.brackets.close(entity, line)
                self.chains[entity].append({"start": start, "end": span[1]})

    def add_name(self, cell: str, span: Span) -> None:
        if match := NAME.fullmatch(cell):
            if match[1]:
                self.names.append(name_record(*span, match[1]))
            if match[2] and self.names:
                self.names[-1]["end"] = span[1]

    def finished(self) -> Json:
        self.brackets.finish()
        return {"chains": list(map(in_order, self.chains.values()))} | ({"names": self.names} if self.names else {})
