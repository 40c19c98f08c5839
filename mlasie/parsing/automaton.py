"""A grammar as a head automaton (Alshawi 1996), made deterministic lazily.

A rule is read from its head outward, right side first. A state holds every rule position that
a phrase has reached, so the chart keeps one item where it would keep dozens, and attaching a
dependent is one dictionary look-up.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from mlasie.parsing.grammar import Grammar, Marker, Part, Rule, is_repetition

ANY_LABEL = "*"


class Position(NamedTuple):
    """A rule with the parts that it still lacks."""

    rule: Rule
    left: tuple[Part, ...]
    right: tuple[Part, ...]


Goal = Position | str  # a position, or a finished category or terminal


class Attachment(NamedTuple):
    before: Position
    marker: Marker
    symbol: str


class State:
    __slots__ = ("finished", "steps", "wanted")

    def __init__(self, finished: frozenset[str], wanted: tuple[list[tuple[Position, Part, Position]], ...]) -> None:
        self.finished = finished
        self.wanted = wanted  # on the left and on the right: a position, the part it takes, where that leads
        self.steps: tuple[dict[tuple[str, State], Step | None], ...] = ({}, {})


class Step:
    """A way into a state, which remembers how it reached each goal so that the derivation can be read back."""

    __slots__ = ("origins", "state", "traces")

    def __init__(self, state: State, origins: dict[Goal, Goal | Attachment | None]) -> None:
        self.state = state
        self.origins = origins
        self.traces: dict[Goal, tuple[list[Rule], Attachment | None]] = {}

    def trace(self, goal: Goal) -> tuple[list[Rule], Attachment | None]:
        """The rules that this step finished on the way to `goal`, outermost first, and what it attached."""
        if (known := self.traces.get(goal)) is None:
            rules: list[Rule] = []
            at: Goal | Attachment | None = goal
            while at is not None and not isinstance(at, Attachment):
                origin = self.origins[at]
                if isinstance(at, str) and isinstance(origin, Position):
                    rules.append(origin.rule)
                at = origin
            known = self.traces[goal] = (rules, at)
        return known


class Automaton:
    def __init__(self, grammar: Grammar) -> None:
        self.repeated = grammar.repeated
        self.rank = {rule: n for n, rule in enumerate(grammar.rules)}
        self.headed_by: defaultdict[str, list[Rule]] = defaultdict(list)
        for rule in grammar.rules:
            self.headed_by[rule.head.symbol].append(rule)
        self.states: dict[frozenset[Goal], State] = {}
        self.leaves: dict[frozenset[str], Step] = {}

    def leaf(self, terminals: frozenset[str]) -> Step | None:
        if terminals and terminals not in self.leaves:
            self.leaves[terminals] = self.close(dict.fromkeys(sorted(terminals)))
        return self.leaves.get(terminals)

    def attach(self, head: State, side: int, label: str, dependent: State) -> Step | None:
        """`side` is 0 for a dependent on the left and 1 for one on the right."""
        origins: dict[Goal, Goal | Attachment | None] = {}
        for before, (marker, symbol), after in head.wanted[side]:
            if symbol in dependent.finished and (label in marker.labels or label == ANY_LABEL or not marker.labels):
                origins.setdefault(after, Attachment(before, marker, symbol))
        step = head.steps[side][label, dependent] = self.close(origins) if origins else None
        return step

    def close(self, origins: dict[Goal, Goal | Attachment | None]) -> Step:
        """Add what finished rules make, and the rules that those can head. The best-ranked rule goes first."""
        pending = list(origins)
        while pending:
            goal = min(pending, key=lambda g: self.rank[g.rule] if isinstance(g, Position) else -1)
            pending.remove(goal)
            following: list[Goal]
            if isinstance(goal, str):
                following = [Position(rule, rule.left, rule.right) for rule in self.headed_by.get(goal, ())]
            else:
                following = [] if goal.left or goal.right else [goal.rule.category]
            for new in following:
                if new not in origins:
                    origins[new] = goal
                    pending.append(new)
        return Step(self.state(frozenset(g for g in origins if isinstance(g, str) or g.left or g.right)), origins)

    def state(self, goals: frozenset[Goal]) -> State:
        if goals not in self.states:
            # Sorted, so that which rule wins depends neither on the hash seed nor on earlier texts.
            positions = sorted((g for g in goals if isinstance(g, Position)), key=self.order)
            left = [
                (p, part, Position(p.rule, rest, ()))
                for p in positions
                if not p.right
                for part, rest in self.next(p.left, -1)
            ]
            right = [
                (p, part, Position(p.rule, p.left, rest)) for p in positions for part, rest in self.next(p.right, 1)
            ]
            self.states[goals] = State(frozenset(g for g in goals if isinstance(g, str)), (left, right))
        return self.states[goals]

    def order(self, position: Position) -> tuple[int, list[tuple[str, str]]]:
        return self.rank[position.rule], [(part.marker.name, part.symbol) for part in position.right + position.left]

    def next(self, parts: tuple[Part, ...], direction: int) -> Iterator[tuple[Part, tuple[Part, ...]]]:
        """Each part that can come next, with what is then left. A repetition may end or come round again."""
        if parts and not is_repetition(parts[0].symbol):
            yield parts[0], parts[1:]
        elif parts:
            for once in self.repeated[parts[0].symbol]:
                yield from self.next(once[::direction] + parts[1:], direction)
                yield from self.next(once[::direction] + parts, direction)
