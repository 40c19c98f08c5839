"""What the order of words and their punctuation say, where a parse says little: "Ada Renwald (Leeds, 1921 - 1990)"."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from mlasie.discourse.abbreviations import add_long_form, is_abbreviation
from mlasie.discourse.model import Discourse, Node, position
from mlasie.lexical.tokens import Token
from mlasie.parsing.qlf import Sentence

MARKS = {**dict.fromkeys(("-", "--", "–", "—", "―", "−"), "-"), **{mark: mark for mark in ",;:()†"}}
YEAR = re.compile(r"[1-9]\d\d|1\d\d\d|20\d\d")
JOINED_YEARS = re.compile(r"(\d{3,4})(?:/\d+)?[-–—―−](\d{0,4})")  # one token: 1921-1990, 1921-90, 1921-


def add_surface(discourse: Discourse) -> None:
    for sentence, nodes in zip(discourse.sentences, discourse.by_sentence, strict=True):
        marks = list(marks_of(sentence.tokens))
        add_punctuation(nodes, marks)
        for before, after in pairwise(nodes):
            before.links["next"], after.backlinks["next"] = later, earlier = [after], [before]
            if "mark_before" not in after.attributes and not is_verb(before) and not is_verb(after):
                before.links["adjoins"], after.backlinks["adjoins"] = later, earlier
        opened: list[Token] = []
        for mark in marks:
            if mark.form == "(":
                opened.append(mark)
            elif mark.form == ")" and opened:
                start = opened.pop().end
                if not opened:
                    add_parenthesis(discourse, sentence, nodes, start, mark.start)
        for node in nodes:
            if node.index is None or node.index.head.form.islower():
                continue
            if node.index.head.form[0].isupper() and node.index.head.start > sentence.start:
                node.attributes["capitalised"] = True
            is_alone = node.attributes.get("mark_before") == "(" and node.attributes.get("mark_after") == ")"
            if is_abbreviation(node.index):
                node.attributes["abbreviated"] = True
            if "abbreviated" in node.attributes or (is_alone and "capitalised" in node.attributes):
                add_long_form(discourse, sentence, nodes, node)


def marks_of(tokens: Sequence[Token]) -> Iterator[Token]:
    """The punctuation that parts phrases, which the hyphen of "Orlick-prijs" does not."""
    for n, token in enumerate(tokens):
        if token.form in MARKS:
            inside = token.form == "-" and 0 < n < len(tokens) - 1
            if not (inside and tokens[n - 1].end == token.start and token.end == tokens[n + 1].start):
                yield token


def is_verb(node: Node) -> bool:
    return node.index is not None and node.index.kind == "event" and node.index.relation != "adj"


def add_punctuation(nodes: Sequence[Node], marks: Sequence[Token]) -> None:
    """Each mention gets the marks that stand between it and the one before, and those after it."""
    at = 0
    for mark in marks:
        while at < len(nodes) and position(nodes[at]) < mark.start:
            at += 1
        if at and (index := nodes[at - 1].index) and index.name and mark.start < index.name.end:
            continue
        if at < len(nodes) and (index := nodes[at].index) and not (index.name and index.name.start <= mark.start):
            own = nodes[at].attributes
            own["mark_before"] = f"{own.get('mark_before', '')}{MARKS[mark.form]}"
        if at:
            nodes[at - 1].attributes.setdefault("mark_after", MARKS[mark.form])


def add_parenthesis(discourse: Discourse, sentence: Sentence, nodes: Sequence[Node], start: int, end: int) -> None:
    inside = [node for node in nodes if start <= position(node) < end]
    if not inside:
        return
    span = {"start": start, "end": end, "position": start}
    parenthesis = discourse.add(f"b{start}", discourse.ontology["parenthesis"], {**span})
    parenthesis.links["sentence"] = inside[0].links["sentence"]
    for node in inside:
        node.link("bracketed_in", parenthesis)
    for before in inside[0].backlinks.get("next", ()):
        parenthesis.link("follows", before)
    add_range(discourse, parenthesis, [token for token in sentence.tokens if start <= token.start < end], inside)


def add_range(discourse: Discourse, parenthesis: Node, tokens: Sequence[Token], inside: Sequence[Node]) -> None:
    """The dates on either side of a dash. What else is inside is told which side it is on."""
    years: list[tuple[int, str]] = []
    dashes = []
    for token in tokens:
        if joined := JOINED_YEARS.fullmatch(token.form):
            years += [(token.start + joined.start(n), joined[n]) for n in (1, 2) if joined[n]]
            dashes.append(token.start + joined.start(2) - 1)
        elif YEAR.fullmatch(token.form) or (token is tokens[-1] and dashes and re.fullmatch(r"\d\d", token.form)):
            years.append((token.start, token.form))
        elif MARKS.get(token.form) == "-":
            dashes.append(token.start)
    dash = next((at for at in dashes if years and years[0][0] < at), None)
    if dash is None and sum("day" in node.attributes for node in inside) == len(years) == 2:  # the dash was lost
        dash = years[0][0] + len(years[0][1])
    if dash is None:
        return
    for node in inside:
        node.attributes["after_dash"] = position(node) > dash
    first, later = [year for year in years if year[0] < dash][-1], [year for year in years if year[0] > dash]
    parenthesis.link("from_date", date_at(discourse, inside, *first, first[1]))
    if later:
        at, figures = next((year for year in later if len(year[1]) > 2), later[0])
        year = first[1][: -len(figures)] + figures
        parenthesis.link("to_date", date_at(discourse, inside, at, figures, year))
        parenthesis.attributes["years"] = int(year) - int(first[1])


def date_at(discourse: Discourse, nodes: Sequence[Node], at: int, figures: str, year: str) -> Node:
    """The date that has this year in it. Out of context, the name grammar takes "1452" for a number."""
    for node in nodes:
        if "iso" in node.attributes and (name := node.index and node.index.name) and name.start <= at < name.end:
            return node
    span = {"start": at, "end": at + len(figures), "position": at}
    date = discourse.add(f"y{at}", discourse.ontology["year_of_range"], {**span, "iso": year.zfill(4)})
    date.links["sentence"] = nodes[0].links["sentence"]
    return date
