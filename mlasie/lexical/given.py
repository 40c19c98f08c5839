"""Input that comes with its own sentences and tokens, which are then kept."""

from collections.abc import Sequence
from typing import NamedTuple

Span = tuple[int, int]


class Line(NamedTuple):
    """A line of a tokenised file. The parts of a contraction such as "du" share one span."""

    text: str
    word: Span | None = None


class Given(NamedTuple):
    sentences: Sequence[Sequence[Span]]  # each token's offsets
    format: str | None = None  # of the file, whose lines a writer of the same format gives back
    lines: Sequence[Line] = ()
    use_parse: bool = False  # whether the tags and heads in CoNLL-U lines replace the model's
