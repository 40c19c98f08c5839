"""Training Hoste and Daelemans' classifiers: instance construction, sampling, and a threshold for each type."""

import random
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from mlasie.coreference.mentions import Mention
from mlasie.coreference.papers.instances import Instance
from mlasie.coreference.papers.pairwise import KINDS, Classifier, PairwiseResolver
from mlasie.coreference.papers.storage import Stored
from mlasie.errors import InputError
from mlasie.training.papers.corpus import NO_LINKS, Corpus

TRAINING_SCOPE = 20  # sentences
FAR_SHARE = 0.02  # of the pairs beyond the scope of a search, which would otherwise crowd out those within it
MOST = 60_000  # instances for one classifier
FOLDS = 4  # one story in so many is held out to choose the threshold
JUDGED = 1500  # anaphors that are enough to choose it
THRESHOLDS = [n / 20 for n in range(19, 0, -1)]
Examples = list[tuple[Instance, bool]]


class Anaphor(NamedTuple):
    story: int
    near: Examples  # as a search will find them
    far: Examples


def train_classifiers(corpus: Corpus, model: str) -> Stored:
    from mlasie.training.papers.learners import learn_memory, learn_rules

    anaphors = read_anaphors(corpus)
    if not any(right for found in anaphors.values() for anaphor in found for _, right in anaphor.near):
        raise InputError(NO_LINKS)
    stored: Stored = {}
    for kind, found in anaphors.items():
        if model == "memory":  # it would recall its own instances, so its threshold needs other stories
            trial = learn_memory(examples([a for a in found if a.story % FOLDS]))[1]
            threshold = best_threshold(trial, [a for a in found if not a.story % FOLDS])
            settings = learn_memory(examples(found))[0]
            stored |= {f"{kind}_{name}": settings.pop(name) for name in ("points", "votes")}
        else:
            settings, rules = learn_rules(examples(found))
            threshold = best_threshold(rules, found)
        stored[kind] = settings | {"threshold": threshold}
    return stored


def read_anaphors(corpus: Corpus) -> dict[str, list[Anaphor]]:
    """Section 3.2: a phrase makes a positive instance with each earlier one of its chain, a negative with any other."""
    anaphors: dict[str, list[Anaphor]] = {kind: [] for kind in KINDS}
    chance = random.Random(0)
    for number, text in enumerate(corpus):
        resolver = PairwiseResolver(text.chains, text.sentences, {})
        resolver.join_parts()
        near = dict(resolver.scopes())
        scopes = ((m, [*others, *far_sample(resolver, m, others, chance)]) for m, others in near.items())
        for mention, others, right in text.labelled(scopes):
            found = [(resolver.instance(mention, other), label) for other, label in zip(others, right, strict=True)]
            anaphors[mention.kind].append(Anaphor(number, found[: len(near[mention])], found[len(near[mention]) :]))
    return anaphors


def far_sample(
    resolver: PairwiseResolver, mention: Mention, near: list[Mention], chance: random.Random
) -> Iterator[Mention]:
    drawn = (m for m in resolver.preceding(mention, TRAINING_SCOPE) if chance.random() < FAR_SHARE)
    return (m for m in drawn if m not in near and resolver.may_pair(mention, m))


def examples(anaphors: Sequence[Anaphor]) -> Examples:
    """A learner takes the first so many. The stories take turns, so that a novel does not outweigh ten reports."""
    chance = random.Random(0)
    stories = [[e for a in own for e in (*a.near, *a.far)] for _, own in groupby(anaphors, key=lambda a: a.story)]
    turns = zip_longest(*(chance.sample(story, len(story)) for story in stories))
    return [example for turn in turns for example in turn if example][:MOST]


def best_threshold(classify: Classifier, anaphors: Sequence[Anaphor]) -> float:
    """The one with the highest F-score of the links that antecedent selection would make."""
    anaphors = [anaphor for anaphor in anaphors[:: len(anaphors) // JUDGED + 1] if anaphor.near]
    verdicts = iter(classify([instance for anaphor in anaphors for instance, _ in anaphor.near]))
    best = [max(((next(verdicts)[0], right) for _, right in a.near), key=lambda pair: pair[0]) for a in anaphors]
    wanted = sum(any(right for _, right in anaphor.near) for anaphor in anaphors)

    def f_score(threshold: float) -> float:
        links = [right for score, right in best if score > threshold]
        return 2 * sum(links) / max(len(links) + wanted, 1)

    return max([0.5, *THRESHOLDS], key=f_score)
