"""What the lexical stage hands on. Offsets count characters of the text as it was read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:  # the commands that only read a store need these types, but not numpy
    import numpy as np
    from numpy.typing import NDArray

    from mlasie.lexical.analyses import Analysis

SectionKind = Literal["headline", "dateline", "paragraph"]


class Section(NamedTuple):
    kind: SectionKind
    start: int
    end: int


class Tag(NamedTuple):
    """A part of speech, alone or narrowed for the grammar: VERB, VERB_PART."""

    name: str
    pos: str

    @classmethod
    def of(cls, name: str) -> "Tag":
        return cls(name, name.partition("_")[0])


PUNCTUATION = Tag.of("PUNCT")
NO_FEATURES: Mapping[str, str] = {}


@dataclass(slots=True)
class Token:
    start: int
    end: int
    form: str  # normalised, and in a headline put into ordinary case
    lemma: str = ""
    tag: Tag = PUNCTUATION
    features: Mapping[str, str] = field(default_factory=lambda: NO_FEATURES)
    analysis: "Analysis | None" = None  # where the language has a morphological dictionary
    nominative: str = ""  # of a word of a name that declines

    @property
    def plain(self) -> str:
        """As it stands in a name that is cited."""
        return self.nominative or self.form


class Reading(NamedTuple):
    tag: Tag
    lemma: str
    features: Mapping[str, str]


class NameGuess(NamedTuple):
    """A name that the model proposes, over `words[start:end]`, with the probability of each type."""

    start: int
    end: int
    types: dict[str, float]


class ArcScores(NamedTuple):
    """For each word, its few likeliest heads and the cost of each label under them. A root is its own head."""

    best: list[tuple[int, str]]
    heads: "NDArray[np.int64]"
    costs: "NDArray[np.float32]"
    labels: list[str]


@dataclass(slots=True)
class TaggedSentence:
    """A sentence with the model's scores. A cost is a log-probability's distance below the best."""

    section: Section
    tokens: list[Token]
    words: list[Token]  # the tokens less asides such as ticker symbols; the scores below are theirs
    other_tags: dict[int, list[tuple[Tag, float]]] = field(default_factory=dict)
    arcs: ArcScores | None = None
    guesses: list[NameGuess] = field(default_factory=list)
    states: "NDArray[np.float32] | None" = None  # the encoder's vector for each word
    retagged: tuple[int, ...] = ()  # the words whose part of speech the lexicon has corrected
    readings: Sequence[list[Reading]] = ()  # each word's, in a language that has no model

    @property
    def start(self) -> int:
        return self.tokens[0].start

    @property
    def end(self) -> int:
        return self.tokens[-1].end
