"""An@phora's rules (section 3.1): a pronoun takes the nearest phrase that fits it, in a window of 23 words."""

from collections.abc import Sequence
from itertools import takewhile
from typing import Any

from mlasie.coreference.entities import Chains, Entity
from mlasie.coreference.mentions import Mention
from mlasie.coreference.papers.policy import Policy, is_relative
from mlasie.errors import KnowledgeError
from mlasie.knowledge.folders import Folders
from mlasie.lexical.lexicon import Lexicon
from mlasie.parsing.qlf import Sentence

WINDOW = 23


class WindowResolver(Policy):
    """The paper resolves only pronouns, so names and common nouns are left to the staged merge."""

    def __init__(self, chains: Chains, sentences: Sequence[Sentence], size: int = WINDOW, comma: bool = False) -> None:
        super().__init__(chains, sentences)
        self.size, self.comma = size, comma

    @classmethod
    def knowledge(cls, lexicon: Lexicon, folders: Folders) -> tuple[Any, ...]:
        settings = lexicon.table("window")
        if not (size := str(settings.get("words", WINDOW))).isdecimal():
            raise KnowledgeError(f"window: `words` should be a whole number, not '{size}'")
        return int(size), settings.get("comma_before_relatives") == "true"

    def bound_by(self, pronoun: Mention, new: Sequence[Mention]) -> Mention | None:
        """Reflexives and relatives are resolved as the paper has it, and not by the parse."""
        return super().bound_by(pronoun, new) if pronoun.hidden else None

    def is_open_pronoun(self, mention: Mention) -> bool:
        return not mention.hidden and (is_relative(mention) or super().is_open_pronoun(mention))

    def objects(self, mention: Mention, entity: Entity) -> str | None:
        return disagreement(mention, entity.last) if is_relative(mention) else super().objects(mention, entity)

    def pronouns(self, new: Sequence[Mention]) -> None:
        for pronoun in filter(self.is_open_pronoun, new):
            self.resolve(pronoun)

    def resolve(self, pronoun: Mention) -> bool:
        window = takewhile(lambda m: self.words.count(m.end, pronoun.start) < self.size, self.preceding(pronoun))
        return self.select(pronoun, [(m, *found) for m in window if (found := self.rule(pronoun, m))])

    def rule(self, pronoun: Mention, other: Mention) -> tuple[float, str] | None:
        """The rule under which a phrase may be the antecedent, with 1 for a preferred one and 0.5 for a fallback."""
        if is_relative(pronoun):
            fits = other.sentence == pronoun.sentence and (not self.comma or self.comma_between(other, pronoun))
            return (1.0, "nearest phrase before the relative") if fits else None
        if pronoun.pronoun_type == "reflexive":
            return (1.0, "nearest nominative") if is_nominative(other) else (0.5, "nearest phrase")
        if other.person or other.pronoun_type == "reflexive":
            return None
        if is_nominative(other) and (other.entity.animate == "yes" or other.head.features.get("Animacy") == "Anim"):
            return 1.0, "nearest animate nominative that agrees"
        return 0.5, "nearest phrase that agrees"

    def comma_between(self, noun: Mention, pronoun: Mention) -> bool:
        tokens = self.sentences[pronoun.sentence].tokens
        return any(token.form == "," and noun.head.end <= token.start < pronoun.start for token in tokens)


def case_of(mention: Mention) -> str:
    """Where a word shows no case, its function stands in."""
    return mention.head.features.get("Case") or ("Nom" if mention.function == "subject" else mention.function)


def is_nominative(mention: Mention) -> bool:
    return case_of(mention) == "Nom"


def disagreement(relative: Mention, noun: Mention) -> str | None:
    """A relative has no entry among the pronouns, so its own morphology is compared."""
    own, other = relative.head.features, {"Number": "Plur"} if noun.members else noun.head.features
    for name in ("Number",) if own.get("Number") == "Plur" else ("Number", "Gender"):
        if name in own and other.get(name, own[name]) != own[name]:
            return f"{own[name]} and {other[name]}"
    return None
