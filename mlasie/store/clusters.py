"""Grouping reports of one thing, where reports may be incomplete and may contradict each other.

Agreement is not transitive: a Tom Orlick of no stated age agrees with two who differ in theirs. So the reports that say
most come first, and one that fits several groups joins none of them unless something decides between them.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, Self, TypeVar

Member = TypeVar("Member")


class Cluster(Generic[Member]):
    def __init__(self, members: Iterable[Member], traits: Iterable[tuple[str, Hashable]]) -> None:
        self.members = list(members)
        self.traits: defaultdict[str, set[Hashable]] = defaultdict(set)
        self.undecided = False  # it fits several others, and so draws nothing that fits one of those
        for name, value in traits:
            self.traits[name].add(value)

    def absorb(self, other: Self) -> None:
        self.members += other.members
        for name, values in other.traits.items():
            self.traits[name] |= values

    def pairs(self, other: Self) -> Iterable[tuple[str, Hashable, Hashable]]:
        """Each trait that both have, with every pair of its values."""
        shared = self.traits.keys() & other.traits.keys()
        return ((name, a, b) for name in shared for a in self.traits[name] for b in other.traits[name])


Group = TypeVar("Group", bound=Cluster)  # type: ignore[type-arg]


def settle(
    clusters: Iterable[Group],
    labels: Callable[[Group], Iterable[Hashable]],
    fits: Callable[[Group, Group], bool],
    choose: Callable[[Group, Sequence[Group]], Sequence[Group]] = lambda cluster, rivals: (),
) -> list[Group]:
    """Each cluster joins the one earlier cluster that shares a label with it and fits it, or those that are chosen."""
    numbers: dict[Group, int] = {}
    by_label: defaultdict[Hashable, set[Group]] = defaultdict(set)
    for number, cluster in enumerate(clusters):
        own = set(labels(cluster))
        near = sorted(
            {other for label in own for other in by_label[label] if other in numbers}, key=numbers.__getitem__
        )
        fitting = [other for other in near if fits(other, cluster)]
        firm = [other for other in fitting if not other.undecided]
        chosen = firm if len(firm) == 1 else choose(cluster, firm) if firm else ()
        cluster.undecided |= bool(firm and not chosen)
        home, *others = chosen or [other for other in fitting if other.undecided][:1] or [cluster]
        for other in others:
            del numbers[other]
            own.update(labels(other))
        for other in [*others, cluster] if home is not cluster else ():
            home.absorb(other)
        numbers.setdefault(home, number)
        for label in own:
            by_label[label].add(home)
    return list(numbers)


def within(one: str, other: str) -> bool:
    """Whether two ISO dates can be the same: 1968 and 1968-05-03."""
    return one.startswith(other) or other.startswith(one)
