"""The arcs that a pack's rules and corrections add to the model's, so that the user's word outranks a score."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from mlasie.lexical.tokens import TaggedSentence, Token
from mlasie.parsing.automaton import ADDED, ANY_LABEL
from mlasie.parsing.chart import Arcs, Derivation
from mlasie.parsing.grammar import Grammar, Part, Rule
from mlasie.parsing.qlf import Name

REWARD = 10.0  # for each attachment by a pack's rule: more than a fragment or a skipped word costs
INHERITED_COST = 2.0  # of an arc that the model gave to a word which is now inside the rule's phrase
LOOSE_COST = 3.0  # of any arc to or from a word that the model had misread
USUAL_LABELS = ("det", "case", "aux", "prep")
Pair = tuple[int, int]  # a dependent and its head
Labels = dict[int, list[tuple[str, float]]]


class Steering:
    def __init__(self, grammar: Grammar) -> None:
        self.grammar = grammar
        self.rules = [rule for rule in grammar.rules if rule in grammar.added and (rule.left or rule.right)]
        self.below: defaultdict[str, list[str]] = defaultdict(list)
        for rule in grammar.rules:
            self.below[rule.category].append(rule.head.symbol)
        self.known: dict[str, frozenset[str]] = {}

    def heads_of(self, symbol: str) -> frozenset[str]:
        """The terminals that can be the head word of a category."""
        if symbol not in self.known:
            reached = [symbol]
            for category in reached:
                inner = [part.symbol for parts in self.grammar.repeated.get(category, ()) for part in parts]
                reached += [s for s in dict.fromkeys(inner or self.below.get(category, [])) if s not in reached]
            self.known[symbol] = frozenset(reached) & self.grammar.terminals
        return self.known[symbol]

    def able(self, part: Part, terminals: Sequence[frozenset[str]]) -> list[int]:
        heads = self.heads_of(part.symbol)
        return [n for n, own in enumerate(terminals) if not heads.isdisjoint(own)]

    def pairs(self, terminals: Sequence[frozenset[str]]) -> list[Pair]:
        """The words that a pack's rule might join. Most sentences lack one of a rule's words, and cost no more."""
        found: dict[Pair, None] = {}
        for rule in self.rules:
            heads = self.able(rule.head, terminals)
            sides = [(side, part) for side, parts in ((-1, rule.left), (1, rule.right)) for part in parts if heads]
            able = [(side, self.able(part, terminals)) for side, part in sides]
            for head in heads:
                fitting = [[(n, head) for n in words if (n - head) * side > 0] for side, words in able]
                if all(fitting):
                    found.update(dict.fromkeys(pair for pairs in fitting for pair in pairs))
        return list(found)

    def is_used(self, parse: Sequence[Derivation]) -> bool:
        return any(rule in self.grammar.added for phrase in parse for rule in rules_in(phrase))


def rules_in(phrase: Derivation) -> Iterator[Rule]:
    for step in phrase.steps:
        yield from (step,) if isinstance(step, Rule) else rules_in(step[1])


def editable(arcs: Sequence[Arcs]) -> list[Labels]:
    return [defaultdict(list, {head: list(labels) for head, labels in own.items()}) for own in arcs]


def best_arcs(arcs: Sequence[Arcs]) -> list[tuple[int, int, str]]:
    return [(n, head, label) for n, own in enumerate(arcs) for head in own for label, cost in own[head] if cost < 0.01]


def steered(arcs: Sequence[Arcs], pairs: Sequence[Pair]) -> list[Arcs]:
    """The rule's head may be a word that the model hung below the rest, so it can take over their best arcs."""
    result = editable(arcs)
    best = best_arcs(arcs)
    inherited: dict[tuple[int, int, str], None] = {}
    for dependent, head in pairs:
        result[dependent][head].append((ADDED, -REWARD))
        for n, governor, label in best:
            if n == dependent and governor != head:
                inherited[head, head if governor == n else governor, label] = None
            elif governor == dependent and n not in (head, dependent):
                inherited[n, head, label] = None
    for n, governor, label in inherited:
        result[n][governor].append((label, INHERITED_COST))
    return list(result)


def misread_units(sentence: TaggedSentence, units: Sequence[Token | Name], words: Sequence[int]) -> list[int]:
    """The corrected words, and a pack's names that the model took for something else: "Take Heart"."""
    return [
        n
        for n, (unit, word) in enumerate(zip(units, words, strict=True))
        if (word in sentence.retagged if isinstance(unit, Token) else unit.entry and unit.entry["certain"])
        and (isinstance(unit, Token) or sentence.words[word].tag.pos not in ("PROPN", "NOUN"))
    ]


def any_role(dependent: int, head: int) -> list[tuple[str, float]]:
    """Every label, the commonest first: left to itself, a grammar takes its first rule, however rare."""
    labels = ("subject", "object") if dependent < head else ("object", "subject")
    return [(label, LOOSE_COST + 0.04 * n) for n, label in enumerate((*USUAL_LABELS, *labels, "compound", ANY_LABEL))]


def loosened(arcs: Sequence[Arcs], misread: Sequence[int], units: Sequence[Token | Name]) -> list[Arcs]:
    """The model's arcs about a word rest on its own tag, so a corrected word is left to the grammar.

    What hung on it may go elsewhere in the same role: once "eyes" is a verb, "the" belongs to "firm".
    And a finite verb is a likelier root than the noun that the model made do with.
    """
    result = editable(arcs)
    verbs = [n for n, unit in enumerate(units) if isinstance(unit, Token) and unit.tag.name in ("VERB_FIN", "AUX")]
    for word in misread:
        result[word].clear()
        result[word][word] = [("root", 0.0 if word in verbs else LOOSE_COST)]
    for n, head, label in best_arcs(arcs):
        if n == head and n not in verbs and set(verbs) & set(misread):
            result[n][n] = [(label, LOOSE_COST)]
        for other in range(len(arcs)) if head in misread and n not in misread else ():
            result[n][other] += [(label, INHERITED_COST)] * (other not in (n, head))
    for word, n in product(misread, range(len(arcs))):
        if n != word:
            result[n][word] += any_role(n, word)
            result[word][n] += any_role(word, n)
    return list(result)
