"""The second pass: the phrase grammar, over words and names, with the model's scores choosing the parse."""

from collections.abc import Sequence
from functools import lru_cache

from mlasie.lexical.analyses import CASES
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import REMEMBERED
from mlasie.lexical.tokens import Tag, TaggedSentence, Token
from mlasie.parsing.automaton import Automaton, Step
from mlasie.parsing.chart import Arcs, Derivation, Item, best_cover, derive, fill
from mlasie.parsing.consistency import PROPER
from mlasie.parsing.displacement import lower
from mlasie.parsing.grammar import Grammar
from mlasie.parsing.qlf import Name
from mlasie.parsing.roles import settle_roles
from mlasie.parsing.steering import Steering, loosened, misread_units, steered
from mlasie.parsing.units import Unit, Units

FRAGMENT_COST = 8.0  # of a phrase whose head the model does not think a root
SKIP_COST = FRAGMENT_COST + 1.01  # just more than a fragment, so that a stray name is still in the QLF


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
