"""Hoste and Daelemans' two steps: a classifier for each type of noun phrase judges pairs, and the best is selected."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from typing import Protocol

from mlasie.coreference.aliases import index_keys
from mlasie.coreference.entities import Chains
from mlasie.coreference.mentions import Mention
from mlasie.coreference.papers.instances import Instance, Instances
from mlasie.coreference.papers.policy import Policy, content_words
from mlasie.coreference.quotations import link_participants
from mlasie.parsing.qlf import Sentence

KINDS = {"pronoun": "pronouns", "name": "proper nouns", "nominal": "common nouns"}
SCOPE = 2  # sentences before the anaphor's own
MATCHES = 4  # the latest phrases with a word in common, however far back
CHUNK = 128  # anaphors classified at once, so that memory does not grow with the text


class Classifier(Protocol):
    threshold: float

    def __call__(self, instances: Sequence[Instance]) -> list[tuple[float, str]]:
        """For each instance, how likely it is to be positive, and why."""


class PairwiseResolver(Policy):
    def __init__(self, chains: Chains, sentences: Sequence[Sentence], classifiers: Mapping[str, Classifier]) -> None:
        super().__init__(chains, sentences)
        self.classifiers = classifiers

    @cached_property
    def instance(self) -> Instances:
        return Instances(self.shown, self.sentences)

    def scopes(self) -> Iterator[tuple[Mention, list[Mention]]]:
        """Section 3.2: each anaphor with the noun phrases of two sentences, and all that match it in part."""
        filed: defaultdict[str, list[Mention]] = defaultdict(list)
        for mention in self.shown:
            keys = dict.fromkeys([*content_words(mention), *(index_keys(mention) if mention.name else ())])
            if not mention.person and not (mention.kind == "pronoun" and mention in self.chains.links):
                found = {*self.preceding(mention, SCOPE), *(m for key in keys for m in filed[key][-MATCHES:])}
                yield mention, [m for m in sorted(found, key=lambda m: -m.order) if self.may_pair(mention, m)]
            for key in keys:
                filed[key].append(mention)

    def may_pair(self, mention: Mention, other: Mention) -> bool:
        return not other.person and super().may_pair(mention, other)

    def run(self) -> None:
        self.join_parts()
        scopes = iter(list(self.scopes()))  # all before any link is made, as in training
        while chunk := list(islice(scopes, CHUNK)):
            verdicts = {
                kind: iter(classify([self.instance(m, o) for m, others in chunk if m.kind == kind for o in others]))
                for kind, classify in self.classifiers.items()
            }
            for mention, others in chunk:
                scored = [(other, *next(verdicts[mention.kind])) for other in others]
                self.select(mention, [s for s in scored if s[1] > 0], self.classifiers[mention.kind].threshold)
        link_participants(self.chains)
