"""A grammar file as it is written: where each rule stands, and the mistakes for which Lark names no line."""

import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from mlasie.knowledge.problems import Problem, Source, nearest

LITERAL = r'"(?:\\.|[^"\\\n])*"i?'
PATTERN = r"/(?:\\.|[^/\\\n])+/[a-z]*"
TOKEN = re.compile(rf"//.*|#.*|{LITERAL}|{PATTERN}|->\s*\w+|%?[A-Za-z_]\w*\{{?")
OPENING = re.compile(r"\s*(?:%(extend|override)\s+)?[?!]*(\w+)(\{[\w, ]*\})?(?:\.-?\d+)?\s*:")
DIRECTIVE = re.compile(r"\s*%(import|ignore)\b")


class Definition(NamedTuple):
    source: Source
    line: int
    directive: str  # "extend", "override" or ""
    name: str
    parameters: list[str]
    symbols: list[tuple[int, str]]  # each with its line; a marker ends in "{"

    def line_with(self, wanted: Collection[str]) -> int:
        """The line that has most of these symbols, which is where their alternative stands."""
        lines = [line for line, _ in dict.fromkeys((n, s.lower()) for n, s in self.symbols if s.lower() in wanted)]
        return max(lines, key=lines.count, default=self.line)


def is_terminal(symbol: str) -> bool:
    return symbol[0] not in '"/' and symbol.isupper()


def is_category(symbol: str) -> bool:
    return symbol[0] not in '"/%' and symbol[-1] != "{" and not symbol.isupper()


def definitions(paths: Sequence[Path]) -> list[Definition]:
    found: list[Definition] = []
    for source in map(Source, paths):
        for number, line in enumerate(source.text.split("\n"), 1):
            if opening := OPENING.match(line):
                parameters = re.findall(r"\w+", opening[3] or "")
                found.append(Definition(source, number, opening[1] or "", opening[2], parameters, []))
            if found and found[-1].source is source and (opening or not line.lstrip().startswith("%")):
                tokens = TOKEN.findall(line, opening.end() if opening else 0)
                found[-1].symbols.extend((number, t) for t in tokens if not t.startswith(("//", "#", "->")))
    return found


def refused_directives(paths: Sequence[Path]) -> Iterator[Problem]:
    """%import would open a file outside the pack."""
    for source in map(Source, paths):
        for number, line in enumerate(source.text.split("\n"), 1):
            for found in filter(DIRECTIVE.match, TOKEN.findall(line)):
                advice = "remove it: a pack's rules see the built-in ones, and the words come ready cut"
                yield source.problem(number, f"a grammar cannot use {found}", advice)


def naming_mistakes(written: Sequence[Definition], markers: Collection[str]) -> Iterator[Problem]:
    names = {definition.name for definition in written}
    used = {symbol for definition in written for _, symbol in definition.symbols}
    seen: set[str] = set()
    for source, line, directive, name, parameters, symbols in written:
        if name in seen and not directive:
            advice = f"write `%extend {name}:` to add alternatives, or `%override {name}:` to replace them"
            yield source.problem(line, f"`{name}` is already defined", advice)
        elif name not in seen and directive:
            yield source.problem(
                line, f"there is no `{name}` to {directive}", nearest(name, seen, f"drop %{directive}")
            )
        elif name in markers and f"{name}{{" in used:
            yield source.problem(line, f"`{name}` is the name of a marker", "give the rule another name")
        seen.add(name)
        for at, symbol in symbols:
            if symbol[-1] == "{" and (marker := symbol[:-1]) not in markers and marker not in names:
                advice = nearest(marker, markers, "add it to grammars/markers.yaml; docs/grammars.md lists the markers")
                yield source.problem(at, f"there is no marker `{marker}`", advice)
            elif is_category(symbol) and symbol not in names and symbol not in parameters:
                advice = nearest(symbol, names, f'define it, or write "{symbol}" in quotes to match the word')
                yield source.problem(at, f"there is no rule `{symbol}`", advice)
            elif symbol[0] == "/":
                try:
                    re.compile(symbol[1 : symbol.rindex("/")])
                except re.error as error:
                    advice = "put a backslash before a sign that should match itself"
                    yield source.problem(at, f"{symbol} is no regular expression: {error}", advice)
