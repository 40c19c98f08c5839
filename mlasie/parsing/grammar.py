"""A grammar's rules, and the markers that give each part of a rule its meaning."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mlasie.errors import KnowledgeError
from mlasie.knowledge.cache import compiled
from mlasie.knowledge.folders import Folders

START = "start"


@dataclass(frozen=True, eq=False, slots=True)
class Marker:
    """See grammars/markers.yaml."""

    name: str
    head: bool = False
    labels: frozenset[str] = frozenset()
    relation: str = ""
    word: str = ""
    gap: str = ""
    outside: bool = False
    sets: Mapping[str, str] = field(default_factory=dict)
    cases: frozenset[str] = frozenset()

    @classmethod
    def of(cls, name: str, data: Mapping[str, Any]) -> "Marker":
        flags: dict[str, Any] = {flag: data.get(flag) == "true" for flag in ("head", "outside")}
        texts = {key: data.get(key, "") for key in ("relation", "word", "gap")}
        lists = {key: frozenset(data.get(key, ())) for key in ("labels", "cases")}
        return cls(name, sets=data.get("sets", {}), **lists, **flags, **texts)


UNMARKED = Marker("")


class Part(NamedTuple):
    marker: Marker
    symbol: str


@dataclass(frozen=True, eq=False, slots=True)
class Rule:
    """Both sides are in the order of attachment: from the head outward."""

    category: str
    head: Part
    left: tuple[Part, ...]
    right: tuple[Part, ...]

    def __str__(self) -> str:
        parts = (*reversed(self.left), self.head, *self.right)
        return f"{self.category}: " + " ".join(f"{m.name}{{{s}}}" if m.name else s for m, s in parts)


def is_repetition(symbol: str) -> bool:
    """Lark turns `x+` and `x*` into a rule of its own, `__name: x | __name x`."""
    return symbol.startswith("__")


class Grammar:
    def __init__(self, lang: str, name: str, folders: Folders) -> None:
        paths = folders.files("grammars", f"{lang}/{name}.lark")
        marker_paths = folders.files("grammars", "markers.yaml")
        if not paths:
            raise KnowledgeError(f"grammars/{lang} has no {name}.lark")

        def build() -> Any:
            from mlasie.parsing.compile_grammar import compile_grammar

            return compile_grammar(paths, marker_paths)

        data = compiled(f"grammar-{lang}-{name}", [*paths, *marker_paths], build)
        self.paths = paths
        self.markers = {key: Marker.of(key, value or {}) for key, value in data["markers"].items()}
        self.rules: list[Rule] = []
        self.repeated: defaultdict[str, list[tuple[Part, ...]]] = defaultdict(list)
        for category, written in data["rules"]:
            parts = tuple(Part(self.markers.get(marker, UNMARKED), symbol) for marker, symbol in written)
            if not is_repetition(category):
                self.rules.append(self.rule(category, parts))
            elif parts[0].symbol != category:
                self.repeated[category].append(parts)
        symbols = {symbol for _, written in data["rules"] for _, symbol in written}
        self.terminals = frozenset(symbol for symbol in symbols if not symbol[0].islower() and symbol[0] != "_")
        self.patterns = {symbol: re.compile(symbol[1:-1]) for symbol in sorted(symbols) if symbol[0] == "/"}

    def rule(self, category: str, parts: tuple[Part, ...]) -> Rule:
        """Without a marked head, the first part that is not repeated is the head."""
        single = [n for n, part in enumerate(parts) if not is_repetition(part.symbol)]
        if not single:
            raise KnowledgeError(
                f"{self.paths[-1]}: `{category}` needs a head that is not repeated: write `x x*` for `x+`"
            )
        at = next((n for n in single if parts[n].marker.head), single[0])
        return Rule(category, parts[at], parts[:at][::-1], parts[at + 1 :])

    def terminals_of(self, form: str, lemma: str, names: set[str]) -> frozenset[str]:
        """Which of the grammar's terminals match a word that has these tags and classes."""
        matching = {symbol for symbol, pattern in self.patterns.items() if pattern.fullmatch(form)}
        return self.terminals & (names | matching | {f'"{form.lower()}"', f'"{lemma}"'})
