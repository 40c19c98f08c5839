"""A grammar as a head automaton (Alshawi 1996), made deterministic lazily.

A rule is read from its head outward, right side first. A state holds every rule position that
a phrase has reached, so the chart keeps one item where it would keep dozens, and attaching a
dependent is one dictionary look-up.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from heapq import heappop, heappush
from typing import NamedTuple

from mlasie.parsing.grammar import UNMARKED, Grammar, Marker, Part, Rule, is_repetition

ANY_LABEL = "*"
ADDED = "+"  # the label that every rule of a pack's takes, and no other rule


def label_of(rank: int) -> str:
    """The label that one rule alone takes."""
    return f"{ADDED}{rank}"


@dataclass(eq=False, slots=True)
class Position:
    """A rule with the parts that it still lacks. There is one object for each, so it hashes by identity."""

    rule: Rule
    left: tuple[Part, ...]
    right: tuple[Part, ...]
    order: tuple[int, str]  # by which one rule wins over another, whatever the hash seed or the earlier texts


Goal = Position | str  # a position, or a finished category or terminal


class Attachment(NamedTuple):
    before: Position
    marker: Marker
    symbol: str


Move = tuple[Attachment, Position]  # what a position can attach, and where that leads
Closure = dict[Goal, Goal | None]  # each goal with the one that it follows from


class State:
    __slots__ = ("finished", "steps", "wanted")

    def __init__(self, finished: frozenset[str], wanted: tuple[list[Move], list[Move]]) -> None:
        self.finished = finished
        self.wanted = wanted  # on the left and on the right
        self.steps: tuple[dict[tuple[str, State], Step | None], ...] = ({}, {})


class Step:
    """A way into a state, which remembers how it reached each goal so that the derivation can be read back."""

    __slots__ = ("attached", "closure", "state", "traces")

    def __init__(self, state: State, closure: Closure, attached: dict[Goal, Attachment]) -> None:
        self.state, self.closure, self.attached = state, closure, attached
        self.traces: dict[Goal, tuple[list[Rule], Attachment | None]] = {}

    def trace(self, goal: Goal) -> tuple[list[Rule], Attachment | None]:
        """The rules that this step finished on the way to `goal`, outermost first, and what it attached."""
        if (known := self.traces.get(goal)) is None:
            rules, at = [], goal
            while (origin := self.closure[at]) is not None:
                if isinstance(origin, Position):
                    rules.append(origin.rule)
                at = origin
            known = self.traces[goal] = (rules, self.attached.get(at))
        return known


class Automaton:
    def __init__(self, grammar: Grammar) -> None:
        self.repeated, self.added = grammar.repeated, grammar.added
        self.rank = {rule: n for n, rule in enumerate(grammar.rules)}
        self.position = cache(self.new_position)
        self.moves = cache(self.moves_from)
        self.close = cache(self.closure_of)
        self.state = cache(self.new_state)
        self.step = cache(self.new_step)
        self.leaf = cache(self.new_leaf)
        self.headed_by: defaultdict[str, list[Position]] = defaultdict(list)
        for rule in grammar.rules:
            self.headed_by[rule.head.symbol].append(self.position(rule, rule.left, rule.right))

    def new_position(self, rule: Rule, left: tuple[Part, ...], right: tuple[Part, ...]) -> Position:
        lacking = " ".join(f"{part.marker.name}:{part.symbol}" for part in (*right, Part(UNMARKED, ""), *left))
        return Position(rule, left, right, (self.rank[rule], lacking))

    def new_leaf(self, terminals: frozenset[str]) -> Step | None:
        return Step(*self.close(terminals), {}) if terminals else None

    def attach(self, head: State, side: int, label: str, dependent: State) -> Step | None:
        """`side` is 0 for a dependent on the left and 1 for one on the right."""
        attached: dict[Goal, Attachment] = {}
        for attachment, after in head.wanted[side]:
            if attachment.symbol in dependent.finished and self.takes(attachment, label):
                attached.setdefault(after, attachment)
        step = head.steps[side][label, dependent] = self.step(frozenset(attached.items())) if attached else None
        return step

    def new_step(self, moves: frozenset[tuple[Goal, Attachment]]) -> Step:
        """Most labels and dependents make the same moves as some others, and share their step."""
        attached = dict(moves)
        return Step(*self.close(frozenset(attached)), attached)

    def takes(self, attachment: Attachment, label: str) -> bool:
        rule, labels = attachment.before.rule, attachment.marker.labels
        if label[0] == ADDED:
            return rule in self.added if label == ADDED else label == label_of(self.rank[rule])
        return label in labels or label == ANY_LABEL or not labels

    def closure_of(self, reached: frozenset[Goal]) -> tuple[State, Closure]:
        """Add what finished rules make, and the rules that those can head. The best-ranked rule goes first."""

        def entry(goal: Goal) -> tuple[tuple[int, str], Goal]:
            return (-1, goal) if isinstance(goal, str) else goal.order, goal

        closure: Closure = dict.fromkeys(reached)
        pending = sorted(map(entry, reached))
        while pending:
            _, goal = heappop(pending)
            following: Sequence[Goal]
            if isinstance(goal, str):
                following = self.headed_by.get(goal, ())
            else:
                following = () if goal.left or goal.right else (goal.rule.category,)
            for new in following:
                if new not in closure:
                    closure[new] = goal
                    heappush(pending, entry(new))
        return self.state(frozenset(g for g in closure if isinstance(g, str) or g.left or g.right)), closure

    def new_state(self, goals: frozenset[Goal]) -> State:
        positions = sorted((goal for goal in goals if isinstance(goal, Position)), key=lambda p: p.order)
        left = [move for p in positions if not p.right for move in self.moves(p)]
        right = [move for p in positions if p.right for move in self.moves(p)]
        return State(frozenset(goal for goal in goals if isinstance(goal, str)), (left, right))

    def moves_from(self, at: Position) -> list[Move]:
        if at.right:
            return [
                (Attachment(at, *part), self.position(at.rule, at.left, rest)) for part, rest in self.next(at.right, 1)
            ]
        return [(Attachment(at, *part), self.position(at.rule, rest, ())) for part, rest in self.next(at.left, -1)]

    def next(self, parts: tuple[Part, ...], direction: int) -> Iterator[tuple[Part, tuple[Part, ...]]]:
        """Each part that can come next, with what is then left. A repetition may end or come round again."""
        if parts and not is_repetition(parts[0].symbol):
            yield parts[0], parts[1:]
        elif parts:
            for once in self.repeated[parts[0].symbol]:
                yield from self.next(once[::direction] + parts[1:], direction)
                yield from self.next(once[::direction] + parts, direction)
