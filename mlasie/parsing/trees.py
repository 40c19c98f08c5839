"""Derivations as NLTK trees, for reading."""

from collections.abc import Callable

from nltk import Tree

from mlasie.parsing.chart import Derivation, Item
from mlasie.parsing.grammar import Rule
from mlasie.parsing.qlf import Name, Sentence

BRACKETS = str.maketrans("()", "[]")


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
            children = [Tree(step.category, list(only) if category and isinstance(only, Tree) else children)]
            category = step.category
    label = ":".join(filter(None, (role, category)))
    return Tree(label or "word", list(children[0]) if category else children)


def name_tree(name: Name, sentence: Sentence) -> Tree:
    words = [word.form.translate(BRACKETS) for word in sentence.tagged.words]
    if name.derivation is None:
        return Tree(name.type, words[name.first : name.last])
    return Tree(name.type, list(tree_of(name.derivation, lambda leaf: list(words[leaf[1] : leaf[2]]))))


def parse_tree(sentence: Sentence) -> Tree:
    """Both passes in one tree. The root is `sentence` for a whole parse and `fragments` for a partial one."""

    def leaf(item: Item) -> list[Tree | str]:
        unit = sentence.units[item[3]]
        return [name_tree(unit, sentence) if isinstance(unit, Name) else unit.form.translate(BRACKETS)]

    return Tree("sentence" if sentence.is_whole else "fragments", [tree_of(part, leaf) for part in sentence.parse])
