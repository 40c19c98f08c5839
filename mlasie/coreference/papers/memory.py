"""Memory-based learning, as TiMBL does it: the stored instances that are nearest to a new one vote on its class."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mlasie.coreference.papers.instances import FEATURES, Instance
from mlasie.coreference.papers.pairwise import KINDS, PairwiseResolver
from mlasie.coreference.papers.storage import Stored, load_model
from mlasie.knowledge.folders import Folders
from mlasie.lexical.lexicon import Lexicon

UNSEEN = ""
BATCH = 128


class Memory:
    """Each value of a feature has a position, so that values which predict the same class lie close (MVDM).

    The positions are scaled by the feature's weight, and are whole numbers, so distances and their ties are exact.
    """

    def __init__(self, settings: Mapping[str, Any], points: NDArray[Any], votes: NDArray[Any]) -> None:
        self.positions = [(FEATURES.index(name), table, table[UNSEEN]) for name, table in settings["positions"].items()]
        self.k, self.threshold = int(settings["k"]), float(settings["threshold"])
        self.points = points.astype(np.float32).reshape(len(votes), len(self.positions))
        self.votes = votes.astype(np.float32).reshape(len(votes), 2)  # negative and positive instances at each point
        self.half_norms = (self.points**2).sum(1) / 2

    def locate(self, instances: Sequence[Instance]) -> NDArray[np.float32]:
        rows = [[table.get(instance[n], unseen) for n, table, unseen in self.positions] for instance in instances]
        return np.array(rows, np.float32).reshape(len(instances), len(self.positions))

    def __call__(self, instances: Sequence[Instance]) -> list[tuple[float, str]]:
        if not instances or not len(self.points):
            return [(0.0, "")] * len(instances)
        queries, places = np.unique(self.locate(instances), axis=0, return_inverse=True)
        votes = np.concatenate([self.vote(queries[n : n + BATCH]) for n in range(0, len(queries), BATCH)])
        verdicts = [(yes / (no + yes), f"{yes} of the {no + yes} nearest instances") for no, yes in votes.tolist()]
        return [verdicts[place] for place in places.ravel().tolist()]

    def vote(self, queries: NDArray[np.float32]) -> NDArray[np.int64]:
        """The k nearest points vote, and so do all that are as near as the last of them."""
        distances = self.half_norms - queries @ self.points.T  # less a term that is the same for all points
        last = min(self.k, len(self.points)) - 1
        near = distances <= np.partition(distances, last, axis=1)[:, last, None]
        return (near.astype(np.float32) @ self.votes).astype(np.int64)


def memories(stored: Stored) -> dict[str, Memory]:
    return {kind: Memory(stored[kind], stored[f"{kind}_points"], stored[f"{kind}_votes"]) for kind in KINDS}


class MemoryResolver(PairwiseResolver):
    @classmethod
    def knowledge(cls, lexicon: Lexicon, folders: Folders) -> tuple[dict[str, Memory]]:
        return (load_model("memory", lexicon.lang, folders, memories),)
