"""The tagger: a residual BiLSTM with a head each for tags, features, names, arcs and labels.

Arcs are scored biaffinely (Dozat and Manning 2017). A word that picks itself is the root.
"""

import torch
from torch import Tensor, nn

EMBEDDING, HIDDEN, LAYERS, ARC, LABEL = 96, 128, 3, 96, 64
FARTHEST = 24  # arcs that are longer share one distance score


class Network(nn.Module):
    def __init__(self, features: int, tags: int, bundles: int, names: int, labels: int) -> None:
        super().__init__()
        self.embedding = nn.EmbeddingBag(features, EMBEDDING, mode="sum", padding_idx=0, sparse=True)
        nn.init.normal_(self.embedding.weight[1:], std=0.1)
        widths = [EMBEDDING] + [2 * HIDDEN] * (LAYERS - 1)
        self.lstms = nn.ModuleList(nn.LSTM(width, HIDDEN, bidirectional=True, batch_first=True) for width in widths)
        self.sizes = [tags, bundles, names, ARC, ARC, LABEL, LABEL]
        self.heads = nn.Linear(2 * HIDDEN, sum(self.sizes))
        self.biaffine = nn.Linear(ARC, ARC)
        self.distance = nn.Parameter(torch.zeros(2 * FARTHEST + 1))
        self.label_distance = nn.Parameter(torch.zeros(2 * FARTHEST + 1, LABEL))
        self.label = nn.Linear(LABEL, labels)

    def drop(self, x: Tensor, rate: float) -> Tensor:
        """One mask for all of a sentence's words: it regularises an LSTM better, and costs less."""
        return x * nn.functional.dropout(x.new_ones(len(x), 1, x.shape[2]), rate, self.training)

    def forward(self, rows: Tensor, heads: Tensor) -> list[Tensor]:
        """Sentences of one length. Labels are scored for the given heads."""
        count, length, _ = rows.shape
        x = self.drop(self.embedding(rows.flatten(0, 1)).view(count, length, -1), 0.1)
        for n, lstm in enumerate(self.lstms):
            y = self.drop(lstm(x)[0], 0.15)
            x = x + y if n else y
        tags, bundles, names, dependent, head, label_dependent, label_head = self.heads(x).split(self.sizes, -1)
        places = torch.arange(length)
        distances = (places - places[:, None]).clamp(-FARTHEST, FARTHEST) + FARTHEST
        arcs = self.biaffine(dependent.relu()) @ head.relu().transpose(1, 2) + self.distance[distances]
        chosen = label_head.gather(1, heads[..., None].expand(-1, -1, LABEL))
        labels = self.label((label_dependent + chosen + self.label_distance[distances[places, heads]]).relu())
        return [tags, bundles, names, arcs, labels]
