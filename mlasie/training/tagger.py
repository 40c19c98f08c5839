"""Train a language's tagger: python -m mlasie.training.tagger RECIPE --data DIR --taught DIR

The recipe is the `recipe.yaml` beside the model, which is where the new model is written.
"""

import argparse
import gzip
import json
import random
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import torch
from rich.progress import track

from mlasie.knowledge.compile_yaml import read_yaml
from mlasie.lexical.cases import mend_tokens, simplify_by_case
from mlasie.lexical.features import features, word_key
from mlasie.lexical.morphology import Morphology
from mlasie.lexical.projection import Row
from mlasie.lexical.schemes import simplify
from mlasie.lexical.segmenter import Segmenter
from mlasie.lexical.tagger import FORMAT
from mlasie.lexical.trees import Labelled
from mlasie.training.endings import learn_endings
from mlasie.training.examples import NAME_TYPES, as_headline, project, split_by_sentence
from mlasie.training.export import export
from mlasie.training.network import Network
from mlasie.training.treebank import names_within, open_text, read_taught, read_treebank

Sentences = list[list[Row]]
Features = Callable[[str], tuple[str, ...]]
IGNORED = -100
BATCH_WORDS = 1200
LONGEST = 80
MOST_FEATURES = 56_000
HEADLINE_SHARE = 0.15  # of the short sentences


def read_source(
    source: dict[str, str], recipe: dict[str, Any], args: argparse.Namespace, segmenter: Segmenter
) -> Sentences:
    labelled: Iterator[Labelled]
    if "names" in source:
        with open_text(args.data / source["names"]) as file:
            documents = [(r["text"], names_within(r["names"], 0, len(r["text"]))) for r in map(json.loads, file)]
        labelled = (s for text, names in documents for s in split_by_sentence(text, names, segmenter))
    elif "taught" in source:
        labelled = read_taught(args.taught / source["taught"])
    else:
        labelled = read_treebank(args.data / source["treebank"])
    sentences = []
    for sentence in labelled:
        if "by_case" in recipe:
            mend_tokens(sentence)
            simplify_by_case(sentence, recipe["by_case"])
        else:
            simplify(sentence, source.get("scheme", "ud"), penn=recipe.get("features") == "penn")
        rows = project(sentence, segmenter, recipe.get("outside_names", ()))
        if 4 < len(rows) < 16 and sentence.words and random.random() < HEADLINE_SHARE:
            sentences.append(as_headline(rows, recipe.get("dropped_in_headlines", ())))
        sentences.append(rows)
    return [rows for rows in sentences if 0 < len(rows) <= LONGEST]


def usual_spellings(sentences: Sentences) -> list[str]:
    """Each word as it is most often written inside a sentence, commonest first."""
    counts = Counter(row.form for rows in sentences for row in rows[1:] if row.form[0].isalpha())
    usual: dict[str, str] = {}
    for form, count in counts.most_common():
        if count > 1:
            usual.setdefault(word_key(form), form)
    return list(usual.values())


def vocabularies(sentences: Sentences, features: Features) -> dict[str, Any]:
    rows = [row for sentence in sentences for row in sentence]
    counts: Counter[str] = Counter()
    for form, count in Counter(row.form for row in rows).items():
        counts.update(dict.fromkeys(features(form), count))
    # An ending or a shape must be common to be worth a row; a word need only recur.
    frequent = [f for f, count in counts.most_common() if count >= (2 if f.startswith("w ") else 12)]

    def values(field: str) -> list[str]:
        seen = Counter(getattr(row, field) for row in rows)
        return sorted(value for value, count in seen.items() if value is not None and count >= 10)

    return {
        "features": ["", *frequent[:MOST_FEATURES]],
        "tags": values("tag"),
        "morphology": values("morphology"),
        "labels": values("label"),
        "name_types": [kind for kind in NAME_TYPES if kind],
    }


def encode(sentences: Sentences, vocabulary: dict[str, Any], features: Features) -> dict[int, torch.Tensor]:
    """By length: each word's feature rows, then its tag, features, name, head and label."""
    names = ["O", *(f"{edge}-{kind}" for edge in "BI" for kind in vocabulary["name_types"])]
    lists = [*(vocabulary[key] for key in ("features", "tags", "morphology", "labels")), names]
    feature, tag, bundle, label, name = ({value: n for n, value in enumerate(values)} for values in lists)
    forms = {row.form for rows in sentences for row in rows}
    feature_rows = {form: [feature.get(f, 0) for f in features(form)] for form in forms}

    def numbers(row: Row) -> list[int]:
        head = IGNORED if row.head is None else row.head
        answers = (tag.get(row.tag), bundle.get(row.morphology), name.get(row.name), head, label.get(row.label))
        return feature_rows[row.form] + [IGNORED if answer is None else answer for answer in answers]

    by_length = defaultdict(list)
    for rows in sentences:
        by_length[len(rows)].append([numbers(row) for row in rows])
    return {length: torch.tensor(group) for length, group in by_length.items()}


