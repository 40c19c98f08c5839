"""Label open text with a large spaCy pipeline, for the small tagger to learn from.

    python scripts/teach.py MODEL OUT.jsonl TEXTS[:WORDS]... [--names-from NAMES.jsonl.gz]

A line of output is a paragraph: its text, its sentences of words, and its names. A teacher with
no name recogniser gets one from `--names-from`: a BiLSTM over its frozen transformer layers.
"""

import argparse
import gzip
import json
import random
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import spacy
import torch
from spacy.tokens import Doc
from spacy.util import compile_infix_regex, filter_spans

Json = dict[str, Any]
LAYERS = (4, 8)  # the top layers have specialised in syntax


def paragraphs(source: str) -> Iterator[Json]:
    """The paragraphs of `FILE[:WORDS]`, which is JSON Lines or plain text, each with its names."""
    name, _, limit = source.partition(":")
    if name.endswith(".txt"):
        records = [{"text": Path(name).read_text(encoding="utf-8")}]
    else:
        with gzip.open(name, "rt", encoding="utf-8") as file:
            records = [json.loads(line) for line in file]
    # An even share of each document, since a biography's opening is the most like news.
    share = int(limit) // len(records) if limit else None
    for record in records:
        words = 0
        for match in re.finditer(r"\S.*\S", record["text"]):
            start, end = match.span()
            names = [
                {**n, "start": n["start"] - start, "end": n["end"] - start}
                for n in record.get("names", [])
                if start <= n["start"] and n["end"] <= end
            ]
            yield {"text": match.group(), "names": names}
            words += match.group().count(" ") + 1
            if share and words > share:
                break


def analyse(nlp: spacy.Language, records: Iterable[Json]) -> Iterator[tuple[Doc, Json]]:
    ordered = sorted(records, key=lambda record: len(record["text"]))  # less padding
    for at in range(0, len(ordered), 32):
        batch = ordered[at : at + 32]
        with torch.autocast("cpu", dtype=torch.bfloat16):
            docs = list(nlp.pipe(record["text"] for record in batch))
        yield from zip(docs, batch, strict=True)


def whole_compounds(nlp: spacy.Language) -> None:
    """The Russian parser learned from unsplit hyphenated words, but its name recogniser from split ones."""
    splitting, recogniser = spacy.blank(nlp.lang, vocab=nlp.vocab).tokenizer, nlp.remove_pipe("ner")[1]
    nlp.tokenizer.infix_finditer = compile_infix_regex([p for p in nlp.Defaults.infixes if "-|–" not in p]).finditer

    @spacy.Language.component("split_names")
    def split_names(doc: Doc) -> Doc:
        split = recogniser(splitting(doc.text))
        spans = (doc.char_span(e.start_char, e.end_char, e.label_, alignment_mode="expand") for e in split.ents)
        doc.set_ents(filter_spans(span for span in spans if span))
        return doc

    nlp.add_pipe("split_names")


def states(doc: Doc) -> torch.Tensor:
    """One vector a token: the mean of its word pieces, in each chosen layer."""
    layers = [doc._.trf_data.all_outputs[n] for n in LAYERS]
    pieces = torch.cat([torch.tensor(layer.dataXd) for layer in layers], dim=1)
    lengths = torch.tensor(layers[0].lengths).long()
    owner = torch.repeat_interleave(torch.arange(len(doc)), lengths)
    sums = torch.zeros(len(doc), pieces.shape[1]).index_add(0, owner, pieces.float())
    return (sums / lengths.clamp(min=1)[:, None]).bfloat16()


class NameTagger(torch.nn.Module):
    def __init__(self, width: int, labels: list[str]) -> None:
        super().__init__()
        self.labels = labels
        self.narrow = torch.nn.Sequential(torch.nn.LayerNorm(width), torch.nn.Dropout(0.2), torch.nn.Linear(width, 256))
        self.lstm = torch.nn.LSTM(256, 128, bidirectional=True, batch_first=True)
        self.out = torch.nn.Sequential(torch.nn.Dropout(0.3), torch.nn.Linear(256, len(labels)))

    def forward(self, vectors: torch.Tensor) -> torch.Tensor:
        with torch.autocast("cpu", dtype=torch.bfloat16):
            return self.out(self.lstm(self.narrow(vectors.float()))[0]).float()

    def names(self, doc: Doc) -> list[Json]:
        found: list[Json] = []
        before = "O"
        for token, best in zip(doc, self(states(doc)[None])[0].argmax(-1).tolist(), strict=True):
            label = self.labels[best]
            if label.startswith("I") and label[2:] == before[2:]:
                found[-1]["end"] = token.idx + len(token)
            elif label != "O":
                found.append({"start": token.idx, "end": token.idx + len(token), "type": label[2:]})
            before = label
        return found


def name_labels(doc: Doc, names: list[Json]) -> list[str]:
    labels = ["O"] * len(doc)
    for name in names:
        for n, token in enumerate(doc.char_span(name["start"], name["end"], alignment_mode="expand") or ()):
            labels[token.i] = f"{'I' if n else 'B'}-{name['type']}"
    return labels


def learn_names(examples: list[tuple[torch.Tensor, list[str]]], epochs: int = 6) -> NameTagger:
    labels = sorted({label for _, row in examples for label in row})
    tagger = NameTagger(examples[0][0].shape[1], labels)
    batches = [examples[at : at + 16] for at in range(0, len(examples), 16)]
    optimiser = torch.optim.AdamW(tagger.parameters())
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-3, total_steps=epochs * len(batches))
    pad = torch.nn.utils.rnn.pad_sequence
    for _ in range(epochs):
        random.shuffle(batches)
        for batch in batches:
            wanted = pad([torch.tensor([labels.index(x) for x in row]) for _, row in batch], True, -100)
            scores = tagger(pad([vectors for vectors, _ in batch], True))
            optimiser.zero_grad()
            torch.nn.functional.cross_entropy(scores.transpose(1, 2), wanted).backward()
            optimiser.step()
            schedule.step()
    return tagger.eval().requires_grad_(False)


def line(doc: Doc, names: list[Json]) -> str:
    sentences = [
        [[t.idx, t.idx + len(t), t.lemma_, t.pos_, t.tag_, str(t.morph), t.head.i - s.start, t.dep_] for t in s]
        for s in doc.sents
    ]
    return json.dumps({"text": doc.text, "sentences": sentences, "names": names}, ensure_ascii=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model")
    parser.add_argument("out", type=Path)
    parser.add_argument("texts", nargs="+")
    parser.add_argument("--names-from")
    parser.add_argument("--without", action="append", default=[], help="a component of the teacher to leave out")
    parser.add_argument("--whole-compounds", action="store_true", help="parse a hyphenated word as one token")
    args = parser.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    nlp = spacy.load(args.model, exclude=args.without)
    if args.whole_compounds:
        whole_compounds(nlp)
    tagger = None
    with args.out.open("w", encoding="utf-8") as out:
        if args.names_from:
            nlp.get_pipe("transformer").all_layer_outputs = True
            examples = []
            for doc, record in analyse(nlp, paragraphs(args.names_from)):
                examples.append((states(doc), name_labels(doc, record["names"])))
                print(line(doc, record["names"]), file=out)
            tagger = learn_names(examples)
        for source in args.texts:
            for doc, _ in analyse(nlp, paragraphs(source)):
                own = [{"start": e.start_char, "end": e.end_char, "type": e.label_} for e in doc.ents]
                print(line(doc, tagger.names(doc) if tagger else own), file=out)


if __name__ == "__main__":
    main()
