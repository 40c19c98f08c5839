"""What the parsing stage hands on: names, and the quasi-logical form of each sentence."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any, Literal

from mlasie.lexical.tokens import TaggedSentence, Token
from mlasie.parsing.chart import Derivation

Kind = Literal["name", "nominal", "pronoun", "event", "property", "number"]
Term = tuple[str, ...]


@dataclass(slots=True, eq=False)
class Name:
    """What the first pass found: a person, organization or place, but also a post, date or sum."""

    type: str
    words: list[Token]  # without a title
    first: int  # it spans the sentence's words[first:last], title included
    last: int
    title_start: int
    head: Token
    parts: dict[str, str]  # by the rule's markers: title, month, amount ...
    derivation: Derivation | None
    types: dict[str, float] | None = None  # the model's doubt, where no rule settled the type
    entry: Mapping[str, Any] | None = None
    inner: list[tuple[str, "Name"]] = field(default_factory=list)  # names within it, each with its relation
    surname_first: bool = False

    @property
    def start(self) -> int:
        return self.words[0].start

    @property
    def end(self) -> int:
        return self.words[-1].end

    @property
    def in_order(self) -> list[str]:
        """The words as names are compared: a declined one's in the nominative, its surname last, its initials apart."""
        words = [word.plain for word in self.words]
        if self.type == "person" and self.head.nominative:
            words = [*words[1:], words[0]] if self.surname_first else words
            return [part for word in words for part in word.replace(".", ". ").split()]
        return words

    @property
    def text(self) -> str:
        """The words in ordinary case and in the nominative, with their own spacing."""
        words = self.words
        return words[0].plain + "".join(" " * (a.end < b.start) + b.plain for a, b in pairwise(words))


@dataclass(slots=True, eq=False)
class Index:
    """An entity, event or property that a word introduces, with the terms that it is the first argument of."""

    kind: Kind
    predicate: str
    head: Token
    name: Name | None
    start: int  # of the phrase, less what its markers put outside it
    end: int
    far_end: int  # with its appositions and conjuncts
    id: str = ""
    attributes: dict[str, str] = field(default_factory=dict)
    links: list[tuple[str, "Index"]] = field(default_factory=list)
    parent: "Index | None" = None
    relation: str = ""  # to the parent
    subject: "Index | None" = None  # the grammatical one, said or understood

    def linked(self, relation: str) -> list["Index"]:
        return [index for name, index in self.links if name == relation]

    def terms(self) -> Iterator[Term]:
        """An adjective, adverb or number is written as a word, as in the paper, unless it has terms of its own."""
        if self.is_plain_word():
            return
        yield self.predicate, self.id
        for attribute, value in self.attributes.items():
            if attribute != "prep" or self.relation != value:  # else the parent's term says it
                yield attribute, self.id, value
        for relation, index in self.links:
            yield relation, self.id, index.predicate if index.is_plain_word() else index.id

    def is_plain_word(self) -> bool:
        return self.relation in ("adj", "adv", "count") and self.kind in ("property", "number") and not self.links


@dataclass(slots=True, eq=False)
class Sentence:
    tagged: TaggedSentence
    names: list[Name]
    units: list[Token | Name]  # what the phrase grammar saw
    parse: list[Derivation]  # one if the parse is whole
    indices: list[Index]  # in the order of their head words

    @property
    def start(self) -> int:
        return self.tagged.start

    @property
    def end(self) -> int:
        return self.tagged.end

    @property
    def tokens(self) -> list[Token]:
        return self.tagged.tokens

    @property
    def qlf(self) -> list[Term]:
        return [term for index in self.indices for term in index.terms()]

    @property
    def is_whole(self) -> bool:
        return [(part.start, part.end) for part in self.parse] == [(0, len(self.units))]
