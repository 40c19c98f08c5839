"""Checking a YAML file against the shape that it should have. The nodes are walked, since they know their lines."""

import difflib
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from mlasie.knowledge.compile_yaml import Loader, syntax_of
from mlasie.knowledge.problems import Faults, Problem, one_of

# What YAML 1.1 makes of these when they are not quoted.
NOT_WORDS = {"yes": "true", "on": "true", "true": "true", "no": "false", "off": "false", "false": "false"}
NOT_WORDS |= {"null": "null", "~": "null"}


class Text(NamedTuple):
    """A scalar. `test` returns the cause and the suggestion for one that is wrong."""

    kind: str
    test: Callable[[str], tuple[str, str] | None] | None = None
    is_word: bool = True  # and so never meant as true, false or null


class ListOf(NamedTuple):
    item: "Shape"
    size: int | None = None


class Table(NamedTuple):
    """A mapping whose keys are the writer's own."""

    key: Text
    value: "Shape"


class Fields(NamedTuple):
    """A mapping whose keys are fixed. `others` gives the shape under any further key that is allowed."""

    known: Mapping[str, "Shape"]
    required: Collection[str] = ()
    short: Text | None = None  # what may be written in its place
    others: Callable[[str], "Shape"] | None = None
    key: Text = Text("word")


Shape = Text | ListOf | Table | Fields | None  # None is a key that is not allowed
WORD = Text("word")
WORDS = ListOf(WORD)
ANYTHING = Text("anything")


def choice(*values: str) -> Text:
    def test(value: str) -> tuple[str, str] | None:
        return None if value in values else (f"`{value}` is not allowed here", one_of(value, values))

    return Text("choice", test, is_word=not {"true", "false"} & set(values))


def matching(pattern: str, what: str, suggestion: str, kind: str = "") -> Text:
    return Text(kind, lambda value: None if re.fullmatch(pattern, value) else (f"`{value}` is not {what}", suggestion))


FLAG = choice("true", "false")
NUMBER = matching(r"-?\d{1,4}", "a whole number", "write it in digits")


def shape_of(example: Any, depth: int = 0) -> Shape:
    """The outline of data that is known to be right: its keys, and what kind of thing stands under each."""
    if isinstance(example, dict) and depth == 0:
        known = {key: shape_of(value, 1) for key, value in example.items()}
        return Fields(known, others=lambda key: None if difflib.get_close_matches(key, known, 1, 0.85) else ANYTHING)
    if isinstance(example, dict):
        return Table(WORD, ANYTHING)
    if isinstance(example, list):
        return ListOf(WORD if all(isinstance(item, str) for item in example) else ANYTHING)
    return FLAG if example in ("true", "false") else Text("", is_word=False)


class Walk:
    """One file's problems, and its scalars by their kind, for the checks that need more than this file."""

    def __init__(self, path: Path, shape: Shape) -> None:
        self.path = path
        self.problems: list[Problem] = []
        self.scalars: defaultdict[str, list[ScalarNode]] = defaultdict(list)
        self.root: Node | None = None
        try:
            with syntax_of(path) as text:
                self.root = yaml.compose(text, Loader)
        except Faults as faults:
            self.problems += faults.problems
        if self.root:
            self.visit(self.root, shape, "the file")

    def complain(self, node: Node, cause: str, suggestion: str, severity: str = "error") -> None:
        self.problems.append(Problem(str(self.path), node.start_mark.line + 1, cause, suggestion, severity))

    def visit(self, node: Node, shape: Shape, name: str, depth: int = 0) -> None:
        is_scalar = isinstance(node, ScalarNode)
        if shape is ANYTHING:
            return
        if isinstance(shape, Text):
            self.scalar(node, shape, name)
        elif isinstance(shape, Fields) and shape.short and is_scalar:
            self.scalar(node, shape.short, name)
        elif is_scalar and not node.value and (isinstance(shape, ListOf) or depth < 2):
            return  # a heading with nothing under it yet
        elif isinstance(shape, ListOf) and isinstance(node, SequenceNode):
            if shape.size not in (None, len(node.value)):
                self.complain(node, f"{name} has {len(node.value)} items", f"give it {shape.size}")
            for item in node.value:
                self.visit(item, shape.item, f"an item of {name}", depth + 1)
        elif isinstance(shape, ListOf):
            advice = f"write it as [{node.value}]" if is_scalar else "start each item with `- `, or put them in [ ]"
            self.complain(node, f"{name} should be a list", advice)
        elif isinstance(node, MappingNode) and shape:
            self.mapping(node, shape, name, depth)
        else:
            keys = f", such as `{next(iter(shape.known))}:`" if isinstance(shape, Fields) and shape.known else ""
            self.complain(node, f"{name} should be a mapping", f"write `key: value` pairs{keys}; see docs/lexicons.md")

    def scalar(self, node: Node, shape: Text, name: str) -> None:
        if not isinstance(node, ScalarNode):
            advice = "give one value, with quotes around it if it holds `: `, [ or {"
            self.complain(node, f"{name} should be plain text", advice)
        elif not node.value.strip() and shape.kind == "word":
            self.complain(node, f"{name} is empty", "write a word there, or remove it")
        elif shape.test and (wrong := shape.test(node.value)):
            self.complain(node, *wrong)
        else:
            self.scalars[shape.kind].append(node)
            if shape.is_word and not node.style and (meaning := NOT_WORDS.get(node.value.lower())):
                cause = f"mlasie reads `{node.value}` as a word, but other YAML tools read it as {meaning}"
                self.complain(node, cause, f'write it in quotes: "{node.value}"', "warning")

    def mapping(self, node: MappingNode, shape: Table | Fields, name: str, depth: int) -> None:
        seen: dict[str, int] = {}
        is_understood = True
        for key, value in node.value:
            self.scalar(key, shape.key, f"a key of {name}")
            if not isinstance(key, ScalarNode):
                continue
            if key.value in seen:
                cause = f"`{key.value}` comes twice, so what line {seen[key.value]} says of it is lost"
                self.complain(key, cause, "join the two")
            seen[key.value] = key.start_mark.line + 1
            if isinstance(shape, Table):
                self.visit(value, shape.value, f"`{key.value}`", depth + 1)
            elif inner := shape.known.get(key.value) or (shape.others and shape.others(key.value)):
                self.visit(value, inner, f"`{key.value}`", depth + 1)
            else:
                is_understood = False
                self.complain(key, f"{name} has no key `{key.value}`", one_of(key.value, shape.known))
        for missing in shape.required if isinstance(shape, Fields) and is_understood else ():
            if missing not in seen:
                self.complain(node, f"{name} lacks `{missing}`", f"add `{missing}: ...`")
