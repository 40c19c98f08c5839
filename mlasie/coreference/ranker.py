"""The learned similarity: a network scores mention pairs, and a smaller one turns those into a score for an entity.

The two functions use only what numpy arrays and torch tensors share, so training runs this same code.
"""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, repeat
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from mlasie.coreference.candidates import Rows, candidates
from mlasie.coreference.features import encoder_states, kind_of, mention_features
from mlasie.coreference.mentions import Mention
from mlasie.coreference.pairs import pair_features
from mlasie.coreference.traits import Table
from mlasie.errors import KnowledgeError
from mlasie.knowledge.models import check_format
from mlasie.parsing.qlf import Sentence

FORMAT = 1
CHUNK = 256  # mentions scored at once, so that memory does not grow with the text
Array = Any
Floats = NDArray[np.float32]


class Pairs(NamedTuple):
    """The pairs to score for a run of mentions."""

    rows: Rows
    columns: Rows  # which of the mention's candidates
    others: Rows
    flags: NDArray[np.bool_]


class Problem:
    """One text's mentions, with their candidates and features. Those that rules have settled are not `open`."""

    def __init__(self, mentions: Sequence[Mention], is_open: Sequence[bool], sentences: Sequence[Sentence]) -> None:
        kinds = [kind_of(mention) for mention in mentions]
        self.mentions = mentions
        self.features = mention_features(mentions, kinds, sentences)
        self.states = encoder_states(mentions, sentences)
        self.table = Table(mentions, kinds)
        self.candidates = candidates(mentions, kinds)
        entity = self.table.column("entity")
        self.valid = (self.candidates >= 0) & (entity[self.candidates] != entity[:, None]) & np.array(is_open)[:, None]

    def pairs(self, names: list[str]) -> Iterator[Pairs]:
        """A model names its features, so it outlives the addition of others. An empty list is filled with them all."""
        for start in range(0, len(self.mentions), CHUNK):
            rows = self.valid[start : start + CHUNK].any(1).nonzero()[0] + start
            others, valid = self.candidates[rows], self.valid[rows]
            found = pair_features(self.table, rows, others)
            names += [] if names else found
            places, columns = valid.nonzero()
            flags = np.array([found[name] for name in names]).reshape(len(names), -1).compress(valid.ravel(), 1)
            yield Pairs(rows[places], columns, others[valid], flags.T)


def encode(
    weights: Mapping[str, Array], rows: Array, states: Array, drop: Callable[[Array], Array] = lambda x: x
) -> Array:
    """Each mention as an anaphor and as an antecedent (a sum and a product term for each), and its score as new."""
    hidden = drop((weights["features"][rows].sum(1) + drop(states) @ weights["states"] + weights["bias"]).clip(min=0))
    return hidden @ weights["roles"] + weights["roles_bias"]


def pair_scores(weights: Mapping[str, Array], encoded: Array, rows: Array, others: Array, flags: Array) -> Array:
    width = weights["flags"].shape[1]
    own, other, own_factor, other_factor = (encoded[:, n * width : (n + 1) * width] for n in (0, 2, 1, 3))
    hidden = flags @ weights["flags"]
    hidden += own[rows]
    hidden += other[others]
    hidden += own_factor[rows] * other_factor[others]
    return (hidden.clip(min=0) @ weights["second"] + weights["second_bias"]).clip(min=0) @ weights["last"]


def entity_scores(weights: Mapping[str, Array], features: Array) -> Array:
    """Log-odds against starting a new entity. The first feature is the pairs' own, which this corrects."""
    return (
        features[..., 0] + (features @ weights["entity"] + weights["entity_bias"]).clip(min=0) @ weights["entity_last"]
    )


@dataclass
class Ranker:
    weights: dict[str, Floats]
    features: dict[str, int]  # each mention feature's row; row 0 is for unknown ones
    pair_names: list[str]

    @classmethod
    def load(cls, path: Path) -> "Ranker":
        try:
            with np.load(path, allow_pickle=False) as file:
                settings = json.loads(file["settings"].tobytes())
                check_format(path, settings, FORMAT)
                weights = {name: file[name].astype(np.float32) for name in file.files if name != "settings"}
        except (OSError, ValueError, KeyError, EOFError) as error:
            raise KnowledgeError(f"{path}: this is not a ranker that `mlasie train` wrote ({error})") from None
        return cls(weights, {name: row for row, name in enumerate(settings["features"])}, settings["pairs"])

    def save(self, path: Path) -> None:
        settings = json.dumps({"format": FORMAT, "features": list(self.features), "pairs": self.pair_names})
        arrays: dict[str, Any] = {name: array.astype(np.float16) for name, array in self.weights.items()}
        np.savez_compressed(path, settings=np.frombuffer(settings.encode(), np.uint8), **arrays)

    def rows(self, problem: Problem) -> Rows:
        rows = map(self.features.get, chain.from_iterable(problem.features), repeat(0))
        return np.fromiter(rows, np.int64).reshape(len(problem.features), -1)

    def odds(self, problem: Problem) -> Floats:
        """For each mention and candidate, the log-odds of that link against none."""
        features = self.rows(problem)
        chunks = [slice(start, start + CHUNK) for start in range(0, len(features), CHUNK)]
        encoded = np.concatenate([encode(self.weights, features[chunk], problem.states[chunk]) for chunk in chunks])
        scores = np.full(problem.candidates.shape, -np.inf, np.float32)
        for rows, columns, others, flags in problem.pairs(self.pair_names):
            scores[rows, columns] = pair_scores(self.weights, encoded, rows, others, flags.astype(np.float32))
        return scores - encoded[:, -1:]
