"""The lazy and the eager learner of Hoste and Daelemans (section 5.1)."""

import math
import warnings
from collections import Counter
from collections.abc import Sequence

import numpy as np

from mlasie.coreference.papers.instances import CONTEXT, FEATURES, Instance
from mlasie.coreference.papers.memory import UNSEEN, Memory
from mlasie.coreference.papers.ripper import Rule, Ruleset
from mlasie.coreference.papers.storage import Stored

Examples = list[tuple[Instance, bool]]
RARE = 200  # a value that fewer than one instance in so many has, which is most words, is no value of its own
CONTEXT_WEIGHT = 0.2  # of the best feature's, for a word of the context to be kept
K = 15
POINTS = 8000  # that a memory keeps; the time to classify grows with them
GRID = 60  # steps along the weightiest feature; one that spans under a step is left out
POSITIVES, NEGATIVES = 2000, 4000  # that RIPPER sees
FEWEST_RIGHT = 3
EXACT = FEATURES.index("COMP_MATCH")


def select_features(examples: Examples) -> tuple[dict[str, list[str]], dict[str, float]]:
    """The values of each feature that is of use, with the rare ones as one, and the feature's weight."""
    columns = {}
    for name, values in zip(FEATURES, zip(*(instance for instance, _ in examples), strict=True), strict=False):
        common = {value for value, count in Counter(values).items() if count * RARE >= len(values) and count > 1}
        if len(set(column := [value if value in common else UNSEEN for value in values])) > 1:
            columns[name] = column
    labels = [label for _, label in examples]
    weights = {name: gain_ratio(column, labels) for name, column in columns.items()}
    # The words around an anaphor offer so many conditions that some fit by chance.
    least = CONTEXT_WEIGHT * max(weights.values(), default=0)
    return {name: c for name, c in columns.items() if name not in CONTEXT or weights[name] >= least}, weights


def gain_ratio(column: Sequence[str], labels: Sequence[bool]) -> float:
    """Information gain, over the feature's own entropy so that having many values is no merit (Quinlan)."""
    from sklearn.metrics import mutual_info_score

    counts = Counter(zip(column, labels, strict=True))
    table = np.array([[counts[value, False], counts[value, True]] for value in sorted(set(column))])
    shares = table.sum(1) / len(column)
    return float(mutual_info_score(None, None, contingency=table) / -(shares * np.log(shares)).sum())


def value_odds(column: Sequence[str], labels: Sequence[bool]) -> dict[str, float]:
    """The log-odds of a link given each value, drawn towards the prior where there are few instances."""
    seen, right = Counter(column), Counter(value for value, label in zip(column, labels, strict=True) if label)
    prior = (right.total() + 1) / (len(labels) + 2)
    shares = {value: (right[value] + 5 * prior) / (seen[value] + 5) for value in sorted({*seen, UNSEEN})}
    return {value: math.log(share / (1 - share)) for value, share in shares.items()}


def learn_memory(examples: Examples) -> tuple[Stored, Memory]:
    labels = [label for _, label in examples]
    columns, weights = select_features(examples)
    tables = {}
    for name, column in columns.items():
        odds = value_odds(column, labels)
        low, span = min(odds.values()), max(odds.values()) - min(odds.values()) or 1
        # Distances are sums of squares, so a feature's weight enters by its root.
        tables[name] = {value: (x - low) / span * math.sqrt(weights[name]) for value, x in odds.items()}
    step = math.sqrt(max(weights.values(), default=0)) / GRID or 1
    rounded = {name: {value: round(x / step) for value, x in table.items()} for name, table in tables.items()}
    positions = {name: table for name, table in rounded.items() if max(table.values()) >= GRID // 8}
    settings: Stored = {"k": K, "threshold": 0.5, "positions": positions}

    # As in TiMBL, equal instances are stored once, with their classes counted.
    located = Memory(settings, np.zeros(0), np.zeros(0)).locate([instance for instance, _ in examples])
    kept: dict[tuple[int, ...], list[int]] = {}
    for point, (_, label) in zip(map(tuple, located.astype(int).tolist()), examples, strict=True):
        if point in kept or len(kept) < POINTS:
            kept.setdefault(point, [0, 0])[label] += 1
    points, votes = np.array(list(kept), np.uint8), np.array(list(kept.values()), np.uint32)
    weighted = {name: round(weights[name], 4) for name in positions}
    return settings | {"gain_ratios": weighted, "points": points, "votes": votes}, Memory(settings, points, votes)


def learn_rules(examples: Examples) -> tuple[Stored, Ruleset]:
    """RIPPER sees a sample in which the classes are nearer to balance. Each rule is then counted on everything."""
    positive, negative = ([e for e in examples if e[1] is label] for label in (True, False))
    # Most links repeat a phrase exactly. With all of those, no rule would be learned for a surname or a synonym.
    exact, inexact = ([e for e in positive if e[0][EXACT] == value] for value in ("yes", "no"))
    sample = exact[: POSITIVES // 3] + inexact[: POSITIVES * 2 // 3] + negative[:NEGATIVES]
    induced = induce(sample) if positive and negative else [{}] * bool(positive)
    alone = [counted(conditions, examples)[0] for conditions in induced]
    rules = []
    for surest in sorted(alone, key=lambda rule: -Rule(rule).confidence):
        # A rule answers for what the surer ones leave, or a loose one would take credit for their instances.
        rule, rest = counted(surest["if"], examples)
        if rule["right"] >= FEWEST_RIGHT:
            rules.append(rule)
            examples = rest
    stored = {"threshold": 0.5, "rules": rules}
    return stored, Ruleset(stored)


def induce(sample: Examples) -> list[dict[str, str]]:
    import pandas
    from wittgenstein import RIPPER

    if not (columns := select_features(sample)[0]):
        return []
    learner = RIPPER(k=1, random_state=0, max_rule_conds=6)
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of an empty set of rules, which a small corpus may well give
        learner.fit(pandas.DataFrame(columns, dtype=object), [label for _, label in sample], pos_class=True)
    return [{c.feature: c.val for c in rule.conds if c.val != UNSEEN} for rule in learner.ruleset_.rules]


def counted(conditions: dict[str, str], examples: Examples) -> tuple[Stored, Examples]:
    """The rule with what it gets right and wrong, and the examples that it does not cover."""
    covers = Rule({"if": conditions, "right": 0, "wrong": 0}).covers
    rest: Examples = []
    counts = [0, 0]
    for example in examples:
        if covers(example[0]):
            counts[example[1]] += 1
        else:
            rest.append(example)
    return {"if": conditions, "right": counts[True], "wrong": counts[False]}, rest
