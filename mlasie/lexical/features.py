"""What the model sees of a word. Training and tagging share this."""

import re

from mlasie.lexical.normalise import fold

QUOTES = str.maketrans("«»–—", '""--')
DIGITS = str.maketrans("123456789", "000000000")
RUNS = re.compile(r"(.)\1{3,}")
FEATURE_COUNT = 7


def shape(form: str) -> str:
    marks = ("X" if c.isupper() else "x" if c.isalpha() else "0" if c.isdigit() else c for c in form[:24])
    return RUNS.sub(r"\1\1\1", "".join(marks))


def word_key(form: str) -> str:
    return form.lower().translate(QUOTES).translate(DIGITS)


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
