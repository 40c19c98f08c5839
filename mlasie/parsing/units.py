"""What the phrase grammar sees of a sentence: its words and names, and the model's arcs between them."""

from collections.abc import Sequence

from mlasie.lexical.tokens import ArcScores, TaggedSentence, Token
from mlasie.parsing.chart import Arcs
from mlasie.parsing.displacement import lift
from mlasie.parsing.qlf import Name

ARC_BEAM = 4.5  # arcs further than this below a word's best are never tried
LIFT_COST = 1.0  # of an arc that crosses others
INSIDE_NAMES = ("compound", "flat", "amod", "det", "case", "nummod", "fixed", "cc")
Unit = Token | Name


class Units:
    """A sentence with each name as one unit and its punctuation left out, and the model's arcs between them."""

    def __init__(self, sentence: TaggedSentence, names: Sequence[Name], scores: ArcScores) -> None:
        self.scores = scores
        self.moves: dict[int, tuple[int, int]] = {}  # a displaced unit's head in the chart, and its own
        self.units: list[Unit] = []
        self.words: list[int] = []  # for each unit, the word whose arcs it takes
        self.unit_of = [-1] * len(sentence.words)
        starting = {name.first: name for name in names}
        done = 0
        for n, word in enumerate(sentence.words):
            if name := starting.get(n):
                done = name.last
                self.unit_of[n:done] = [len(self.units)] * (done - n)
                self.units.append(name)
                self.words.append(self.outward_word(sentence, name))
            elif n >= done and word.tag.pos != "PUNCT":
                self.unit_of[n] = len(self.units)
                self.units.append(word)
                self.words.append(n)

    def outward_word(self, sentence: TaggedSentence, name: Name) -> int:
        if name.last - name.first == 1:
            return name.first
        best = self.scores.best
        inside = [n for n in range(name.first, name.last) if sentence.words[n].tag.pos != "PUNCT"] or [name.first]
        outward = [n for n in inside if best[n][0] == n or not name.first <= best[n][0] < name.last] or inside
        return next((n for n in outward if best[n][1] not in INSIDE_NAMES), outward[-1])

    def best_arcs(self) -> tuple[list[Arcs], list[tuple[int, int]]]:
        """Each unit's best arc alone, and the first and last of the units that these attach to it."""
        arcs: list[Arcs] = []
        reach = [(n, n) for n in range(len(self.units))]
        for n, word in enumerate(self.words):
            head, label = self.scores.best[word]
            head = self.moves[n][0] if n in self.moves else self.unit_of[head]
            arcs.append({head: ((label, 0.0),)} if head >= 0 else {})
            if head >= 0:
                first, last = reach[head]
                reach[head] = (n if n < first else first, n if n > last else last)
        return arcs, reach

    def likely_arcs(self) -> list[Arcs]:
        arcs: list[dict[int, list[tuple[str, float]]]] = [{} for _ in self.units]
        costs = self.scores.costs[self.words]
        units, ranks, labels = found = (costs < ARC_BEAM).nonzero()
        heads = self.scores.heads[self.words][units, ranks]
        for n, head, label, cost in zip(*(a.tolist() for a in (units, heads, labels, costs[found])), strict=True):
            if (unit := self.unit_of[head]) >= 0 and (unit != n or head == self.words[n]):
                arcs[n].setdefault(unit, []).append((self.scores.labels[label], cost))
        for n, (host, _) in self.moves.items():
            arcs[n].setdefault(host, []).append((self.scores.best[self.words[n]][1], LIFT_COST))
        return list(arcs)

    def find_displaced(self) -> bool:
        heads = [self.unit_of[self.scores.best[word][0]] for word in self.words]
        self.moves = {n: (host, heads[n]) for n, host in lift(heads).items()}
        return bool(self.moves)
