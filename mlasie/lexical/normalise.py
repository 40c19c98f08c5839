"""One spelling for what keyboards, word processors and web pages write in many ways."""

import html
import re
import unicodedata
from array import array
from collections.abc import Sequence
from functools import lru_cache

REMEMBERED = 10_000  # words in each cache: nine in ten of those of a text, in little enough memory for four languages
SPACES = "\t\x0b\x0c\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
SAME = str.maketrans(
    dict.fromkeys(SPACES, " ")
    | dict.fromkeys("\r\x85\u2028\u2029", "\n")
    | dict.fromkeys("‘’‚‛ʼ´`\x91\x92", "'")  # \x91 to \x97: Windows-1252 that was once read as Latin-1
    | dict.fromkeys("“”„‟\x93\x94", '"')
    | dict.fromkeys("\u2010\u2011\u2212", "-")
    | {"\x80": "€", "\x8c": "Œ", "\x9c": "œ", "\x96": "–", "\x97": "—"}
    | dict.fromkeys(map(chr, [*range(0xD800, 0xE000), 0xFFFE, 0xFFFF]), "\ufffd")  # no UTF-8 or XML file may hold them
)
ODD = re.compile(f"[{re.escape(''.join(map(chr, SAME)))}]")
INVISIBLE = (
    "\x00-\x08\x0e-\x1f\x7f\x81-\x84\x86-\x8b\x8d-\x90\x95\x98-\x9b\x9d-\x9f"
    "\xad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff"
)
ACCENT, LIGATURE = "\u0300-\u036f", "\ufb00-\ufb06"
LINE_END = r" {0,2}(?:\r\n?|\n) {0,8}"
# Tags in lower case only: <B> and <P> are ticker symbols.
TAG = r"</?(?:{})(?: [^<>]{{0,500}})?/?>"
# What changes a text's length, by the name of what becomes of it. The first that matches is taken.
RESIZED = re.compile(
    "|".join(
        (
            rf"(?P<composed>[^\W\d][{ACCENT}]{{1,30}}|[{LIGATURE}])",
            r"(?P<entity>&(?:#\d{1,7}|#x[\da-fA-F]{1,6}|[A-Za-z]{2,8});)",
            f"(?P<paragraph>{TAG.format('p|div|li|h[1-6]')})",
            f"(?P<line>{TAG.format('br')})",
            TAG.format("a|b|i|u|em|strong|span|ul|ol"),
            r"\x1b\[[\d;]{0,20}m",  # a terminal's colours
            r"\*\*(?=\w)|(?<=[\w.,])\*\*",  # Markdown's bold type
            rf"\xad{LINE_END}(?=\w)",  # a word broken across two lines
            rf"(?<=\w-){LINE_END}(?=\w)",  # a compound, wrapped at its hyphen
            r"\r\r?(?=\n)",
            f"[{INVISIBLE}]",
        )
    )
)
NEEDS_RESIZING = re.compile(rf"[{ACCENT}{LIGATURE}{INVISIBLE}\r]|-(?<=\w-) {{0,2}}\n|&#?\w{{1,8}};|</?[a-z]|\*\*")


def normalise(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    """The clean text, and where each of its characters starts and ends in the original."""
    starts: Sequence[int] = range(len(text))
    ends: Sequence[int] = range(1, len(text) + 1)
    if NEEDS_RESIZING.search(text):
        text, starts, ends = resize(text)
    return (text.translate(SAME) if ODD.search(text) else text), starts, ends


def replacement(match: re.Match[str]) -> str:
    if match.lastgroup == "composed":
        # An accent that makes no letter, such as a stress mark, would cut its word in two.
        word = unicodedata.normalize("NFKC" if len(match[0]) == 1 else "NFC", match[0])
        return re.sub(f"[{ACCENT}]", "", word)
    if match.lastgroup == "entity":
        character = html.unescape(match[0])
        return re.sub(f"[{INVISIBLE}]", "", character) if len(character) <= 1 else match[0]
    return {"paragraph": "\n\n", "line": "\n"}.get(match.lastgroup or "", "")


def resize(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    pieces: list[str] = []
    starts, ends = array("I"), array("I")
    done = 0
    for match in RESIZED.finditer(text):
        if (new := replacement(match)) == match[0]:  # "R&Dept;" is no entity
            continue
        pieces += text[done : match.start()], new
        starts.extend(range(done, match.start()))
        ends.extend(range(done + 1, match.start() + 1))
        starts.extend([match.start()] * len(new))
        ends.extend([match.end()] * len(new))
        done = match.end()
    starts.extend(range(done, len(text)))
    ends.extend(range(done + 1, len(text) + 1))
    return "".join(pieces) + text[done:], starts, ends


def one_line(text: str) -> str:
    """A stretch of text as results show it."""
    return " ".join(normalise(text)[0].split())


@lru_cache(2 * REMEMBERED)
def fold(word: str) -> str:
    """A word without case or accents, since capitals often lose theirs: ETAT, Etat and état are one."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFD", word.casefold().replace("œ", "oe"))
    for accent in filter(unicodedata.combining, set(letters)):
        letters = letters.replace(accent, "")
    return letters
