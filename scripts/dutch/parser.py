"""The teacher's parser."""

import json
import random
from pathlib import Path

import torch
from teach import NameTagger

from dutch.encoder import BATCH_WORDS, WIDTH, Vectors, batches, encode, forms
from mlasie.lexical.trees import Labelled, Word
from mlasie.training.network import HIDDEN, Network
from mlasie.training.treebank import read_treebank

TREEBANKS = ("nl-alpino", "nl-lassysmall")
HEAD_VOTE = 1.5  # what spaCy's choice adds to an arc's score


def treebanks(data: Path, kept: Path) -> tuple[dict[str, list[Labelled]], Vectors]:
    """The sentences of each, and the vectors of them all."""
    files = {name: list(read_treebank(data / f"treebank/{name}.train.conllu.gz")) for name in TREEBANKS}
    return files, [v for name, sentences in files.items() for v in encode(list(map(forms, sentences)), kept / name)]


def analysis(word: Word) -> str:
    return json.dumps([word.pos, word.xpos, word.features], sort_keys=True)


class Parser(Network):
    """The tagger's own network, with the encoder's vectors in place of its embedding."""

    def __init__(self, sentences: list[Labelled]) -> None:
        analyses = sorted({analysis(word) for sentence in sentences for word in sentence.words})
        labels = sorted({word.label for sentence in sentences for word in sentence.words})
        super().__init__(2, len(analyses), 1, 1, len(labels))
        self.analyses, self.labels = analyses, labels
        self.add_module("embedding", NameTagger(WIDTH, labels).narrow[::2])
        self.lstms = torch.nn.ModuleList(
            torch.nn.LSTM(2 * HIDDEN, HIDDEN, bidirectional=True, batch_first=True) for _ in range(2)
        )

    def scores(self, vectors: torch.Tensor, heads: torch.Tensor) -> list[torch.Tensor]:
        with torch.autocast("cpu", dtype=torch.bfloat16):
            tags, _, _, arcs, labels = self(vectors.float(), heads)
        return [tags.float(), arcs.float(), labels.float()]

    def learn(self, sentences: list[Labelled], vectors: Vectors, epochs: int = 7) -> None:
        tag, label = ({value: n for n, value in enumerate(values)} for values in (self.analyses, self.labels))
        answers = [
            torch.tensor([[tag[analysis(w)], s.words.index(w.head or w), label[w.label]] for w in s.words])
            for s in sentences
        ]
        groups = list(batches([len(answer) for answer in answers], padded=False))
        optimiser = torch.optim.AdamW(self.parameters(), betas=(0.9, 0.98), weight_decay=0.05, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 3e-3, epochs * len(groups), pct_start=0.1)
        for _ in range(epochs):
            random.shuffle(groups)
            for group in groups:
                wanted = torch.stack([answers[n] for n in group]).unbind(-1)
                scores = self.scores(torch.stack([vectors[n] for n in group]), wanted[1])
                losses = [
                    torch.nn.functional.cross_entropy(score.flatten(0, 1), answer.flatten(), reduction="sum")
                    for score, answer in zip(scores, wanted, strict=True)
                ]
                optimiser.zero_grad()
                (torch.stack(losses).sum() / BATCH_WORDS).backward()
                torch.nn.utils.clip_grad_norm_(self.parameters(), 2.0)
                optimiser.step()
                schedule.step()

    def reparse(self, sentences: list[Labelled], vectors: Vectors) -> None:
        for group in batches([len(sentence.words) for sentence in sentences], padded=False):
            batch = torch.stack([vectors[n] for n in group])
            rows = [sentences[n].words for n in group]
            old = torch.tensor([[words.index(word.head or word) for word in words] for words in rows])
            arcs = self.scores(batch, old)[1]
            heads = (arcs + HEAD_VOTE * torch.nn.functional.one_hot(old, old.shape[1])).argmax(-1)
            tags, _, labels = (score.argmax(-1).tolist() for score in self.scores(batch, heads))
            for words, *answers in zip(rows, tags, heads.tolist(), labels, strict=True):
                for word, tag, head, label in zip(words, *answers, strict=True):
                    pos, word.xpos, word.features = json.loads(self.analyses[tag])
                    word.pos, word.lemma = pos, word.lemma if pos == word.pos else ""
                    word.head = None if words[head] is word else words[head]
                    word.label = self.labels[label] if word.head else "root"
