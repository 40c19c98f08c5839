"""The two baselines of Hoste and Daelemans (section 6.1). They ignore the constraints, as a baseline should."""

from itertools import pairwise

from mlasie.coreference.constraints import SEXES
from mlasie.coreference.entities import Link
from mlasie.coreference.mentions import Mention
from mlasie.coreference.papers.policy import STAGES, Policy, content_words


class NearestResolver(Policy):
    """Every noun phrase is linked to the one before it. For pronouns that is An@phora's baseline too."""

    def run(self) -> None:
        self.join_parts()
        for earlier, mention in pairwise(self.shown):
            self.chains.merge(mention, Link(earlier, STAGES[mention.kind], "the nearest noun phrase", 1.0))


class AgreementResolver(Policy):
    """A pronoun takes the nearest phrase of its gender and number, and a noun or name the nearest that matches it."""

    def run(self) -> None:
        self.join_parts()
        latest: dict[str, Mention] = {}
        for mention in self.shown:
            words = content_words(mention)
            if mention.kind == "pronoun":
                agreeing = (m for m in self.preceding(mention) if m.end <= mention.start and agrees(mention, m))
                found, rule = next(agreeing, None), "the nearest of its gender and number"
            else:
                matching = (latest[word] for word in words if word in latest)
                found, rule = max(matching, key=lambda m: m.order, default=None), "the nearest that shares a word"
            if found and mention not in self.chains.links:
                self.chains.merge(mention, Link(found, STAGES[mention.kind], rule, 1.0))
            latest |= dict.fromkeys(words, mention)


def gender_of(mention: Mention) -> str | None:
    """A person's sex or else the noun's gender, in one vocabulary. A thing is neuter where nouns have no gender."""
    gender = mention.sex or mention.likely_sex or SEXES.get(mention.gender or "", mention.gender)
    return gender or ("neuter" if mention.animate == "no" else None)


def agrees(pronoun: Mention, other: Mention) -> bool:
    genders = {gender_of(pronoun), gender_of(other)} - {None}
    numbers = {pronoun.number, other.number} - {None}
    return pronoun.person == other.person and len(genders) < 2 and len(numbers) < 2