def epoch(sources: Sequence[tuple[dict[int, torch.Tensor], float]]) -> list[torch.Tensor]:
    """Shuffled batches of one length each, in which a source appears as often as its weight says."""
    batches: list[torch.Tensor] = []
    for length in range(1, LONGEST + 1):
        parts = []
        for by_length, weight in sources:
            if (group := by_length.get(length)) is not None:
                parts.append(group.repeat_interleave((weight + torch.rand(len(group))).long(), 0))
        if parts and len(pool := torch.cat(parts)):
            batches += pool[torch.randperm(len(pool))].tensor_split(-(-len(pool) * length // BATCH_WORDS))
    random.shuffle(batches)
    return batches


def loss_of(network: Network, batch: torch.Tensor, forget: torch.Tensor) -> torch.Tensor:
    rows, answers = batch[..., :-5].clone(), batch[..., -5:].unbind(-1)
    # Rare words and names are often hidden, since most names in a new story are unknown words.
    chance = forget[rows[..., 0]] + 0.15 * (answers[2] > 0)
    rows[..., :2] *= (torch.rand(chance.shape) > chance)[..., None]
    with torch.autocast("cpu", dtype=torch.bfloat16):
        scores = network(rows, answers[3].clamp(min=0))
    losses = (
        weight * torch.nn.functional.cross_entropy(score.float().flatten(0, 1), answer.flatten(), reduction="sum")
        for score, answer, weight in zip(scores, answers, (1, 0.5, 1.5, 1, 1), strict=True)
    )
    return sum(losses, torch.tensor(0.0)) / BATCH_WORDS


def fit(network: Network, encoded: list[dict[int, torch.Tensor]], recipe: dict[str, Any]) -> None:
    epochs = int(recipe["epochs"])
    all_words = torch.cat([group[..., 0].flatten() for source in encoded for group in source.values()])
    forget = 0.04 + 0.6 / (1 + torch.bincount(all_words, minlength=network.embedding.num_embeddings))
    dense = [p for name, p in network.named_parameters() if not name.startswith("embedding")]
    optimisers = [
        torch.optim.AdamW(dense, betas=(0.9, 0.98), weight_decay=0.03, fused=True),
        torch.optim.SparseAdam(list(network.embedding.parameters()), betas=(0.9, 0.98)),
    ]
    for number in track(range(epochs), "training"):
        # The last passes lean on the treebanks, whose conventions are the ones to keep.
        key = "last_weight" if number >= 0.8 * epochs else "weight"
        weights = [float(source.get(key, source.get("weight", 1))) for source in recipe["sources"]]
        batches = epoch(list(zip(encoded, weights, strict=True)))
        total = 0.0
        for step, batch in enumerate(batches):
            progress = (number + step / len(batches)) / epochs
            loss = loss_of(network, batch, forget)
            loss.backward()
            torch.nn.utils.clip_grad_norm_(dense, 2.0)
            for optimiser, peak in zip(optimisers, (3e-3, 6e-3), strict=True):
                optimiser.param_groups[0]["lr"] = peak * min(progress / 0.02 + 0.01, 1, (1 - progress) / 0.7)
                optimiser.step()
                optimiser.zero_grad()
            total += loss.item()
        print(f"epoch {number + 1}: loss {total / len(batches):.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("recipe", type=Path)
    parser.add_argument("--data", type=Path, required=True, help="the folder of treebanks and name corpora")
    parser.add_argument("--taught", type=Path, required=True, help="the folder that scripts/teach.py wrote to")
    args = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    folder, recipe = args.recipe.parent, read_yaml(args.recipe)
    text = read_yaml(folder.parent / "text.yaml")
    segmenter = Segmenter(text["segmentation"])
    seen = cache(Morphology(text["morphology"]).features) if "morphology" in text else features
    sources = [read_source(source, recipe, args, segmenter) for source in recipe["sources"]]
    everything = [rows for sentences in sources for rows in sentences]
    vocabulary = vocabularies(everything, seen)
    sizes = [len(vocabulary[key]) for key in ("features", "tags", "morphology")]
    network = Network(*sizes, 1 + 2 * len(vocabulary["name_types"]), len(vocabulary["labels"]))  # type: ignore[call-arg]

    def rows_of(kind: str) -> Iterator[Row]:
        chosen = (s for s, source in zip(sources, recipe["sources"], strict=True) if kind in source)
        return (row for sentences in chosen for rows in sentences for row in rows)

    settings = vocabulary | {
        "format": FORMAT,
        "morphology": [dict(pair.split("=") for pair in b.split("|") if pair) for b in vocabulary["morphology"]],
        "spellings": usual_spellings(everything),
        "endings": learn_endings(rows_of("treebank"), rows_of("taught")),
    }
    fit(network, [encode(sentences, vocabulary, seen) for sentences in sources], recipe)
    torch.save(network.state_dict(), args.taught / f"{folder.parent.name}.pt")  # to export again without training
    export(network.eval(), folder / "tagger.onnx")
    (folder / "tagger.json.gz").write_bytes(gzip.compress(json.dumps(settings, ensure_ascii=False).encode(), mtime=0))


if __name__ == "__main__":
    main()
