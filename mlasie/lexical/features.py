"""What the model sees of a word. Training and tagging share this."""

import re
from functools import lru_cache

from mlasie.lexical.normalise import fold

QUOTES = str.maketrans("«»–—", '""--')
DIGITS = str.maketrans("123456789", "000000000")
SURPLUS = re.compile(r"(.)(?=\1{3})")  # so that three of a run are left
FEATURE_COUNT = 7


@lru_cache(1000)
def mark_of(letter: str) -> str:
    return "X" if letter.isupper() else "x" if letter.isalpha() else "0" if letter.isdigit() else letter


def shape(form: str) -> str:
    return SURPLUS.sub("", "".join(map(mark_of, form[:24])))


def word_key(form: str) -> str:
    return form.lower() if form.isalpha() else form.lower().translate(QUOTES).translate(DIGITS)


def features(form: str) -> tuple[str, ...]:
    """The word comes first, since training drops it now and then to learn about unknown words."""
    word = word_key(form)
    plain = fold(word)
    last_part = word.rpartition("-")[2]  # "owned" in "state-owned"; otherwise the word again
    return (
        f"w {word}",
        f"w {last_part}" if last_part != word else f"5 {word[-5:]}",
        f"s {shape(form.translate(QUOTES))}",
        f"p {plain[:3]}",
        f"1 {word[-1:]}",
        f"2 {word[-2:]}",
        f"3 {word[-3:]}",
    )
