"""A grammar's rules, and the markers that give each part of a rule its meaning."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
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
        lists: dict[str, Any] = {key: frozenset(data.get(key, ())) for key in ("labels", "cases")}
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
        return f"{self.category}: " + " ".join(
            f"{m.name}{{{s}}}" if m.name else "(...)+" if is_repetition(s) else s for m, s in parts
        )


def is_repetition(symbol: str) -> bool:
    """Lark turns `x+` and `x*` into a rule of its own, `__name: x | __name x`."""
    return symbol.startswith("__")


class Grammar:
    def __init__(self, lang: str, name: str, folders: Folders) -> None:
        paths = folders.files("grammars", f"{lang}/{name}.lark")
        marker_paths = folders.files("grammars", "markers.yaml")
        if not paths:
            raise KnowledgeError(f"grammars/{lang} has no {name}.lark")

        def rules_of(layers: list[Path]) -> Any:
            def build() -> Any:
                from mlasie.parsing.compile_grammar import compile_grammar

                base = rules_of(layers[:1])["rules"] if layers[1:] else []
                return compile_grammar(layers, marker_paths, base)

            return compiled(f"grammar-{lang}-{name}", [*layers, *marker_paths], build)

        data = rules_of(paths)
        self.paths = paths
        self.markers = {key: Marker.of(key, value or {}) for key, value in data["markers"].items()}
        self.rules: list[Rule] = []
        self.repeated: defaultdict[str, list[tuple[Part, ...]]] = defaultdict(list)
        self.places: dict[Rule, tuple[Path, int]] = {}
        files = {str(path): path for path in paths}
        for (category, written), (file, line) in zip(data["rules"], data["places"], strict=True):
            parts = tuple(Part(self.markers.get(marker, UNMARKED), symbol) for marker, symbol in written)
            if not is_repetition(category):
                self.rules.append(self.rule(category, parts))
                self.places[self.rules[-1]] = files[file], line
            elif parts[0].symbol != category:
                self.repeated[category].append(parts)
        self.added = frozenset(self.rules[: data["added"]])  # by packs, to the language's own grammar
        symbols = {symbol for _, written in data["rules"] for _, symbol in written}
        self.terminals = frozenset(symbol for symbol in symbols if not symbol[0].islower() and symbol[0] != "_")
        self.patterns = {symbol: re.compile(symbol[1:-1]) for symbol in sorted(symbols) if symbol[0] == "/"}

    def rule(self, category: str, parts: tuple[Part, ...]) -> Rule:
        """Without a marked head, the first part that is not repeated is the head."""
        single = [n for n, part in enumerate(parts) if not is_repetition(part.symbol)]
        at = next((n for n in single if parts[n].marker.head), single[0])
        return Rule(category, parts[at], parts[:at][::-1], parts[at + 1 :])

    def buildable(self, terminals: Iterable[str]) -> set[str]:
        """The symbols that can be made of these terminals, if they stand in the right order."""
        bodies = [(rule.category, (*rule.left, rule.head, *rule.right)) for rule in self.rules]
        bodies += [(name, parts) for name, alternatives in self.repeated.items() for parts in alternatives]
        made = set(terminals)
        while new := {name for name, parts in bodies if all(part.symbol in made for part in parts)} - made:
            made |= new
        return made

    def terminals_of(self, form: str, lemma: str, names: set[str]) -> frozenset[str]:
        """Which of the grammar's terminals match a word that has these tags and classes."""
        matching = {symbol for symbol, pattern in self.patterns.items() if pattern.fullmatch(form)}
        return self.terminals & (names | matching | {f'"{form.lower()}"', f'"{lemma}"'})
