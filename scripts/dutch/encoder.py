"""The frozen middle layers of XLM-RoBERTa, which both networks of the teacher read."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import torch
from transformers import AutoModel, AutoTokenizer

from mlasie.lexical.trees import Labelled

ENCODER = "FacebookAI/xlm-roberta-base"
LAYERS = (5, 8)
WIDTH = 768 * len(LAYERS)
BATCH_WORDS = 800
LONGEST = 100
Vectors = list[torch.Tensor]


def forms(sentence: Labelled) -> list[str]:
    return [sentence.text[word.start : word.end] for word in sentence.words]


@cache
def encoder() -> tuple[Any, Any]:
    model = AutoModel.from_pretrained(ENCODER, dtype=torch.bfloat16, num_hidden_layers=max(LAYERS))
    return AutoTokenizer.from_pretrained(ENCODER), model


def encode(sentences: list[list[str]], kept: Path) -> Vectors:
    """One vector a word: the mean of its pieces, in each chosen layer."""
    if not kept.exists():
        tokenizer, model = encoder()
        vectors = [torch.empty(0)] * len(sentences)
        for batch in batches([len(sentence) for sentence in sentences]):
            words = [sentences[n] for n in batch]
            pieces = tokenizer(words, is_split_into_words=True, padding=True, truncation=True, return_tensors="pt")
            with torch.no_grad():
                layers = model(**pieces, output_hidden_states=True).hidden_states
            joined = torch.cat([layers[n] for n in LAYERS], dim=-1).float()
            for row, n in enumerate(batch):
                owners = torch.tensor([-1 if word is None else word for word in pieces.word_ids(row)])
                share = (owners == torch.arange(len(sentences[n]))[:, None]).float()
                vectors[n] = (share @ joined[row] / share.sum(1, keepdim=True).clamp(min=1)).bfloat16()
        torch.save(torch.cat(vectors), kept)
    states = torch.load(kept)
    states -= states[::10].float().mean(0).bfloat16()  # the mean says which language it is
    return list(states.split([len(sentence) for sentence in sentences]))


def batches(lengths: list[int], padded: bool = True) -> Iterator[list[int]]:
    batch: list[int] = []
    for n in sorted(range(len(lengths)), key=lengths.__getitem__):
        if batch and ((len(batch) + 1) * lengths[n] > BATCH_WORDS or (not padded and lengths[n] > lengths[batch[0]])):
            yield batch
            batch = []
        batch.append(n)
    yield batch
