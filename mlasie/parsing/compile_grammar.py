"""Lark loads and checks a grammar; this turns its rules into plain data for the chart."""

import re
from collections.abc import Collection, Sequence
from pathlib import Path
from typing import Any

from lark import Lark
from lark.exceptions import LarkError
from lark.grammar import Symbol
from lark.lexer import PatternStr

from mlasie.errors import KnowledgeError
from mlasie.knowledge.compile_yaml import read_layers

NOT_SYMBOLS = re.compile(r'//.*|"(?:\\.|[^"\\\n])*"i?|/(?:\\.|[^/\\\n])+/[a-z]*')
TERMINAL = re.compile(r"\b[A-Z][A-Z_0-9]*\b")
DEFINED = re.compile(r"^([A-Z][A-Z_0-9]*)(?:\.-?\d+)?\s*:", re.MULTILINE)


def lark_text(paths: Sequence[Path], markers: Collection[str]) -> str:
    """The files joined, since %import would rename their rules, and then what they leave unsaid."""
    text = "".join(path.read_text(encoding="utf-8-sig") + "\n" for path in paths)
    bare = NOT_SYMBOLS.sub("", text)
    terminals = sorted(set(TERMINAL.findall(bare)) - set(DEFINED.findall(bare)))
    templates = [f"{marker}{{x}}: x" for marker in markers if f"{marker}{{" in bare]
    return "\n".join([text, *templates, *(f"%declare {terminal}" for terminal in terminals), ""])


def place(paths: Sequence[Path], line: int) -> str:
    for path in paths:
        lines = path.read_text(encoding="utf-8-sig").count("\n") + 1
        if line <= lines:
            return f"{path}, line {line}"
        line -= lines
    return str(paths[-1])


def compile_grammar(paths: Sequence[Path], marker_paths: Sequence[Path]) -> dict[str, Any]:
    markers = read_layers(marker_paths)
    try:
        lark = Lark(lark_text(paths, markers), parser=None, lexer="basic", maybe_placeholders=False)
    except LarkError as error:
        found = re.search(r",? at line (\d+)", str(error))
        where = place(paths, int(found[1])) if found else str(paths[-1])
        raise KnowledgeError(f"{where}: {str(error).replace(found[0] if found else chr(0), '').strip()}") from None

    # A literal is named by its spelling and a pattern by its source, as they are written.
    spelled = {
        t.name: f'"{t.pattern.value.lower()}"' if isinstance(t.pattern, PatternStr) else f"/{t.pattern.to_regexp()}/"
        for t in lark.terminals
    }
    marked = {
        str(r.origin.name): r.expansion[0]
        for r in lark.rules
        if str(r.origin.name).partition("{")[0] in markers and "{" in r.origin.name
    }

    def part(symbol: Symbol) -> list[str]:
        name = str(symbol.name)
        inner = str(marked[name].name) if name in marked else name
        return [name.partition("{")[0] if name in marked else "", spelled.get(inner, inner)]

    # Of two rules that fit, the one with the higher priority wins, and then the earlier one.
    ranked = sorted(enumerate(lark.rules), key=lambda pair: (-(pair[1].options.priority or 0), pair[0]))
    rules = [[str(r.origin.name), [part(s) for s in r.expansion]] for _, r in ranked if r.origin.name not in marked]
    for category, parts in rules:
        if not parts:
            raise KnowledgeError(f"{paths[-1]}: the rule `{category}` can match no words at all")
    return {"markers": markers, "rules": rules}
