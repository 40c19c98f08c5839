"""Training the coreference ranker: first the pair network, then the entity scorer on its held-out mistakes."""

import random
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from mlasie.coreference.ranker import Floats, Ranker, encode, entity_scores, pair_scores
from mlasie.training.links import Choice, Example

HIDDEN, PAIR, SECOND, ENTITY = 128, 48, 32, 24
LEAST_COUNT = 6  # texts in which a mention feature must occur
FOLDS = 2
STEP_MENTIONS = 300
NEVER = -1e4
Weights = dict[str, Tensor]


class Batch(NamedTuple):
    features: Tensor
    states: Tensor
    places: Tensor  # of each pair: its row among the judged mentions, and its column
    rows: Tensor
    others: Tensor
    flags: Tensor
    right: Tensor
    judged: Tensor


def batches_of(example: Example, ranker: Ranker) -> Iterator[Batch]:
    problem, features = example.problem, ranker.rows(example.problem)
    for rows, columns, others, flags in problem.pairs(ranker.pair_names):
        kept = example.valid[rows, columns]
        if kept.any():
            used, inverse = np.unique(np.concatenate([rows[kept], others[kept]]), return_inverse=True)
            judged, places = np.unique(rows[kept], return_inverse=True)
            arrays = (features[used], problem.states[used], np.stack([places, columns[kept]]), *np.split(inverse, 2))
            more = (flags[kept], example.right[judged], np.searchsorted(used, judged))
            yield Batch(*map(torch.from_numpy, (*arrays, *more)))


def initial(shapes: Mapping[str, tuple[int, ...]], start: Mapping[str, Floats]) -> Weights:
    """Random weights, or those of a model to go on from. Its table of features may have grown."""
    weights = {}
    for name, shape in shapes.items():
        scale = 0.0 if name.endswith("bias") else 0.02 if name == "features" else 0.7 * shape[0] ** -0.5
        weights[name] = torch.randn(shape) * scale
        if name in start:
            weights[name][: len(start[name])] = torch.from_numpy(start[name])
    return {name: tensor.requires_grad_() for name, tensor in weights.items()}


def marginal_loss(scores: Tensor, new: Tensor, right: Tensor) -> Tensor:
    """Any right candidate will do, and "new" is right when none is (Durrett and Klein 2013)."""
    everything = torch.cat([scores, new], 1)
    wanted = torch.cat([right, ~right.any(1, keepdim=True)], 1)
    return (everything.logsumexp(1) - everything.masked_fill(~wanted, NEVER).logsumexp(1)).sum()


def pair_loss(weights: Weights, batch: Batch) -> Tensor:
    features = batch.features * (torch.rand(batch.features.shape) > 0.15)
    encoded = encode(weights, features, batch.states, lambda x: torch.nn.functional.dropout(x, 0.3))
    scores = torch.full(batch.right.shape, NEVER)
    scores[tuple(batch.places)] = pair_scores(weights, encoded, batch.rows, batch.others, batch.flags.float())
    return marginal_loss(scores, encoded[batch.judged, -1:], batch.right)


def fit_pairs(batches: list[Batch], ranker: Ranker, epochs: int, advance: Callable[[], None]) -> dict[str, Floats]:
    shapes = {
        "features": (len(ranker.features), HIDDEN),
        "states": (batches[0].states.shape[1], HIDDEN),
        "bias": (HIDDEN,),
        "roles": (HIDDEN, 4 * PAIR + 1),
        "roles_bias": (4 * PAIR + 1,),
        "flags": (len(ranker.pair_names), PAIR),
        "second": (PAIR, SECOND),
        "second_bias": (SECOND,),
        "last": (SECOND,),
    }
    weights = initial(shapes, ranker.weights)
    # The features of a pair are few and sound, so they learn faster than what could memorise a text.
    fast = [weights.pop("flags")]
    optimiser = torch.optim.AdamW([{"params": list(weights.values())}, {"params": fast}], weight_decay=0.1, fused=True)
    weights["flags"] = fast[0]
    peak = 5e-4 if "states" in ranker.weights else 2e-3  # a model of this very language needs only a nudge
    for epoch in range(epochs):
        random.shuffle(batches)
        seen = 0
        for number, batch in enumerate(batches, 1):
            (pair_loss(weights, batch) / STEP_MENTIONS).backward()
            seen += len(batch.judged)
            if seen >= STEP_MENTIONS * 0.6 or number == len(batches):
                done = (epoch + (number - 1) / len(batches)) / epochs
                for group, factor in zip(optimiser.param_groups, (1, 4), strict=True):
                    group["lr"] = factor * peak * min(0.1 + done * 20, 1 - done)
                torch.nn.utils.clip_grad_norm_(weights.values(), 1.0)
                optimiser.step()
                optimiser.zero_grad()
                seen = 0
        advance()
    return {name: tensor.detach().numpy() for name, tensor in weights.items()}


def fit_entities(choices: Sequence[Choice], start: Mapping[str, Floats]) -> dict[str, Floats]:
    pad = torch.nn.utils.rnn.pad_sequence
    features = pad([torch.tensor(rows) for rows, _ in choices], True)
    right = pad([torch.tensor(marks) for _, marks in choices], True)
    absent = pad([torch.zeros(len(marks)) for _, marks in choices], True, NEVER)
    shapes = {"entity": (features.shape[2], ENTITY), "entity_bias": (ENTITY,), "entity_last": (ENTITY,)}
    weights = initial(shapes, start)
    optimiser = torch.optim.AdamW(weights.values(), weight_decay=0.1)
    steps = min(1500, len(choices) // 8)
    for step in range(steps):
        optimiser.param_groups[0]["lr"] = (2e-3 if start else 1e-2) * (1 - step / steps)
        rows = torch.randint(len(choices), (256,))
        scores = entity_scores(weights, features[rows]) + absent[rows]
        optimiser.zero_grad()
        marginal_loss(scores, torch.zeros(len(rows), 1), right[rows]).backward()
        optimiser.step()
    return {name: tensor.detach().numpy() for name, tensor in weights.items()}


def train(examples: Sequence[Example], start: Ranker | None, epochs: int, advance: Callable[[], None]) -> Ranker:
    """`advance` is called after each of the `(FOLDS + 1) * epochs` passes. The result depends on the input alone."""
    random.seed(0)
    torch.manual_seed(0)
    counts = Counter(f for e in examples for f in dict.fromkeys(f for row in e.problem.features for f in row))
    frequent = (feature for feature, count in counts.items() if count >= min(LEAST_COUNT, len(examples)))
    known = dict.fromkeys([*(start.features if start else [""]), *frequent])
    ranker = Ranker(
        start.weights if start else {}, {f: n for n, f in enumerate(known)}, start.pair_names if start else []
    )
    batches = [list(batches_of(example, ranker)) for example in examples]

    # The entity scorer must see the pair network's scores on texts that it has not learned by heart.
    choices: list[Choice] = []
    for fold in range(FOLDS):
        others = [batch for n, own in enumerate(batches) if n % FOLDS != fold for batch in own]
        if others:
            half = Ranker(fit_pairs(others, ranker, epochs, advance), ranker.features, ranker.pair_names)
            choices += [choice for e in examples[fold::FOLDS] for choice in e.choices(half.odds(e.problem))]
    weights = ranker.weights | fit_pairs([batch for own in batches for batch in own], ranker, epochs, advance)
    return Ranker(
        weights | (fit_entities(choices, ranker.weights) if choices else {}), ranker.features, ranker.pair_names
    )
