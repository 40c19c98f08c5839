"""What the ranker learns from: the product's own mentions in a labelled text, each with its chain in the key."""

import logging
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlasie.coreference.entities import Entity, Link
from mlasie.coreference.mentions import Mention
from mlasie.coreference.ranked import Option, RankedResolver
from mlasie.coreference.ranker import Floats, Problem
from mlasie.corpus.story import Story
from mlasie.discourse.model import Discourse
from mlasie.document import mention_record
from mlasie.language import Language
from mlasie.scoring.alignment import align

log = logging.getLogger("mlasie")
UNLABELLED = -1
Choice = tuple[list[list[float]], list[bool]]  # the features of a mention's options, and which are right


@dataclass
class Example:
    problem: Problem
    resolver: RankedResolver
    chain_of: dict[Mention, int]
    valid: NDArray[np.bool_]  # the pairs that count
    right: NDArray[np.bool_]
    partial: bool

    def choices(self, odds: Floats) -> list[Choice]:
        """Resolve the text by these pair scores, and note each choice between entities. It can be done once."""
        recorded: list[Choice] = []

        def weigh(mention: Mention, allowed: list[Option], features: list[list[float]]) -> list[float]:
            own = self.chain_of.get(mention, UNLABELLED)
            right = [own != UNLABELLED and self.chain_of_entity(option.entity) == own for option in allowed]
            if any(right) or not self.partial:
                recorded.append((features, right))
            return [row[0] for row in features]

        self.resolver.weigh = weigh  # type: ignore[method-assign]
        self.resolver.link(self.problem, odds)
        return recorded

    def chain_of_entity(self, entity: Entity) -> int:
        votes = Counter(self.chain_of[m] for m in entity.mentions[-10:] if m in self.chain_of)
        return max(votes, key=votes.__getitem__, default=UNLABELLED)


def label_mentions(key: Mapping[str, Any], mentions: Sequence[Mention], partial: bool) -> dict[Mention, int]:
    """The number of each mention's chain in the key, for those that it has."""
    keys = [(number, mention) for number, chain in enumerate(key.get("chains", ())) for mention in chain]
    unmarked = key.get("unmarked", ())
    judged = [mention for mention in mentions if mention.role not in unmarked]
    matches = align([mention for _, mention in keys], [mention_record(mention) for mention in judged])
    chain_of = {judged[ours]: keys[theirs][0] for ours, theirs in matches.items()}
    for mention in mentions:
        if mention.role in unmarked and mention.describes:
            chain_of[mention] = chain_of.setdefault(mention.describes, len(keys) + mention.order)
    # What a rule has joined to a labelled mention is in its chain: an apposition that the key leaves out.
    by_entity = {mention.entity: chain for mention, chain in chain_of.items()}
    for mention in mentions:
        if mention.entity in by_entity and (partial or mention.role in unmarked or mention.name):
            chain_of.setdefault(mention, by_entity[mention.entity])
    return chain_of


def is_garbled(links: Mapping[Mention, Link], chain_of: Mapping[Mention, int]) -> bool:
    """Whether the offsets of a key have slipped, as they have in some published files."""
    sure = [(m, link.antecedent) for m, link in links.items() if link.rule in ("same name", "relative pronoun")]
    agreed = [chain_of[a] == chain_of[b] for a, b in sure if a in chain_of and b in chain_of]
    return len(agreed) >= 8 and sum(agreed) < 0.6 * len(agreed)


def example(story: Story, discourse: Discourse, language: Language, partial: bool) -> Example | None:
    """In a `partial` key only some things are labelled, so an unlabelled mention may well have an antecedent."""
    resolver = RankedResolver(language.resolve.unresolved(discourse), discourse.sentences, None)
    problem = resolver.settle_by_rule()
    if problem is None or story.key is None:
        return None
    mentions = problem.mentions
    chain_of = label_mentions(story.key, mentions, partial)
    if not partial and is_garbled(resolver.chains.links, chain_of):
        log.warning("%s: left out, since its key contradicts most repeated names and relative pronouns", story.id)
        return None
    chains = np.array([chain_of.get(mention, UNLABELLED) for mention in mentions])
    valid, others = problem.valid.copy(), problem.candidates
    right = valid & (chains[others] == chains[:, None]) & (chains[:, None] != UNLABELLED)
    if partial:
        is_pronoun = np.array([mention.kind == "pronoun" for mention in mentions])
        valid &= (chains[:, None] != UNLABELLED) & ~((chains == UNLABELLED) & is_pronoun)[others]
        labelled = sum(map(len, story.key.get("chains", ())))
        valid &= (right.any(1) | ~is_pronoun & (labelled > len(mentions) / 8))[:, None]
    return Example(problem, resolver, chain_of, valid, right & valid, partial)
