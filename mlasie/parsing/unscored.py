"""The second pass for a language that has no model: any neighbours may join, and the order of the rules decides."""

from collections.abc import Sequence
from functools import lru_cache

from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.tokens import TaggedSentence, Token
from mlasie.parsing.automaton import State, label_of
from mlasie.parsing.chart import Derivation, Item, best_cover, derive, fill
from mlasie.parsing.grammar import Grammar
from mlasie.parsing.phrases import PhraseParser
from mlasie.parsing.qlf import Name
from mlasie.parsing.units import Unit, Units

# Each is small beside the one before: fewest fragments, earliest rules, earliest readings, nearest heads.
SKIP_COST, FRAGMENT_COST, LAST_RULE_COST, READING_COST, DISTANCE_COST = 1.5, 1.0, 5e-3, 1e-7, 1e-10
LONGEST = 40  # units; a longer sentence is parsed in halves, since no arc is ever ruled out


class UnscoredParser(PhraseParser):
    def __init__(self, grammar: Grammar, lexicon: Lexicon) -> None:
        super().__init__(grammar, lexicon)
        self.fitting = lru_cache(50_000)(self.fitting_rules)

    def fitting_rules(self, head: State, side: int, dependent: State) -> list[tuple[str, float]]:
        rank = self.automaton.rank
        ranks = {rank[wanted.before.rule] for wanted, _ in head.wanted[side] if wanted.symbol in dependent.finished}
        return [(label_of(n), LAST_RULE_COST * n / len(rank)) for n in sorted(ranks)]

    def choices(self, head: Item, side: int, dependent: Item) -> list[tuple[str, float]]:
        distance = DISTANCE_COST * abs(head[3] - dependent[3])
        return [(label, cost + distance) for label, cost in self.fitting(head[4].state, side, dependent[4].state)]

    def cover(self, leaves: Sequence[Sequence[Item]], start: int, end: int) -> list[Item]:
        part = [own if start <= n < end else [] for n, own in enumerate(leaves[:end])]
        found = fill(self.automaton, part, choices=self.choices) if end - start <= LONGEST else None
        if found is None:
            middle = (start + end) // 2
            return [*self.cover(leaves, start, middle), *self.cover(leaves, middle, end)] if middle > start else []
        return best_cover(found, lambda item: item[0] + FRAGMENT_COST, SKIP_COST)

    def __call__(
        self, sentence: TaggedSentence, names: Sequence[Name]
    ) -> tuple[list[Unit], list[Derivation], list[Derivation]]:
        assert sentence.arcs
        units = Units(sentence, names, sentence.arcs)
        leaves: list[list[Item]] = []
        for n, (unit, word) in enumerate(zip(units.units, units.words, strict=True)):
            if isinstance(unit, Name):
                steps = [(self.name_leaf(unit.type), unit.head.tag)]
            else:
                steps = [(self.word_leaf(unit.form, lemma, tag), tag) for tag, lemma, _ in sentence.readings[word]]
            leaves.append([(READING_COST * k, n, n + 1, n, s, tag, None) for k, (s, tag) in enumerate(steps) if s])
        parse = [derive(item) for item in self.cover(leaves, 0, len(leaves))]
        for phrase in (phrases := list(parse)):
            phrases += [dependent for _, dependent in phrase.dependents()]
            cost, n = phrase.leaf[:2]
            if isinstance(unit := units.units[n], Token):  # the parse has chosen its reading
                unit.tag, unit.lemma, unit.features = sentence.readings[units.words[n]][round(cost / READING_COST)]
        return units.units, parse, parse
