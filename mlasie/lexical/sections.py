"""Headlines, datelines and paragraphs."""

import re
from collections.abc import Iterator
from itertools import pairwise
from statistics import median_low

from mlasie.lexical.tokens import Section

LINE = re.compile(r"^( *)(\S(?:.*\S)?)", re.MULTILINE)
SENTENCE_END = re.compile(r"(?<!\b[A-Z])[.!?…:;][\"')» ]*$")
FULL_STOP = re.compile(r"(?<!\.\w)[.:;][\"')» ]*$")  # but not the last stop of "U.S."
WIDEST_WRAP = 110  # a longer line was not wrapped by a machine, unless many break in mid-sentence
LONG_WORD = 6  # how far a wrapped line may fall short of the width
LONGEST_HEADLINE = 220
DATELINE_WITHIN = 3  # paragraphs from the top


def blocks(text: str) -> Iterator[tuple[int, int]]:
    """Runs of lines that belong together, whether or not the text is hard-wrapped."""
    lines = list(LINE.finditer(text))
    if not lines:
        return
    width = wrap_width(text, lines)
    margin = min(len(line[1]) for line in lines[1:] or lines)
    start = lines[0].start(2)
    for above, below in pairwise(lines):
        blank_line = text.count("\n", above.end(), below.start()) > 1
        if (
            blank_line
            or is_indented(above, below, margin)
            or ends_by_choice(above, below, width, first=above is lines[0])
        ):
            yield start, above.end()
            start = below.start(2)
    yield start, lines[-1].end()


def wrap_width(text: str, lines: list[re.Match[str]]) -> int:
    """Lines broken in mid-sentence show the width better than the longest does, which may be an address.

    It is 0 for a text that is not wrapped.
    """
    longest = max(len(line[2]) for line in lines)
    broken = [
        len(above[2])
        for above, below in pairwise(lines)
        if carries_on(above, below) and text.count("\n", above.end(), below.start()) == 1
    ]
    if len(broken) > len(lines) / 4:
        return min(longest, median_low(broken) + LONG_WORD)
    return longest if longest <= WIDEST_WRAP else 0


def carries_on(above: re.Match[str], below: re.Match[str]) -> bool:
    return below[2][0].islower() and not ends_sentence(above)


def is_indented(above: re.Match[str], below: re.Match[str], margin: int) -> bool:
    """Whether the lower line opens a paragraph. A margin that all lines have says nothing."""
    if len(below[1]) > len(above[1]):
        return not carries_on(above, below) and (len(below[1]) > margin or ends_sentence(above))
    return len(below[1]) > margin and not below[2][0].islower() and ends_sentence(above)


def ends_sentence(line: re.Match[str]) -> bool:
    return bool(SENTENCE_END.search(line[2][-8:]))


def ends_by_choice(above: re.Match[str], below: re.Match[str], width: int, first: bool) -> bool:
    """Whether the writer broke the line: the next word would have fitted, and does not carry on a sentence."""
    if below[2][0].islower():
        return False
    if not width:
        return True
    room = len(above[2]) + 1 + len(below[2].split(maxsplit=1)[0]) < 0.85 * width
    return (room and ends_sentence(above)) or (first and (room or above[2].isupper() > below[2].isupper()))


def sections(text: str, dateline: re.Pattern[str]) -> Iterator[Section]:
    spans = list(blocks(text))
    for number, (start, end) in enumerate(spans):
        block = text[start:end]
        opens_story = number == 0 and (len(spans) > 1 or block.isupper())
        if opens_story and len(block) <= LONGEST_HEADLINE and (block.isupper() or not FULL_STOP.search(block)):
            yield Section("headline", start, end)
            continue
        if number < DATELINE_WITHIN and (match := dateline.match(block.replace("\n", " "))):
            yield Section("dateline", start, start + match.end())
            start += match.end()
        if start < end:
            yield Section("paragraph", start, end)
