"""The bottom-up chart that both passes use, and the choice of a best cover from it."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mlasie.parsing.automaton import ANY_LABEL, Automaton, Goal, Step
from mlasie.parsing.grammar import START, Marker, Rule

COST_LIMIT = 8.0  # a dearer item is dropped
WORK_PER_WORD = 400  # on average; past it a sentence's chart is abandoned, which bounds the time

# cost, start, end, head word, step, the item that it grew from (in a leaf, what the leaf stands for), the dependent.
# A plain tuple, since making items is the parser's inner loop.
Item = tuple[float, int, int, int, Step, Any, Any]
Arcs = Mapping[int, Sequence[tuple[str, float]]]  # a word's possible heads, each with its labels and their costs
FREE = ((ANY_LABEL, 0.0),)
MISSING: Any = object()


def fill(
    automaton: Automaton,
    leaves: Sequence[Sequence[Item]],
    arcs: Sequence[Arcs] | None = None,
    reach: Sequence[tuple[int, int]] | None = None,
    choices: Callable[[Item, int, Item], Sequence[tuple[str, float]]] = lambda *_: FREE,
) -> list[list[Item]] | None:
    """Every `start` phrase, by its end, from the leaves by their last word. None if the chart grew too large.

    With `arcs`, a phrase attaches only to the heads listed for its own; without, to any neighbour,
    by the labels that `choices` gives for the head, the side and the dependent.
    With `reach`, it must first span the given words, which spares building what cannot be finished.
    """
    size = len(leaves)
    free: Arcs = {size: (), -1: ()}
    heads: list[dict[int, list[Item]]] = [{} for _ in range(size + 1)]  # by end and head word
    waiting: list[dict[int, list[Any]]] = [{} for _ in range(size + 1)]  # by end and the head that they seek
    found: list[list[Item]] = [[] for _ in range(size + 1)]
    budget = WORK_PER_WORD * size
    cells: defaultdict[int, dict[Any, Item]] = defaultdict(dict)

    def combine(head: Item, side: int, dependent: Item, labels: Sequence[tuple[str, float]], start: int) -> None:
        state, other = head[4].state, dependent[4].state
        steps = state.steps[side]
        for label, cost in labels or (() if arcs else choices(head, side, dependent)):
            if (total := head[0] + dependent[0] + cost) >= COST_LIMIT:
                continue
            step = steps.get((label, other), MISSING)
            if step is MISSING:
                step = automaton.attach(state, side, label, other)
            if step is not None:
                cell, key = cells[start], (head[3], step.state)
                if key not in cell or total < cell[key][0]:
                    cell[key] = (total, start, end, head[3], step, head, dependent)

    for end, new in enumerate(leaves, 1):
        heads_here, waiting_here = heads[end], waiting[end]
        for leaf in new:
            cells[leaf[1]].setdefault((leaf[3], leaf[4].state), leaf)
        while cells:  # shorter spans first, so that an item is at its best before it is used
            cell = cells.pop(start := max(cells))
            heads_before, waiting_before = heads[start], waiting[start]
            budget -= len(cell) * (1 + len(waiting_before) + len(heads_before)) // 3  # about the pairs to try
            if budget < 0:
                return None
            for item in cell.values():
                word, state = item[3], item[4].state
                if waiting_before and state.wanted[0]:
                    for dependent, labels in waiting_before.get(word if arcs else size, ()):
                        combine(item, 0, dependent, labels, dependent[1])
                if state.wanted[1]:
                    heads_here.setdefault(word if arcs else -1, []).append(item)
                if not state.finished:
                    continue
                if START in state.finished:
                    found[end].append(item)
                if reach and (start > reach[word][0] or end <= reach[word][1]):
                    continue
                for governor, labels in (arcs[word] if arcs else free).items():
                    if governor >= end:
                        waiting_here.setdefault(governor, []).append((item, labels))
                    elif governor in heads_before:
                        for head in heads_before[governor]:
                            combine(head, 1, item, labels, head[1])
    return found


def best_cover(found: Sequence[Sequence[Item]], cost_of: Callable[[Item], float], skip: float) -> list[Item]:
    """The cheapest sequence of phrases, where a word that is left out costs `skip`."""
    best: list[tuple[float, Item | None]] = [(0.0, None)]
    for items in found[1:]:
        choice: tuple[float, Item | None] = (best[-1][0] + skip, None)
        for item in items:
            if (cost := best[item[1]][0] + cost_of(item)) < choice[0]:
                choice = (cost, item)
        best.append(choice)
    cover = []
    end = len(found) - 1
    while end:
        last = best[end][1]
        end = last[1] if last else end - 1
        if last:
            cover.append(last)
    return cover[::-1]


class Derivation(NamedTuple):
    """All that is built on one head, from the outside in: the rules, and the dependents that they attach."""

    start: int
    end: int
    leaf: Item
    steps: list["Rule | tuple[Marker, Derivation]"]

    def dependents(self) -> Iterator[tuple[Marker, "Derivation"]]:
        return (step for step in self.steps if isinstance(step, tuple))


def derive(item: Item, goal: Goal = START) -> Derivation:
    start, end = item[1], item[2]
    steps: list[Rule | tuple[Marker, Derivation]] = []
    while True:
        rules, attachment = item[4].trace(goal)
        steps += rules
        if attachment is None:
            return Derivation(start, end, item, steps)
        goal, marker, symbol = attachment
        steps.append((marker, derive(item[6], symbol)))
        item = item[5]
