"""Running a language's model: tags, features, names and head-dependent scores in one pass."""

import gzip
import json
import struct
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from mlasie.knowledge.models import check_format, session
from mlasie.lexical.casing import Caser
from mlasie.lexical.features import FEATURE_COUNT, features
from mlasie.lexical.lemmas import lemma
from mlasie.lexical.morphology import Morphology
from mlasie.lexical.normalise import REMEMBERED
from mlasie.lexical.numbering import Numbering
from mlasie.lexical.tokens import ArcScores, NameGuess, Tag, TaggedSentence

FORMAT = 1
ROWS = struct.Struct(f"={FEATURE_COUNT}i")  # a word's rows of the embedding, as numpy can take them whole
TAG_BEAM = 4.0  # tags further than this below a word's best are never tried
BATCH_CELLS = 1500  # sentences times the longest one's words


class Tagger:
    def __init__(self, folder: Path, morphology: Morphology | None = None) -> None:
        """A morphological dictionary says what the model sees of a word, and gives the lemmas."""
        self.morphology, seen = morphology, morphology.features if morphology else features
        settings = json.loads(gzip.decompress((folder / "tagger.json.gz").read_bytes()))
        check_format(folder, settings, FORMAT)
        self.session = session(folder / "tagger.onnx")
        self.caser = Caser(settings["spellings"])
        self.tags = [Tag.of(name) for name in settings["tags"]]
        self.bundles: list[dict[str, str]] = settings["morphology"]
        self.labels: list[str] = settings["labels"]
        self.name_types: list[str] = settings["name_types"]
        row_of = Numbering(settings["features"], unknown=0)
        endings = settings["endings"]
        self.rows = lru_cache(REMEMBERED)(lambda form: ROWS.pack(*map(row_of, seen(form))))
        self.lemma = lru_cache(REMEMBERED)(lambda form, pos: lemma(form.lower(), pos, endings))

    def __call__(self, sentences: list[TaggedSentence]) -> None:
        """Score one document's sentences. Batches never mix documents: float sums depend on their shape."""
        for batch in batches(sentences):
            self.score(batch)

    def score(self, batch: list[TaggedSentence]) -> None:
        lengths = np.array([len(sentence.words) for sentence in batch], np.int32)
        words = [word for sentence in batch for word in sentence.words]
        real = np.arange(lengths.max()) < lengths[:, None]
        rows = np.zeros((*real.shape, FEATURE_COUNT), np.int32)
        packed = b"".join([self.rows(word.form) for word in words])
        rows[real] = np.frombuffer(packed, np.int32).reshape(-1, FEATURE_COUNT)
        tags, bundles, names, heads, arcs, states = self.session.run(
            None, {"rows": rows, "lengths": lengths, "real": real}
        )
        best = tags.argmax(1)
        for word, tag, bundle in zip(words, best.tolist(), bundles.tolist(), strict=True):
            word.tag = self.tags[tag]
            word.features = self.bundles[bundle]
            if not self.morphology:
                word.lemma = self.lemma(word.form, word.tag.pos)

        costs = np.negative(arcs, out=arcs)
        ranks, labels = divmod(costs.reshape(len(words), -1).argmin(1), len(self.labels))
        best_heads = heads[np.arange(len(words)), ranks].tolist()
        best_arcs = list(zip(best_heads, map(self.labels.__getitem__, labels.tolist()), strict=True))
        bounds = [0, *lengths.cumsum().tolist()]
        for sentence, (start, end) in zip(batch, pairwise(bounds), strict=True):
            sentence.arcs = ArcScores(best_arcs[start:end], heads[start:end], costs[start:end], self.labels)
            sentence.states = states[start:end]
        owners, places = (axis.tolist() for axis in real.nonzero())
        tags[np.arange(len(words)), best] = -np.inf
        for n, tag, cost in entries(-tags, TAG_BEAM):
            batch[owners[n]].other_tags.setdefault(places[n], []).append((self.tags[tag], cost))
        for start, end, types in self.guesses(names, places):
            batch[owners[start]].guesses.append(NameGuess(places[start], places[start] + end - start, types))

    def guesses(self, scores: NDArray[np.float32], places: list[int]) -> Iterator[tuple[int, int, dict[str, float]]]:
        """Names, from probabilities whose columns are: outside, each type's first word, each type's later words."""
        count = len(self.name_types)
        first, later = scores[:, 1 : 1 + count], scores[:, 1 + count :]
        opens = (first.sum(1) > later.sum(1)).tolist()
        inside = (scores[:, 0] < 0.5).nonzero()[0].tolist()
        types = first + later
        start = 0
        for at, n in enumerate(inside):
            if at == 0 or inside[at - 1] != n - 1 or opens[n] or places[n] == 0:
                start = n
            last = at + 1 == len(inside) or inside[at + 1] != n + 1 or opens[n + 1] or places[n + 1] == 0
            if last:
                means = (types[start : n + 1].sum(0) / (n + 1 - start)).tolist()
                yield start, n + 1, dict(zip(self.name_types, means, strict=True))


def entries(costs: NDArray[np.float32], beam: float) -> Iterator[tuple[int, int, float]]:
    rows, columns = found = (costs < beam).nonzero()
    return zip(rows.tolist(), columns.tolist(), costs[found].tolist(), strict=True)


def batches(sentences: list[TaggedSentence]) -> Iterator[list[TaggedSentence]]:
    """Sentences of like length, so that little is spent on padding."""
    batch: list[TaggedSentence] = []
    for sentence in sorted((s for s in sentences if s.words), key=lambda s: -len(s.words)):
        width = len(batch[0].words) if batch else 0
        if width * (len(batch) + 1) > BATCH_CELLS or (len(batch) > 3 and 2 * len(sentence.words) < width):
            yield batch
            batch = []
        batch.append(sentence)
    if batch:
        yield batch
