"""CoNLL-U, with coreference as CorefUD marks it and names as NE=B-PER."""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby

from conllu.exceptions import ParseException
from conllu.parser import DEFAULT_FIELDS, parse_line

from mlasie.corpus.annotated.annotations import Json, Malformed, Numbered, name_record, numbered_lines, story_or_failure
from mlasie.corpus.annotated.corefud import USUAL_FIELDS, Node, chains
from mlasie.corpus.locations import Location
from mlasie.corpus.story import Failure, Story
from mlasie.lexical.given import Given, Line, Span
from mlasie.lexical.trees import Row, is_word, spelled_out

NEWDOC = re.compile(r"#\s*newdoc\b(?:\s+id\s*=(.*))?")
NEWPAR = re.compile(r"#\s*newpar\b")
DECLARATION = re.compile(r"#\s*global\.Entity\s*=(.*)")
NAME_ATTRIBUTES = ("NE", "NER")
Block = list[Numbered]  # a sentence with its comments


def read(path: Location | None, text: str, id: str, origin: str) -> Iterator[Story | Failure]:
    documents = split(numbered_lines(text))
    if not documents:
        yield Failure(id, origin, "the file holds no sentence")
    fields = None
    for number, blocks in enumerate(documents, 1):
        name = comment(NEWDOC, blocks[0]) or (id if len(documents) == 1 else f"{id}:{number}")
        fields = comment(DECLARATION, blocks[0]) or fields  # it may be declared once for the whole file
        where = origin if len(documents) == 1 else f"{origin}, line {blocks[0][0][0]}"
        yield story_or_failure(name, origin, partial(story, blocks, name, where, fields))


def comment(pattern: re.Pattern[str], block: Block) -> str | None:
    return next(((match[1] or "").strip() for _, line in block if (match := pattern.match(line))), None)


def split(lines: Iterable[Numbered]) -> list[list[Block]]:
    documents: list[list[Block]] = []
    block: Block = []
    for filled, group in groupby(lines, lambda line: bool(line[1].strip())):
        block += group if filled else ()
        if any(not line.startswith("#") for _, line in block):  # else its comments belong to the next sentence
            if not documents or comment(NEWDOC, block) is not None:
                documents.append([])
            documents[-1].append(block)
            block = []
    return documents


def parsed(block: Block) -> dict[int, Row]:
    """A sentence's rows by their line, checked for all that later stages rely on."""
    rows: dict[int, Row] = {}
    words = 0
    for number, line in block:
        if line.startswith("#"):
            continue
        if (columns := line.rstrip().count("\t") + 1) != len(DEFAULT_FIELDS):
            raise Malformed(number, f"CoNLL-U has 10 columns with tabs between them, and this line has {columns}")
        try:
            rows[number] = parse_line(line.strip(), DEFAULT_FIELDS)
        except ParseException as error:
            raise Malformed(number, str(error)) from None
        row = rows[number]
        words += is_word(row)
        if row["id"] is None or (is_word(row) and row["id"] != words):
            raise Malformed(number, "the words of a sentence must count from 1; is a blank line missing?")
        if not is_word(row) and row["id"][1] == "-" and row["id"][0] != words + 1:
            raise Malformed(number, "a multiword range must stand just before its first word")
        if not row["form"].strip():
            raise Malformed(number, "the word is empty")
    for number, row in rows.items():
        if not 0 <= (row["head"] or 0) <= words or (not is_word(row) and row["id"][1] == "-" and row["id"][2] > words):
            raise Malformed(number, f"this line points past the sentence, which has {words} words")
    return rows


def story(blocks: list[Block], id: str, origin: str, fields: str | None) -> Story:
    pieces: list[str] = []
    length = 0
    sentences: list[list[Span]] = []
    lines: list[Line] = []
    nodes: list[Node] = []
    for count, block in enumerate(blocks):
        rows = parsed(block)
        text, spans = spelled_out(list(rows.values()))
        ends_paragraph = count + 1 < len(blocks) and any(NEWPAR.match(line) for _, line in blocks[count + 1])
        pieces.append(text.rstrip(" ") + "\n\n" if ends_paragraph else text)
        spans = [(length + start, length + end) for start, end in spans]
        length += len(pieces[-1])
        span_at = dict(zip((number for number, row in rows.items() if is_word(row)), spans, strict=True))
        sentences.append(list(dict.fromkeys(spans)))
        lines += [*(Line(line.rstrip(), span_at.get(number)) for number, line in block), Line("")]
        nodes += [Node(n, count, row, span_at.get(n)) for n, row in rows.items() if is_word(row) or row["id"][1] == "."]
    key: Json = {}
    if fields or any(node.misc("Entity") for node in nodes):
        key["chains"] = chains(nodes, (fields or USUAL_FIELDS).split("-"))
    if found := names(nodes):
        key["names"] = found
    return Story(id, "".join(pieces).rstrip(" "), origin, given=Given(sentences, "conllu", lines), key=key or None)


def names(nodes: list[Node]) -> list[Json]:
    found: list[Json] = []
    current = None
    for node in nodes:
        if node.span:
            place, _, label = next(filter(None, map(node.misc, NAME_ATTRIBUTES)), "").partition("-")
            if label and label == current and place in ("I", "E", "L"):
                found[-1]["end"] = node.span[1]
            elif label:
                found.append(name_record(*node.span, label))
            current = label
    return found
