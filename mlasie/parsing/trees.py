"""Derivations as trees, for reading."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlasie.parsing.chart import Derivation, Item
from mlasie.parsing.grammar import Rule
from mlasie.parsing.qlf import Name, Sentence

BRACKETS = str.maketrans("()", "[]")


class Tree(NamedTuple):
    label: str
    children: Sequence["Tree | str"]
    is_name: bool = False  # the top of what the name grammar built

    def __str__(self) -> str:
        """In the Penn Treebank's brackets."""
        return f"({self.label} {' '.join(map(str, self.children))})"

    def wrapped(self, width: int, indent: int) -> str:
        """What does not fit on its line has a line for each child."""
        if len(flat := str(self)) + indent < width:
            return flat
        lines = (c if isinstance(c, str) else c.wrapped(width, indent + 2) for c in self.children)
        return f"\n{' ' * (indent + 2)}".join([f"({self.label}", *lines]) + ")"


def tree_of(derivation: Derivation, leaf: Callable[[Item], list[Tree | str]], role: str = "") -> Tree:
    """A node is labelled with its category, after its marker if it is a dependent: `lobj:np`."""
    children = leaf(derivation.leaf)
    category = ""
    for step in reversed(derivation.steps):
        if not isinstance(step, Rule):
            marker, dependent = step
            child = tree_of(dependent, leaf, marker.name)
            children = [child, *children] if dependent.end <= derivation.leaf[1] else [*children, child]
        elif step.category != "start":
            # A chain of rules with one part says little, so only its top is shown.
            only = children[0] if len(children) == 1 else None
            children = [Tree(step.category, only.children if category and isinstance(only, Tree) else children)]
            category = step.category
    label = ":".join(filter(None, (role, category)))
    return Tree(label or "word", top.children if category and isinstance(top := children[0], Tree) else children)


def name_tree(name: Name, sentence: Sentence) -> Tree:
    words = [word.form.translate(BRACKETS) for word in sentence.tagged.words]
    if name.derivation is None:
        return Tree(name.type, words[name.first : name.last], is_name=True)
    inner = tree_of(name.derivation, lambda leaf: list(words[leaf[1] : leaf[2]]))
    return Tree(name.type, inner.children, is_name=True)


def parse_tree(sentence: Sentence) -> Tree:
    """Both passes in one tree. The root is `sentence` for a whole parse and `fragments` for a partial one."""

    def leaf(item: Item) -> list[Tree | str]:
        unit = sentence.units[item[3]]
        return [name_tree(unit, sentence) if isinstance(unit, Name) else unit.form.translate(BRACKETS)]

    return Tree("sentence" if sentence.is_whole else "fragments", [tree_of(part, leaf) for part in sentence.parse])
