"""Rules that Lark accepts but that can never fire."""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from mlasie.knowledge.problems import Problem, nearest
from mlasie.lexical.analyses import CASES, NAME_PARTS
from mlasie.lexical.segmenter import Segmenter
from mlasie.packs.shapes import FLAG, WORD, WORDS, Fields, ListOf, Table, Text, choice, matching
from mlasie.parsing.compile_notation import definitions, is_terminal
from mlasie.parsing.grammar import START, Grammar

MARKER = Fields(
    {
        **dict.fromkeys(("head", "outside"), FLAG),
        **dict.fromkeys(("relation", "word"), Text("relation")),
        "labels": WORDS,
        "sets": Table(Text("attribute"), WORD),
        "gap": choice("control", "raising", "subject", "conjunct", "head", "relative"),
        "cases": ListOf(choice(*CASES)),
    }
)
MARKERS = Table(matching(r"[a-z][a-z_0-9]*", "a marker's name", "use small letters, digits and _"), MARKER)
PROPOSED = ("PERSON", "ORGANIZATION", "LOCATION", "OTHER")
SYMBOLS = "%$€£¥&+=/#@"  # a tagger may take these for words


def name_terminals(words: Collection[str], declines: bool) -> set[str]:
    """`words` is the tags and the word classes."""
    in_case = {f"{kind}_{case}" for kind in (*PROPOSED, *words) for case in CASES.values() if declines}
    return {*words, *in_case, *(f"{kind}_NAME" for kind in PROPOSED), "CAPITALIZED", "GIVEN_NAME"}


def phrase_terminals(words: Collection[str], names: Grammar) -> set[str]:
    types = {rule.head.symbol.upper() for rule in names.rules if rule.category == START}
    return {*words, *types, *PROPOSED, "WORD", "NAME"} - {"PUNCT"}


def dictionary_terminals() -> set[str]:
    return {*CASES.values(), *NAME_PARTS.values()}


def reachable(grammar: Grammar) -> set[str]:
    reached = {START}
    bodies = [(r.category, (*r.left, r.head, *r.right)) for r in grammar.rules]
    bodies += [(name, parts) for name, alternatives in grammar.repeated.items() for parts in alternatives]
    while new := {part.symbol for name, parts in bodies if name in reached for part in parts} - reached:
        reached |= new
    return {name.partition("{")[0] for name in reached}


def dead_rules(
    grammar: Grammar, own: Collection[Path], terminals: Collection[str], segmenter: Segmenter
) -> Iterator[Problem]:
    """The faults of a grammar that lie in the files `own`."""
    written = definitions(grammar.paths)
    defined = {definition.name for definition in written}
    reached, finished = reachable(grammar), grammar.buildable(grammar.terminals)
    categories = {rule.category for rule in grammar.rules}
    is_phrasal = grammar.paths[0].stem == "phrases"
    for source, line, _, name, _, symbols in (d for d in written if d.source.path in own):
        if not name.isupper() and name not in reached:
            advice = f"use it in a rule that is reached, or add `%extend {START}: {name}`"
            yield source.problem(
                line, f"`{name}` cannot be reached from `{START}`, so it never fires", advice, "warning"
            )
        elif name in categories and name not in finished:
            advice = "give it an alternative that ends in words"
            yield source.problem(line, f"`{name}` never ends: each alternative needs a rule that needs it", advice)
        for at, symbol in symbols:
            word = re.sub(r"\\(.)", r"\1", symbol.removesuffix("i")[1:-1]) if symbol[0] == '"' else ""
            if is_phrasal and (symbol == "PUNCT" or (word and not any(c.isalnum() or c in SYMBOLS for c in word))):
                cause = f"{symbol} never matches: the phrase grammar does not see punctuation"
                yield source.problem(at, cause, "leave it out, or match it in names.lark", "warning")
            elif is_terminal(symbol) and symbol not in terminals and symbol not in defined:
                advice = nearest(symbol, terminals, f"list its words in the lexicon, as `classes: {{{symbol}: [...]}}`")
                yield source.problem(at, f"no word is ever a {symbol} in {source.path.name}", advice)
            elif len(spans := segmenter.token_spans(word)) > 1 and " " in word:
                apart = " ".join(f'"{word[a:b]}"' for a, b in spans)
                yield source.problem(at, f"{symbol} never matches: a literal is one word", f"write {apart}", "warning")
