"""Lark loads and checks a grammar; this turns its rules into plain data for the chart."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from lark import Lark
from lark.exceptions import LarkError
from lark.grammar import Symbol
from lark.lexer import PatternStr

from mlasie.knowledge.compile_yaml import read_layers
from mlasie.knowledge.problems import Faults, Problem, Source
from mlasie.parsing.compile_notation import Definition, definitions, is_terminal, naming_mistakes, refused_directives

Written = list[Any]  # a category, and its parts: each a marker and a symbol
SYNTAX = 'write a rule as `name: marker{part} "word" TERMINAL`, and start each further line of it with `|`'


def lark_text(paths: Sequence[Path], markers: Collection[str]) -> str:
    """The files joined, since %import would rename their rules, and then what they leave unsaid."""
    text = "".join(Source(path).text + "\n" for path in paths)
    written = definitions(paths)
    used = {symbol for definition in written for _, symbol in definition.symbols}
    declared = {name for line in re.findall(r"^\s*%declare([\w ]*)", text, re.MULTILINE) for name in line.split()}
    terminals = sorted(set(filter(is_terminal, used)) - declared - {definition.name for definition in written})
    templates = [f"{marker}{{x}}: x" for marker in markers if f"{marker}{{" in used]
    return "\n".join([text, *templates, *(f"%declare {name.rstrip('{')}" for name in terminals), ""])


def syntax_problem(source: Source, line: int, column: int, cause: str) -> Problem:
    text = source.text.split("\n")[line - 1].replace("\t", " ")
    if cause.startswith(("Unexpected token", "Unexpected input")):  # which Lark goes on to name in its own terms
        rest = text[column - 1 :].split()
        is_open = not rest or rest[0].startswith(("//", "#"))
        cause = "the rule ends too soon, or a bracket is left open" if is_open else f"unexpected `{rest[0]}`"
    return source.problem(line, cause[0].lower() + cause[1:], f"{text}\n{'^':>{column}}\n{SYNTAX}")


def explained(error: Exception, paths: Sequence[Path], markers: Collection[str]) -> list[Problem]:
    """Lark gives a line of the joined text for a mistake of syntax, and none for any other."""
    cause = str(error).strip().partition("\n")[0]
    if found := re.search(r",? at line (\d+),? col(?:umn)? (\d+).*", cause):
        line = int(found[1])
        for source in map(Source, paths):
            if line <= (count := source.line_at(len(source.text))) or source.path == paths[-1]:
                return [syntax_problem(source, min(line, count), int(found[2]), cause[: found.start()])]
            line -= count
    written = definitions(paths)
    words = set(re.findall(r'"[^"]*"|\w+', cause))
    named = ((d, n) for d in reversed(written) for n, symbol in [(d.line, d.name), *d.symbols] if symbol in words)
    place = next(((d.source, n) for d, n in named if d.source.path == paths[-1]), (Source(paths[-1]), 1))
    return list(naming_mistakes(written, markers)) or [place[0].problem(place[1], cause, SYNTAX)]


def read_rules(paths: Sequence[Path], markers: Collection[str]) -> list[Written]:
    if refused := list(refused_directives(paths)):
        raise Faults(*refused)
    try:
        lark = Lark(lark_text(paths, markers), parser=None, lexer="basic", maybe_placeholders=False)
    except (LarkError, AssertionError, re.error, RecursionError) as error:
        raise Faults(*explained(error, paths, markers)) from None

    # A literal is named by its spelling and a pattern by its source, as they are written.
    spelled = {
        t.name: f'"{t.pattern.value.lower()}"' if isinstance(t.pattern, PatternStr) else f"/{t.pattern.to_regexp()}/"
        for t in lark.terminals
    }
    uses = [r for r in lark.rules if str(r.origin.name).partition("{")[0] in markers and "{" in r.origin.name]
    marked = {str(r.origin.name): r.expansion[0] for r in uses}

    def part(symbol: Symbol) -> list[str]:
        name = str(symbol.name)
        inner = str(marked[name].name) if name in marked else name
        return [name.partition("{")[0] if name in marked else "", spelled.get(inner, inner)]

    # Of two rules that fit, the one with the higher priority wins, and then the earlier one.
    ranked = sorted(enumerate(lark.rules), key=lambda pair: (-(pair[1].options.priority or 0), pair[0]))
    return [[str(r.origin.name), [part(s) for s in r.expansion]] for _, r in ranked if r.origin.name not in marked]


def spelled_out(rules: Sequence[Written]) -> list[str]:
    """Each rule with its repetitions written in, since Lark numbers those anew whenever a rule is added."""
    repeated = [(name, parts) for name, parts in rules if name[:2] == "__" and parts[0][1] != name]

    def spelling(parts: Sequence[Sequence[str]]) -> str:
        return str([(m, [spelling(p) for name, p in repeated if name == s] or s) for m, s in parts])

    return [category + spelling(parts) if category[:2] != "__" else "" for category, parts in rules]


def place_of(rule: Written, written: Sequence[Definition]) -> tuple[Source, int]:
    wanted = {word.lower() for marker, symbol in rule[1] for word in (f"{marker}{{", symbol)}
    own = [d for d in reversed(written) if d.name == rule[0].partition("{")[0]] or written[-1:]
    best = max(own, key=lambda d: len(wanted & {symbol.lower() for _, symbol in d.symbols}))
    return best.source, best.line_with(wanted)


def headless(rules: Sequence[Written], written: Sequence[Definition], heads: Collection[str]) -> Iterator[Problem]:
    for category, parts in rules:
        if not parts:
            cause, advice = "can match no words at all", "make one of its parts obligatory"
        elif category[:2] != "__" and all(symbol[:2] == "__" for _, symbol in parts):
            cause, advice = "has no head that is not repeated", "write `x x*` for `x+`"
        elif sum(marker in heads for marker, _ in parts) > 1:
            cause, advice = "has two heads", "mark one part as the head, and give the other its role"
        elif any("{" in symbol and symbol[0] not in '"/' and symbol not in dict(rules) for _, symbol in parts):
            cause, advice = "has a marker inside a marker", "move the inner one to a rule of its own"
        else:
            continue
        source, line = place_of([category, parts], written)
        yield source.problem(line, f"the rule `{category}` {cause}", advice)


def compile_grammar(paths: Sequence[Path], marker_paths: Sequence[Path], base: Sequence[Written]) -> dict[str, Any]:
    """`base` is the rules of the first file alone, if others are laid over it. What they add is `added`."""
    markers = read_layers(marker_paths)
    rules, written = read_rules(paths, markers), definitions(paths)
    heads = [name for name, marker in markers.items() if marker and marker.get("head") == "true"]
    if problems := list(dict.fromkeys(headless(rules, written, heads))):
        raise Faults(*problems)
    known = {"", *spelled_out(base)}
    is_new = [bool(base) and spelling not in known for spelling in spelled_out(rules)]
    added = [rule for rule, new in zip(rules, is_new, strict=True) if new]
    rules = added + [rule for rule, new in zip(rules, is_new, strict=True) if not new]
    places = [[str(source.path), line] for source, line in (place_of(rule, written) for rule in rules)]
    return {"markers": markers, "rules": rules, "added": len(added), "places": places}
