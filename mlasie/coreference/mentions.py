"""A mention, with what the resolvers need to know of it."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from mlasie.discourse.model import Node
from mlasie.discourse.ontology import Concept
from mlasie.lexical.normalise import fold
from mlasie.lexical.tokens import Token
from mlasie.parsing.qlf import Index

if TYPE_CHECKING:
    from mlasie.coreference.entities import Entity

MentionKind = Literal["name", "nominal", "pronoun"]
RESTRICTING = ("adj", "qual", "count")


@dataclass(slots=True, eq=False)
class Mention:
    node: Node
    index: Index
    kind: MentionKind
    start: int
    end: int
    sentence: int
    paragraph: int
    concept: Concept
    key: str  # the head's lemma, without case or accents
    function: str  # subject, object, possessor, modifier, predicate, oblique or other
    clause: Node | None  # the nearest event above it
    sex: str | None = None
    likely_sex: str | None = None  # by a given name or a noun's gender, and so open to doubt
    number: str | None = None
    animate: str | None = None
    gender: str | None = None
    person: str | None = None  # first or second
    pronoun_type: str | None = None
    definiteness: str | None = None
    expected: str | None = None  # the concept that a verb frame asks of a pronoun
    name: tuple[str, ...] = ()
    members: tuple["Mention", ...] = ()  # of a conjoined phrase
    describes: "Mention | None" = None  # by apposition, title or copula
    role: str | None = None  # appositive or predicate
    hidden: bool = False  # part of a larger mention, as a title is of its name
    speaker: "Mention | None" = None
    quotation: int = 0  # which one it stands in, counting from 1
    in_headline: bool = False
    order: int = 0
    entity: "Entity" = None  # type: ignore[assignment]  # set as soon as resolution begins

    @property
    def head(self) -> Token:
        return self.index.head

    def modifiers(self) -> set[str]:
        """The words that narrow down what a noun phrase can refer to."""
        narrowing = (d for r, d in self.index.links if r in RESTRICTING or "prep" in d.attributes or r == "poss")
        words = {fold(d.head.lemma) for d in narrowing if d.kind != "pronoun"}
        return words | {fold(self.index.attributes["compound"])} if "compound" in self.index.attributes else words

    def __repr__(self) -> str:
        return f"<{self.kind} {self.head.form} at {self.start}>"
