"""The second pass: the phrase grammar, over words and names, with the model's scores choosing the parse."""

from collections.abc import Sequence
from functools import lru_cache

from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.morphology import CASES
from mlasie.lexical.normalise import REMEMBERED
from mlasie.lexical.tokens import ArcScores, Tag, TaggedSentence, Token
from mlasie.parsing.automaton import Automaton, Step
from mlasie.parsing.chart import Arcs, Derivation, Item, best_cover, derive, fill
from mlasie.parsing.consistency import PROPER
from mlasie.parsing.displacement import lift, lower
from mlasie.parsing.grammar import Grammar
from mlasie.parsing.qlf import Name
from mlasie.parsing.roles import settle_roles
from mlasie.parsing.steering import Steering, loosened, misread_units, steered

ARC_BEAM = 4.5  # arcs further than this below a word's best are never tried
FRAGMENT_COST = 8.0  # of a phrase whose head the model does not think a root
SKIP_COST = FRAGMENT_COST + 1.01  # just more than a fragment, so that a stray name is still in the QLF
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


class PhraseParser:
    def __init__(self, grammar: Grammar, lexicon: Lexicon) -> None:
        self.grammar, self.lexicon = grammar, lexicon
        self.automaton, self.steering = Automaton(grammar), Steering(grammar)
        self.word_leaf = lru_cache(REMEMBERED)(self.make_word_leaf)
        self.discontinuous = lexicon.sections.get("discontinuous_phrases") == "true"
        self.single_roles = lexicon.sections.get("single_roles") == "true"
        self.name_leaf = lru_cache(100)(self.make_name_leaf)
        markers = {part.marker for rule in grammar.rules for part in (*rule.left, *rule.right)}
        free = {label for marker in markers if not marker.cases for label in marker.labels}
        self.cases = {label: {CASES[c] for c in m.cases} for m in markers for label in m.labels if label not in free}

    def in_possible_cases(self, units: Sequence[Unit], arcs: list[Arcs]) -> list[Arcs]:
        """Without the arcs that need a case which the dictionary denies to their word. Names may be anything."""
        if morphology := self.cases and self.lexicon.morphology:
            for n, unit in enumerate(units):
                if isinstance(unit, Token) and unit.tag.pos in ("NOUN", "PRON") and unit.form.islower():
                    own = morphology.terminals(unit.form)
                    arcs[n] = {
                        head: [arc for arc in labels if arc[0] not in self.cases or self.cases[arc[0]] & own]
                        for head, labels in arcs[n].items()
                    }
        return arcs

    def word_terminals(self, form: str, lemma: str, tag: Tag) -> frozenset[str]:
        names = {"WORD", tag.name, tag.pos, *self.lexicon.classes_of(form, lemma)}
        return self.grammar.terminals_of(form, lemma, names)

    def name_terminals(self, kind: str) -> frozenset[str]:
        """A name of a type that the grammar does not mention can stand wherever a proper name can."""
        own = self.grammar.terminals & {kind.upper()}
        return own | self.grammar.terminals & ({"WORD", "NAME"} if kind in PROPER or not own else {"WORD"})

    def make_word_leaf(self, form: str, lemma: str, tag: Tag) -> Step | None:
        return self.automaton.leaf(self.word_terminals(form, lemma, tag))

    def make_name_leaf(self, kind: str) -> Step | None:
        return self.automaton.leaf(self.name_terminals(kind))

    def best_parse(self, units: Units, leaves: list[list[Item]]) -> tuple[list[list[Item]], list[Item]]:
        """The chart of the model's first choices, and the whole parse if it has one."""
        arcs, reach = units.best_arcs()
        found = fill(self.automaton, leaves, self.in_possible_cases(units.units, arcs), reach) or [[]]
        return found, [item for item in found[-1] if item[1] == 0 and item[3] in arcs[item[3]]][:1]

    def terminals_of(self, unit: Unit) -> frozenset[str]:
        if isinstance(unit, Name):
            return self.name_terminals(unit.type)
        return self.word_terminals(unit.form, unit.lemma, unit.tag)

    def cheapest(self, leaves: list[list[Item]], arcs: list[Arcs], otherwise: list[list[Item]]) -> list[Derivation]:
        """The best cover by these arcs, or of the chart `otherwise` if theirs grows too large."""
        roots = [min([FRAGMENT_COST, *(c for _, c in own.get(n, ()))]) for n, own in enumerate(arcs)]
        found = fill(self.automaton, leaves, arcs) or otherwise
        # Each fragment pays a little, or two sentences' worth of roots would beat one whole parse.
        return [derive(item) for item in best_cover(found, lambda item: item[0] + roots[item[3]] + 1.0, SKIP_COST)]

    def __call__(
        self, sentence: TaggedSentence, names: Sequence[Name]
    ) -> tuple[list[Unit], list[Derivation], list[Derivation]]:
        """The units, their parse as they stand, and that parse with each displaced phrase under its own head.

        As in the C&C parser, the beam widens only if the model's first choices are no parse by the grammar.
        """
        if sentence.arcs is None:
            return [], [], []
        units = Units(sentence, names, sentence.arcs)
        if self.single_roles:
            settle_roles(sentence.arcs, units.words)
        leaves: list[list[Item]] = []
        for n, unit in enumerate(units.units):
            if isinstance(unit, Name):
                step, tag = self.name_leaf(unit.type), None
            else:
                step, tag = self.word_leaf(unit.form, unit.lemma, unit.tag), unit.tag
            leaves.append([(0.0, n, n + 1, n, step, tag, None)] if step else [])
        found, cover = self.best_parse(units, leaves)
        if not cover and self.discontinuous and units.find_displaced():
            found, cover = self.best_parse(units, leaves)
        if misread := misread_units(sentence, units.units, units.words) if self.lexicon.has_packs else []:
            cover = []
        parse = [derive(item) for item in cover]
        pairs = self.steering.pairs(list(map(self.terminals_of, units.units))) if self.steering.rules else []
        if pairs or not cover:
            # A pack's rule is no reason to doubt tags that make a whole parse.
            for n, (unit, word) in enumerate(zip(units.units, units.words, strict=True)) if not cover else ():
                for tag, cost in sentence.other_tags.get(word, ()) if isinstance(unit, Token) else ():
                    if isinstance(unit, Token) and (step := self.word_leaf(unit.form, unit.lemma, tag)):
                        leaves[n].append((cost, n, n + 1, n, step, tag, None))
                leaves[n].sort(key=lambda leaf: leaf[0])
            arcs = self.in_possible_cases(units.units, units.likely_arcs())
            if misread:
                arcs = loosened(arcs, misread, units.units)
            if pairs and self.steering.is_used(forced := self.cheapest(leaves, steered(arcs, pairs), [[]])):
                parse = forced
            elif not cover:
                parse = self.cheapest(leaves, arcs, found)
        return units.units, parse, lower(parse, units.moves) if units.moves else parse
