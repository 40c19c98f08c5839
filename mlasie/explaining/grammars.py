"""Why a grammar's rule is not in a sentence's parse."""

from collections.abc import Iterator

from mlasie.parsing.chart import Derivation
from mlasie.parsing.grammar import Grammar, Rule, is_repetition
from mlasie.parsing.parser import Parser
from mlasie.parsing.qlf import Name, Sentence
from mlasie.parsing.steering import rules_in
from mlasie.parsing.trees import parse_tree

SHOWN = 12  # alternatives


def seen_by_names(parser: Parser, sentence: Sentence) -> tuple[set[str], list[Derivation]]:
    """The terminals that the first pass had, and what it made."""
    steps = [item[4] for leaves in parser.names.leaves(sentence.tagged) for item in leaves]
    terminals = {goal for step in steps for goal, origin in step.closure.items() if origin is None}
    return set(map(str, terminals)), [name.derivation for name in sentence.names if name.derivation]


def seen_by_phrases(parser: Parser, sentence: Sentence) -> tuple[set[str], list[Derivation]]:
    return set().union(*map(parser.phrases.terminals_of, sentence.units)), sentence.parse


def verdict(rule: Rule, grammar: Grammar, terminals: set[str], used: set[Rule]) -> str:
    if rule in used:
        return "fired"
    possible = grammar.buildable(terminals)
    parts = (*reversed(rule.left), rule.head, *rule.right)
    for symbol in (part.symbol for part in parts if part.symbol not in possible):
        if is_repetition(symbol):
            symbol = " ".join(part.symbol for part in grammar.repeated[symbol][0])
        return f"no word is a {symbol}" if symbol in grammar.terminals else f"no words can make a `{symbol}`"
    if rule in grammar.added and grammar.paths[0].stem == "phrases":
        return "its parts are there, but not side by side in this order, or not where its category can stand"
    return "its parts are there, but not side by side in this order, or another analysis won"


def grammar_lines(parser: Parser, sentences: list[Sentence], category: str, only: int | None) -> Iterator[str]:
    """Where a pack has added alternatives to the category, only those are looked at."""
    for grammar, seen in ((parser.names.grammar, seen_by_names), (parser.phrases.grammar, seen_by_phrases)):
        rules = [rule for rule in grammar.rules if rule.category == category]
        rules = [rule for rule in rules if rule in grammar.added] or rules
        for number, sentence in enumerate(sentences, 1):
            if rules and only in (None, number):
                terminals, parse = seen(parser, sentence)
                used = {rule for phrase in parse for rule in rules_in(phrase)}
                shown = sentence.units if grammar is parser.phrases.grammar else sentence.tagged.words
                words = (
                    f"{u.text}/{u.type.upper()}" if isinstance(u, Name) else f"{u.form}/{u.tag.name}" for u in shown
                )
                yield f"sentence {number}: {' '.join(words)}"
                for rule in sorted(rules, key=lambda rule: rule not in used)[:SHOWN]:
                    path, line = grammar.places[rule]
                    yield f"  {rule}  ({path.name}:{line})"
                    yield f"    {verdict(rule, grammar, terminals, used)}"
                if only:
                    yield f"  parse: {parse_tree(sentence)}"
