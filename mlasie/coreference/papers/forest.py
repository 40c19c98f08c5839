"""An@phora's random forest (section 3.2), and its combination with the rules (section 4.4)."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlasie.coreference.entities import Chains
from mlasie.coreference.mentions import Mention
from mlasie.coreference.papers.policy import is_relative
from mlasie.coreference.papers.storage import Stored, load_model
from mlasie.coreference.papers.window import WindowResolver, case_of
from mlasie.knowledge.folders import Folders
from mlasie.lexical.lexicon import Lexicon
from mlasie.parsing.qlf import Sentence

Row = tuple[int | str | None, ...]
FEATURES = (
    "length in characters",
    "length in words",
    "distance in characters",
    "distance in words",
    "distance in groups",
    "number of the candidate",
    "number of the pronoun",
    "numbers agree",
    "case of the candidate",
    "case of the pronoun",
    "cases agree",
    "proper name",
    "occurrences in the text",
    "type of the pronoun",
    "pronoun",
)
THRESHOLD = 0.3
GROUPS = 25  # noun phrases before a pronoun that are its candidates
BATCH = 2048


class Forest:
    """All the trees' nodes in one set of arrays. An inner node's left child is the next node; a leaf's right is 0."""

    def __init__(self, stored: Stored) -> None:
        self.codes: list[dict[str, int]] = stored["codes"]
        self.roots, self.feature, self.split, right = (
            stored[name].astype(np.int64) for name in ("roots", "feature", "split", "right")
        )
        self.is_leaf, self.right = right == 0, np.arange(len(right)) + right
        self.probability = stored["probability"] / 255
        sizes = {len(array) for array in (self.feature, self.split, right, self.probability)}
        # Children lie further on than their parents, so every walk ends.
        inside = right.min() >= 0 and max(self.right.max(), self.roots.max()) < len(right)
        if len(sizes) > 1 or not inside or not self.feature.max() < len(self.codes) == len(FEATURES):
            raise ValueError("its trees are broken")

    def __call__(self, rows: Sequence[Row]) -> list[float]:
        table = encode(rows, self.codes)
        return [p for n in range(0, len(table), BATCH) for p in self.vote(table[n : n + BATCH]).tolist()]

    def vote(self, table: NDArray[np.int64]) -> NDArray[np.float64]:
        nodes = np.tile(self.roots, len(table))
        walking = np.arange(len(nodes))
        while len(walking := walking[~self.is_leaf[nodes[walking]]]):
            at = nodes[walking]
            left = table[walking // len(self.roots), self.feature[at]] <= self.split[at]
            nodes[walking] = np.where(left, at + 1, self.right[at])
        return self.probability[nodes].reshape(len(table), -1).mean(1)


def encode(rows: Sequence[Row], codes: Sequence[dict[str, int]]) -> NDArray[np.int64]:
    """A number is itself, and a category has its code in the model, or else 0."""
    table = [[v if isinstance(v, int) else c.get(v or "", 0) for v, c in zip(row, codes, strict=True)] for row in rows]
    return np.array(table, np.int64).reshape(len(rows), len(codes))


class PronounPairs(WindowResolver):
    """What the forest judges, in training and in use."""

    def scopes(self) -> Iterator[tuple[Mention, list[Mention]]]:
        """Gender is not among the features, so the constraints choose the candidates."""
        for pronoun in filter(self.is_open_pronoun, self.shown):
            groups = islice(self.preceding(pronoun), GROUPS)
            bound = pronoun.pronoun_type == "reflexive"
            yield pronoun, [m for m in groups if (bound or not m.person) and self.may_pair(pronoun, m)]

    @cached_property
    def occurrences(self) -> Counter[str]:
        return Counter(mention.key for mention in self.shown)

    def instance(self, pronoun: Mention, other: Mention) -> Row:
        cases = case_of(other), case_of(pronoun)
        return (
            other.end - other.start,
            self.words.count(other.start, other.end),
            max(0, pronoun.start - other.end),
            self.words.count(other.end, pronoun.start),
            pronoun.order - other.order,
            other.number,
            pronoun.number,
            other.number == pronoun.number,
            *cases,
            cases[0] == cases[1],
            other.kind == "name",
            self.occurrences[other.key],
            "relative" if is_relative(pronoun) else pronoun.pronoun_type,
            pronoun.key,
        )


class ForestResolver(PronounPairs):
    def __init__(self, chains: Chains, sentences: Sequence[Sentence], size: int, comma: bool, forest: Forest) -> None:
        super().__init__(chains, sentences, size, comma)
        scopes = list(self.scopes())
        judged = iter(forest([self.instance(pronoun, other) for pronoun, others in scopes for other in others]))
        self.scored = {pronoun: [(m, next(judged), "random forest") for m in others] for pronoun, others in scopes}

    @classmethod
    def knowledge(cls, lexicon: Lexicon, folders: Folders) -> tuple[Any, ...]:
        return *super().knowledge(lexicon, folders), load_model("forest", lexicon.lang, folders, Forest)

    def resolve(self, pronoun: Mention) -> bool:
        return self.select(pronoun, self.scored.get(pronoun, ()), THRESHOLD)


class HybridResolver(ForestResolver):
    def resolve(self, pronoun: Mention) -> bool:
        """The forest is the more precise, so the rules take only what it leaves."""
        return super().resolve(pronoun) or WindowResolver.resolve(self, pronoun)
