"""One spelling for what keyboards and word processors write in many ways."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

SPACES = "\t\x0b\x0c\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
SAME = str.maketrans(
    dict.fromkeys(SPACES, " ")
    | dict.fromkeys("\r\x85\u2028\u2029", "\n")
    | dict.fromkeys("‘’‚ʼ´`", "'")
    | dict.fromkeys("“”„", '"')
    | dict.fromkeys("\u2010\u2011", "-")
)
ODD = re.compile(f"[{re.escape(''.join(map(chr, SAME)))}]")
INVISIBLE = "\x00-\x08\x0e-\x1f\x7f\xad\u200b-\u200f\u202a-\u202e\u2060\ufeff"
# What changes a text's length: a letter with combining accents, an invisible character, the CR of CRLF.
RESIZED = re.compile(f"(?P<letter>[^\\W\\d][\u0300-\u036f]+)|[{INVISIBLE}]|\r(?=\n)")
NEEDS_RESIZING = re.compile(f"[\u0300-\u036f{INVISIBLE}\r]")


def normalise(text: str) -> tuple[str, Sequence[int], Sequence[int]]:
    """The clean text, and where each of its characters starts and ends in the original."""
    starts: Sequence[int] = range(len(text))
    ends: Sequence[int] = range(1, len(text) + 1)
    if NEEDS_RESIZING.search(text):
        text, starts, ends = resize(text)
    return (text.translate(SAME) if ODD.search(text) else text), starts, ends


def resize(text: str) -> tuple[str, list[int], list[int]]:
    pieces: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    done = 0
    for match in RESIZED.finditer(text):
        composed = unicodedata.normalize("NFC", match["letter"] or "")
        pieces += text[done : match.start()], composed
        starts += [*range(done, match.start()), *[match.start()] * len(composed)]
        ends += [*range(done + 1, match.start() + 1), *[match.end()] * len(composed)]
        done = match.end()
    starts += range(done, len(text))
    ends += range(done + 1, len(text) + 1)
    return "".join(pieces) + text[done:], starts, ends


def one_line(text: str) -> str:
    """A stretch of text as results show it."""
    return " ".join(normalise(text)[0].split())


@lru_cache(maxsize=50_000)
def fold(word: str) -> str:
    """A word without case or accents, since capitals often lose theirs: ETAT, Etat and état are one."""
    if word.isascii():
        return word.lower()
    letters = unicodedata.normalize("NFD", word.casefold().replace("œ", "oe"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
