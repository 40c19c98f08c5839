"""Training An@phora's random forest, and exporting it as arrays."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from mlasie.coreference.papers.forest import FEATURES, PronounPairs, Row, encode
from mlasie.coreference.papers.storage import Stored
from mlasie.errors import InputError
from mlasie.training.papers.corpus import NO_LINKS, Corpus

TREES, LEAVES, SMALLEST_LEAF = 100, 1000, 3


def train_forest(corpus: Corpus) -> Stored:
    from sklearn.ensemble import RandomForestClassifier

    rows: list[Row] = []
    labels: list[bool] = []
    for text in corpus:
        pairs = PronounPairs(text.chains, text.sentences)
        for pronoun, others, right in text.labelled(pairs.scopes()):
            rows += [pairs.instance(pronoun, other) for other in others]
            labels += right
    if len(set(labels)) < 2:
        raise InputError(f"{NO_LINKS}: the forest needs pronouns with right and with wrong candidates")
    codes = [category_codes(column, labels) for column in zip(*rows, strict=True)]
    forest = RandomForestClassifier(TREES, max_leaf_nodes=LEAVES, min_samples_leaf=SMALLEST_LEAF, random_state=0)
    forest.fit(encode(rows, codes), labels)
    importances = {name: round(float(x), 3) for name, x in zip(FEATURES, forest.feature_importances_, strict=True)}
    return {"codes": codes, "importances": importances, **export(forest)}


def category_codes(column: Sequence[Any], labels: Sequence[bool]) -> dict[str, int]:
    """In order of their share of links, which lets one split make the best division of them (Breiman)."""
    seen = Counter(value for value in column if isinstance(value, str))
    right = Counter(value for value, label in zip(column, labels, strict=True) if label)
    return {value: n for n, value in enumerate(sorted(seen, key=lambda v: (right[v] / seen[v], v)), 1)}


def export(forest: Any) -> Stored:
    """Each tree in preorder. Every feature is a whole number, so a split can be one."""
    roots: list[int] = []
    nodes: list[Any] = []
    for tree in (estimator.tree_ for estimator in forest.estimators_):
        left, right = tree.children_left.tolist(), tree.children_right.tolist()
        order, stack = [], [0]
        while stack:
            order.append(node := stack.pop())
            stack += [right[node], left[node]] if left[node] >= 0 else []
        place = np.argsort(order)
        inner = tree.children_left >= 0
        share = tree.value[:, 0, 1] / tree.value[:, 0].sum(1)
        columns = [tree.feature, np.floor(tree.threshold), place[right] - place]
        roots.append(sum(len(earlier) for earlier in nodes))
        nodes.append(np.column_stack([*(c * inner for c in columns), np.round(255 * share) * ~inner])[order])
    types = {"feature": np.uint8, "split": np.uint32, "right": np.uint32, "probability": np.uint8}
    table = np.concatenate(nodes).T
    return {"roots": np.array(roots)} | {name: row.astype(types[name]) for name, row in zip(types, table, strict=True)}
