"""The coreference metrics, as the reference scorer defines them for predicted mentions (Pradhan et al. 2014).

Each needs only the sizes of the chains and how many mentions each pair of chains shares.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from dataclasses import astuple, dataclass
from math import comb
from typing import NamedTuple

from mlasie.errors import UsageError


class Score(NamedTuple):
    recall: float
    precision: float
    f1: float


@dataclass(frozen=True)
class Tally:
    """Numerators and denominators, which are summed over documents before they are divided."""

    found: float = 0
    key: float = 0
    right: float = 0
    response: float = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*(a + b for a, b in zip(astuple(self), astuple(other), strict=True)))

    @classmethod
    def of(cls, shared: float, key: float, response: float) -> "Tally":
        return cls(shared, key, shared, response)

    def score(self) -> Score:
        recall = self.found / self.key if self.key else 0.0
        precision = self.right / self.response if self.response else 0.0
        return Score(recall, precision, 2 * recall * precision / (recall + precision) if recall + precision else 0.0)


class Overlaps(NamedTuple):
    key: Sequence[int]  # each chain's size
    response: Sequence[int]
    shared: Mapping[tuple[int, int], int]

    @classmethod
    def of(cls, key: Sequence[Collection[Hashable]], response: Sequence[Collection[Hashable]]) -> "Overlaps":
        home = {mention: k for k, chain in enumerate(key) for mention in chain}
        shared = Counter((home[m], r) for r, chain in enumerate(response) for m in chain if m in home)
        return cls(list(map(len, key)), list(map(len, response)), shared)

    def swapped(self) -> "Overlaps":
        return Overlaps(self.response, self.key, {(r, k): n for (k, r), n in self.shared.items()})


def both_ways(recall: Callable[[Overlaps], tuple[float, float]]) -> Callable[[Overlaps], Tally]:
    """Precision is recall with key and response exchanged."""
    return lambda chains: Tally(*recall(chains), *recall(chains.swapped()))


@both_ways
def muc(chains: Overlaps) -> tuple[float, float]:
    """Vilain et al. 1995: of the fewest links that would join each chain, those that are kept."""
    return sum(n - 1 for n in chains.shared.values()), sum(size - 1 for size in chains.key)


@both_ways
def b_cubed(chains: Overlaps) -> tuple[float, float]:
    """Bagga and Baldwin 1998: for each mention, the share of its chain that stays with it."""
    return sum(n * n / chains.key[k] for (k, _), n in chains.shared.items()), sum(chains.key)


@both_ways
def lea(chains: Overlaps) -> tuple[float, float]:
    """Moosavi and Strube 2016: each chain's share of links kept, by its size. A singleton has one link, to itself."""
    credit = 0.0
    for (k, r), n in chains.shared.items():
        size = chains.key[k]
        credit += size * comb(n, 2) / comb(size, 2) if size > 1 else chains.response[r] == 1
    return credit, sum(chains.key)


def ceaf_e(chains: Overlaps) -> Tally:
    """Luo 2005: chains paired one to one, by Dice's coefficient."""
    dice = {(k, r): 2 * n / (chains.key[k] + chains.response[r]) for (k, r), n in chains.shared.items()}
    return Tally.of(sum(dice[pair] for pair in best_pairs(dice)), len(chains.key), len(chains.response))


def ceaf_m(chains: Overlaps) -> Tally:
    shared = sum(chains.shared[pair] for pair in best_pairs(chains.shared))
    return Tally.of(shared, sum(chains.key), sum(chains.response))


def mentions(chains: Overlaps) -> Tally:
    return Tally.of(sum(chains.shared.values()), sum(chains.key), sum(chains.response))


def links(chains: Overlaps) -> Tally:
    return Tally.of(pairs_within(chains.shared.values()), pairs_within(chains.key), pairs_within(chains.response))


def non_links(chains: Overlaps) -> Tally:
    by_key: defaultdict[int, int] = defaultdict(int)
    by_response: defaultdict[int, int] = defaultdict(int)
    for (k, r), n in chains.shared.items():
        by_key[k] += n
        by_response[r] += n
    apart = pairs_across(by_key.values()) - pairs_within(by_response.values()) + pairs_within(chains.shared.values())
    return Tally.of(apart, pairs_across(chains.key), pairs_across(chains.response))


def blanc(linked: Tally, unlinked: Tally) -> Score:
    """Luo et al. 2014: the mean over links and non-links, less a class of which the key has none."""
    return mean([tally.score() for tally in (linked, unlinked) if tally.key])


def mean(scores: Sequence[Score]) -> Score:
    return Score(*(sum(score[n] for score in scores) / max(len(scores), 1) for n in range(3)))


def pairs_within(sizes: Collection[int]) -> int:
    return sum(comb(size, 2) for size in sizes)


def pairs_across(sizes: Collection[int]) -> int:
    return comb(sum(sizes), 2) - pairs_within(sizes)


def best_pairs(weights: Mapping[tuple[int, int], float]) -> list[tuple[int, int]]:
    """The one-to-one pairing with the greatest sum of weights."""
    try:
        from scipy.cluster.hierarchy import DisjointSet
        from scipy.optimize import linear_sum_assignment
    except ImportError:
        raise UsageError("scoring needs scipy; in mlasie's folder, run pip install '.[score]'") from None

    # One table for a long text's chains would be huge and nearly empty, so each connected group gets its own.
    groups = DisjointSet(node for row, column in weights for node in (row, ~column))
    for row, column in weights:
        groups.merge(row, ~column)
    pairs = []
    for group in groups.subsets():
        rows, columns = sorted(n for n in group if n >= 0), sorted(~n for n in group if n < 0)
        table = [[weights.get((row, column), 0) for column in columns] for row in rows]
        pairs += [(rows[a], columns[b]) for a, b in zip(*linear_sum_assignment(table, maximize=True), strict=True)]
    return [pair for pair in pairs if pair in weights]
