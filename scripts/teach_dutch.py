"""Relabel Dutch text with a better teacher than spaCy's pipeline, and bring it to the grammar's conventions.

    python scripts/teach_dutch.py DATA TAUGHT

TAUGHT holds what teach.py wrote: spacy-nl.jsonl for the open text and spacy-nl-written.jsonl for
scripts/texts/nl.txt. TAUGHT/cache holds the teacher that train_dutch.py trained, and keeps the encoder's vectors.
Writes the files that lexicons/nl/model/recipe.yaml lists.
"""

import argparse
import json
import random
from pathlib import Path

import torch
from dutch.conventions import relabel, retag, split_compounds, usual_types
from dutch.encoder import LONGEST, WIDTH, Vectors, batches, encode, forms
from dutch.names import guessed_names, mask_names, treebank_names
from dutch.parser import TREEBANKS, Parser, treebanks
from teach import NameTagger

from mlasie.knowledge.compile_yaml import read_yaml
from mlasie.lexical.segmenter import Segmenter
from mlasie.lexical.trees import Labelled
from mlasie.training.treebank import read_taught, read_treebank

PART = 2000  # sentences of open text that are encoded and kept together


def recogniser(kept: Path) -> NameTagger:
    known, weights = torch.load(kept / "recogniser")
    tagger = NameTagger(WIDTH, known)
    tagger.load_state_dict(weights)
    return tagger.eval().requires_grad_(False)


def parser(gold: list[Labelled], kept: Path) -> Parser:
    network = Parser(gold)
    network.load_state_dict(torch.load(kept / "parser"))
    return network.eval().requires_grad_(False)


def open_sentences(path: Path) -> list[Labelled]:
    """Those with a person or an organization first, since only the first parts are encoded."""
    sentences = [sentence for sentence in read_taught(path) if len(sentence.words) <= LONGEST]
    random.Random(0).shuffle(sentences)
    return sorted(sentences, key=lambda s: not any(kind in ("PERSON", "ORG") for *_, kind in s.names or ()))


def line(sentence: Labelled) -> str:
    rows = []
    for word in sentence.words:
        features = "|".join(map("=".join, word.features.items()))
        head, label = sentence.words.index(word.head or word), word.label if word.head else "ROOT"
        rows.append([word.start, word.end, word.lemma, word.pos, word.xpos, features, head, label])
    names = [{"start": start, "end": end, "type": kind} for start, end, kind in sentence.names or ()]
    return json.dumps({"text": sentence.text, "sentences": [rows], "names": names}, ensure_ascii=False) + "\n"


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("data", type=Path)
    options.add_argument("taught", type=Path)
    options.add_argument("--parts", type=int, default=5, help=f"how many times {PART} open sentences to relabel")
    args = options.parse_args()
    kept = args.taught / "cache"
    names = recogniser(kept)

    def find_names(sentences: list[Labelled], vectors: Vectors, gold: bool) -> None:
        for group in batches([len(sentence.words) for sentence in sentences], padded=False):
            for n, scores in zip(group, names(torch.stack([vectors[n] for n in group])).softmax(-1), strict=True):
                sentences[n].names = (treebank_names if gold else guessed_names)(sentences[n], scores, names.labels)

    files, vectors = treebanks(args.data, kept)
    gold = [sentence for sentences in files.values() for sentence in sentences]
    network = parser(gold, kept)
    find_names(gold, vectors, gold=True)

    files["nl-written"] = open_sentences(args.taught / "spacy-nl-written.jsonl")
    rest = open_sentences(args.taught / "spacy-nl.jsonl")
    files["nl"], files["nl-spacy"] = rest[: args.parts * PART], rest[args.parts * PART :]
    files["nl-questions"] = list(read_treebank(args.data / "treebank/nl-questions.train.conllu.gz"))
    parts = {f"open-{n}": files["nl"][n * PART : (n + 1) * PART] for n in range(args.parts)}
    for name, sentences in ({"written": files["nl-written"]} | parts).items():
        vectors = encode(list(map(forms, sentences)), kept / name)
        network.reparse(sentences, vectors)
        find_names(sentences, vectors, gold=False)
    for sentence in files["nl-spacy"] + files["nl-questions"]:
        mask_names(sentence)

    segmenter = Segmenter(read_yaml(Path(__file__).parent.parent / "lexicons/nl/text.yaml")["segmentation"])
    types = usual_types(gold + files["nl"] + files["nl-written"])
    for name, sentences in files.items():
        for sentence in sentences:
            for word in sentence.words:
                retag(sentence, word, gold=name in (*TREEBANKS, "nl-questions"))
            for word in sentence.words:
                relabel(sentence, word)
            split_compounds(sentence, segmenter, types)
        (args.taught / f"{name}.jsonl").write_text("".join(map(line, sentences)), encoding="utf-8")


if __name__ == "__main__":
    main()
