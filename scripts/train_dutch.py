"""Train the teacher with which teach_dutch.py relabels Dutch text.

    python scripts/train_dutch.py DATA TAUGHT

The teacher is two small networks over the frozen middle layers of XLM-RoBERTa. One parses, and learns from
the Dutch treebanks. The other finds names; there is hardly an open Dutch name corpus, so it learns from English
and French ones, which those layers see much as they see Dutch. Writes both to TAUGHT/cache.
"""

import argparse
import random
from pathlib import Path

import spacy
import torch
from dutch.encoder import LONGEST, encode
from dutch.names import PROPER
from dutch.parser import Parser, treebanks
from teach import learn_names, name_labels, paragraphs

NAME_CORPORA = {"nl-meantime": 0, "fr-winer": 80_000, "en-wikigold": 0, "en-uner-ewt": 0, "en-crossner": 40_000}


def read_corpus(path: Path, limit: int) -> tuple[list[list[str]], list[list[str]]]:
    nlp = spacy.blank(path.name[:2])
    nlp.add_pipe("sentencizer")
    records = list(paragraphs(str(path)))
    random.Random(0).shuffle(records)
    sentences, labels, words = [], [], 0
    for record in records:
        doc = nlp(record["text"])
        names = (name for name in record["names"] if name["type"] not in ("date", "time"))
        row = name_labels(doc, [name if name["type"] in PROPER else name | {"type": "other"} for name in names])
        for span in doc.sents:
            if len(span) <= LONGEST:
                sentences.append([token.text for token in span])
                labels.append(row[span.start : span.end])
        words += len(doc)
        if limit and words > limit:
            break
    return sentences, labels


def train_recogniser(data: Path, kept: Path) -> None:
    examples = []
    for corpus, limit in NAME_CORPORA.items():
        sentences, labels = read_corpus(data / f"names/{corpus}.train.jsonl.gz", limit)
        pairs = list(zip(encode(sentences, kept / corpus), labels, strict=True))
        examples += pairs * (2 if corpus.startswith("nl") else 1)
    learned = learn_names(sorted(examples, key=lambda pair: len(pair[1])), epochs=3)
    torch.save((learned.labels, learned.state_dict()), kept / "recogniser")


def train_parser(data: Path, kept: Path) -> None:
    files, vectors = treebanks(data, kept)
    gold = [sentence for sentences in files.values() for sentence in sentences]
    network = Parser(gold)
    network.learn(gold, vectors)
    torch.save(network.state_dict(), kept / "parser")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    options.add_argument("data", type=Path)
    options.add_argument("taught", type=Path)
    args = options.parse_args()
    random.seed(0)
    torch.manual_seed(0)
    kept = args.taught / "cache"
    kept.mkdir(parents=True, exist_ok=True)
    train_recogniser(args.data, kept)
    train_parser(args.data, kept)


if __name__ == "__main__":
    main()
