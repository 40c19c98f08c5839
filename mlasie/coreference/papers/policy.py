"""What the papers' resolvers share: the scope of a search, the words of the text, and antecedent selection."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from itertools import groupby, takewhile
from typing import Any

from mlasie.coreference.constraints import objection
from mlasie.coreference.entities import Candidate, Chains, Entity, Link
from mlasie.coreference.mentions import Mention
from mlasie.coreference.merge import StagedMerge
from mlasie.coreference.similarity import doubt
from mlasie.knowledge.folders import Folders
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.tokens import Token
from mlasie.parsing.qlf import Sentence

STAGES = {"pronoun": "pronouns", "name": "names", "nominal": "others"}
FARTHEST = 120  # mentions; the papers count in sentences, which may be of any length
RUNNERS_UP = 4


class Policy(StagedMerge):
    """One text's resolution. By default it is the staged merge, of which a paper replaces some stages or all."""

    def __init__(self, chains: Chains, sentences: Sequence[Sentence]) -> None:
        super().__init__(chains)
        self.sentences = sentences
        self.shown = [mention for mention in chains.mentions if not mention.hidden]

    @classmethod
    def knowledge(cls, lexicon: Lexicon, folders: Folders) -> tuple[Any, ...]:
        """The constructor's further arguments, which are read once for a language."""
        return ()

    def join_parts(self) -> None:
        """A title belongs to its name, and a relative pronoun to its noun: the papers' noun phrases come so."""
        for _, group in groupby(self.chains.mentions, key=lambda mention: mention.sentence):
            new = list(group)
            for mention in new:
                if (whole := mention.describes) and (mention.hidden or whole.hidden):
                    self.chains.merge(mention, Link(whole, "sentence", "title", 1.0))
                elif (mention.hidden or is_relative(mention)) and (noun := self.bound_by(mention, new)):
                    self.chains.merge(mention, Link(noun, "sentence", mention.pronoun_type or "relative pronoun", 1.0))

    def preceding(self, mention: Mention, sentences: int = FARTHEST) -> Iterator[Mention]:
        """The noun phrases before a mention, nearest first, up to so many sentences back."""
        earlier = reversed(self.chains.mentions[max(0, mention.order - FARTHEST) : mention.order])
        return (m for m in takewhile(lambda m: mention.sentence - m.sentence <= sentences, earlier) if not m.hidden)

    def objects(self, mention: Mention, entity: Entity) -> str | None:
        """The constraints. None of the papers weighs agreement for a pronoun, so there a doubt is a refusal."""
        return doubt(mention, entity) if mention.kind == "pronoun" else objection(mention, entity)

    def may_pair(self, mention: Mention, other: Mention) -> bool:
        """Whether a pair is worth classifying, before any link is made. A pronoun has yet to show what it is."""
        check = objection if other.kind == "pronoun" else self.objects
        return other.entity is not mention.entity and not check(mention, other.entity)

    def select(self, mention: Mention, scored: Iterable[tuple[Mention, float, str]], threshold: float = 0.0) -> bool:
        """Link to the best candidate above the threshold that no constraint forbids. A tie goes to the first.

        Each candidate comes with its score and the name of the rule that gave it.
        """
        weighed: dict[Entity, Candidate] = {}
        chosen: tuple[Mention, float, str] | None = None
        for other, score, rule in sorted(scored, key=lambda option: -option[1]):
            if other.entity is mention.entity or other.entity in weighed:
                continue
            if len(weighed) > RUNNERS_UP and (chosen or score <= threshold):
                break
            weighed[other.entity] = Candidate(other, score, reason := self.objects(mention, other.entity))
            if not chosen and not reason and score > threshold:
                chosen = other, score, rule
        if chosen:
            antecedent, score, rule = chosen
            others = [c for c in weighed.values() if c.mention is not antecedent][:RUNNERS_UP]
            self.chains.merge(mention, Link(antecedent, STAGES[mention.kind], rule, score, others))
        elif weighed:
            self.chains.passed_over[mention] = (list(weighed.values())[:RUNNERS_UP], {})
        return bool(chosen)

    @cached_property
    def words(self) -> "Words":
        return Words([token for sentence in self.sentences for token in sentence.tokens if is_word(token)])


class Words:
    """Some of a text's tokens, found by their offsets."""

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens, self.starts = tokens, [token.start for token in tokens]

    def place(self, offset: int) -> int:
        return bisect_left(self.starts, offset)

    def count(self, start: int, end: int) -> int:
        return max(0, self.place(end) - self.place(start))

    def of(self, mention: Mention) -> Sequence[Token]:
        return self.tokens[self.place(mention.start) : self.place(mention.end)]

    def phrase(self, mention: Mention) -> str:
        return " ".join(token.form for token in self.of(mention)).lower()


def is_word(token: Token) -> bool:
    return token.tag.pos != "PUNCT"


def is_relative(mention: Mention) -> bool:
    return mention.kind == "pronoun" and bool(mention.index.linked("antecedent"))


def content_words(mention: Mention) -> list[str]:
    """What a partial match compares: a name's words, or a noun's lemma and the parts of a compound."""
    if mention.kind == "pronoun":
        return []
    compound = mention.index.attributes.get("compound")
    return list(dict.fromkeys(mention.name or (mention.key, *([compound] if compound else ()))))
