"""Relabel Dutch text with a better teacher than spaCy's pipeline, and bring it to the grammar's conventions.

    python scripts/teach_dutch.py DATA TAUGHT

TAUGHT holds what teach.py wrote: spacy-nl.jsonl for the open text and spacy-nl-written.jsonl for
scripts/texts/nl.txt. The teacher is two small networks over the frozen middle layers of XLM-RoBERTa.
One parses, and learns from the Dutch treebanks. The other finds names; there is hardly an open Dutch
name corpus, so it learns from English and French ones, which those layers see much as they see Dutch.
Writes the files that lexicons/nl/model/recipe.yaml lists. TAUGHT/cache keeps the slow steps' results.
"""

import argparse
import json
import random
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import simplemma
import spacy
import torch
from teach import NameTagger, learn_names, name_labels, paragraphs
from transformers import AutoModel, AutoTokenizer

from mlasie.knowledge.compile_yaml import read_yaml
from mlasie.lexical.segmenter import Segmenter
from mlasie.lexical.trees import Labelled, NameSpan, Word
from mlasie.training.network import HIDDEN, Network
from mlasie.training.treebank import read_taught, read_treebank

ENCODER = "FacebookAI/xlm-roberta-base"
LAYERS = (5, 8)
WIDTH = 768 * len(LAYERS)
BATCH_WORDS = 800
LONGEST = 100
PART = 2000  # sentences of open text that are encoded and kept together
NAME_CORPORA = {"nl-meantime": 0, "fr-winer": 80_000, "en-wikigold": 0, "en-uner-ewt": 0, "en-crossner": 40_000}
TREEBANKS = ("nl-alpino", "nl-lassysmall")
PROPER = ("person", "organization", "location")
SPACY_TYPES = {"PERSON": "person", "ORG": "organization", "GPE": "location", "LOC": "location"}
SPACY_TYPES |= dict.fromkeys(["EVENT", "PRODUCT", "WORK_OF_ART", "LAW", "FAC", "NORP"], "other")
NAME_VOTE, HEAD_VOTE = 0.3, 1.5  # what spaCy's choice adds to a probability, and to an arc's score
OTHER, UNKNOWN = "product", "MISC"  # the types that the tagger learns as "other", and not at all
STANDING = ("oud-", "ex-", "interim-")
Vectors = list[torch.Tensor]


def forms(sentence: Labelled) -> list[str]:
    return [sentence.text[word.start : word.end] for word in sentence.words]


# The encoder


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


# Names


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


def recogniser(data: Path, kept: Path) -> NameTagger:
    if not (kept / "recogniser").exists():
        examples = []
        for corpus, limit in NAME_CORPORA.items():
            sentences, labels = read_corpus(data / f"names/{corpus}.train.jsonl.gz", limit)
            pairs = list(zip(encode(sentences, kept / corpus), labels, strict=True))
            examples += pairs * (2 if corpus.startswith("nl") else 1)
        learned = learn_names(sorted(examples, key=lambda pair: len(pair[1])), epochs=3)
        torch.save((learned.labels, learned.state_dict()), kept / "recogniser")
    known, weights = torch.load(kept / "recogniser")
    tagger = NameTagger(WIDTH, known)
    tagger.load_state_dict(weights)
    return tagger.eval().requires_grad_(False)


def guessed_names(sentence: Labelled, scores: torch.Tensor, labels: list[str]) -> list[NameSpan]:
    votes = ["O"] * len(sentence.words)
    for start, end, kind in sentence.names or ():
        for n, word in enumerate(sentence.words):
            if start <= word.start < end and kind in SPACY_TYPES:
                votes[n] = f"{'B' if word.start == start else 'I'}-{SPACY_TYPES[kind]}"
    scores[range(len(votes)), [labels.index(vote) for vote in votes]] += NAME_VOTE
    groups: list[list[int]] = []
    for n, best in enumerate(scores.argmax(1).tolist()):
        if labels[best][0] == "I" and groups and groups[-1][-1] == n - 1:
            groups[-1].append(n)
        elif labels[best] != "O":
            groups.append([n])
    return [name for group in groups for name in typed(sentence, group, scores, labels)]


def treebank_names(sentence: Labelled, scores: torch.Tensor, labels: list[str]) -> list[NameSpan]:
    """The treebanks say where a name begins and ends, so only its type is guessed."""
    words = sentence.words
    names = []
    for n, word in enumerate(words):
        if word.label not in ("flat", "fixed"):
            last = max([n, *map(words.index, sentence.children(word, "flat", "fixed"))])
            group = list(range(n, last + 1))
            if word.pos == "PROPN" and scores[group, labels.index("O")].mean() < 0.9:
                names += typed(sentence, group, scores, labels)
    guessed = guessed_names(sentence, scores, labels)
    for start, end, kind in guessed:
        inside = [name for name in names if name[0] < end and start < name[1]]
        if not inside:
            names.append((start, end, kind))
        elif (inside[0][0], inside[-1][1]) != (start, end) and {kind, inside[0][2]} != {"person"}:
            names = [name for name in names if name not in inside]  # the two disagree
            names.append((min(start, inside[0][0]), max(end, inside[-1][1]), UNKNOWN))
    return names


def typed(sentence: Labelled, group: list[int], scores: torch.Tensor, labels: list[str]) -> list[NameSpan]:
    """Nothing for a nationality ("Franse", "Fransman"), which some corpora count as a name."""
    words = [sentence.words[n] for n in group]
    sums = scores[group].sum(0)
    kind = max((*PROPER, "other"), key=lambda k: float(sums[labels.index(f"B-{k}")] + sums[labels.index(f"I-{k}")]))
    text = sentence.text[words[0].start : words[-1].end]
    if text.islower() or (len(words) == 1 and words[0].pos == "ADJ"):
        return []
    if kind == "other" and not any(word.pos in ("PROPN", "X") for word in words):
        return [(words[0].start, words[-1].end, UNKNOWN)] if len(words) > 1 else []
    return [(words[0].start, words[-1].end, OTHER if kind == "other" else kind)]


# Trees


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


def parser(sentences: list[Labelled], vectors: Vectors, kept: Path) -> Parser:
    network = Parser(sentences)
    if not kept.exists():
        network.learn(sentences, vectors)
        torch.save(network.state_dict(), kept)
    network.load_state_dict(torch.load(kept))
    return network.eval().requires_grad_(False)


def open_sentences(path: Path) -> list[Labelled]:
    """Those with a person or an organization first, since only the first parts are encoded."""
    sentences = [sentence for sentence in read_taught(path) if len(sentence.words) <= LONGEST]
    random.Random(0).shuffle(sentences)
    return sorted(sentences, key=lambda s: not any(kind in ("PERSON", "ORG") for *_, kind in s.names or ()))


def mask_names(sentence: Labelled) -> None:
    """spaCy's names alone are too often wrong to learn from."""
    capitalised = (w for w in sentence.words if w.pos in ("PROPN", "X") or sentence.text[w.start].isupper())
    sentence.names = [(w.start, w.end, UNKNOWN) for w in capitalised if w.pos in ("PROPN", "X", "NOUN", "ADJ", "SYM")]


# The grammar's conventions


def plain_lemma(word: Word, form: str, particles: list[str]) -> str:
    """The lemma of the word as it stands: "volgen" for "volgt ... op", and "staatsbank" for "staat_bank"."""
    parts = word.lemma.lower().split("_")
    if word.pos in ("VERB", "AUX"):
        lemma = "".join(parts)
        for particle in particles:
            lemma = lemma.removeprefix(particle)
        return lemma if lemma.endswith("n") and (lemma[0] == form[0] or len(form) < 6 or "pv" not in word.xpos) else ""
    if len(parts) == 1:
        return parts[0] if "dim" not in word.xpos else form.removesuffix("s")
    stems = (form.rfind(parts[-1][:length]) for length in range(len(parts[-1]), 1, -1))
    return next((form[:at] + parts[-1] for at in stems if at > 0), "")


@cache
def listed_lemma(form: str, pos: str) -> str | None:
    """simplemma's dictionary knows more words than spaCy's rules get right, but no parts of speech."""
    lemma = simplemma.lemmatize(form, "nl").replace("_", "")
    fits = lemma.endswith("n") if pos == "VERB" else not lemma.endswith("en")
    return lemma.lower() if fits and pos in ("VERB", "NOUN") and simplemma.is_known(form, "nl") else None


def retag(sentence: Labelled, word: Word, gold: bool) -> None:
    form, fine = sentence.text[word.start : word.end].lower(), word.xpos.split("|")
    word.features = dict(word.features)
    particles = [sentence.text[p.start : p.end].lower() for p in sentence.children(word, "compound:prt")]
    word.lemma = (not gold and listed_lemma(form, word.pos)) or plain_lemma(word, form, particles)
    if word.pos == "PRON" and (number := {"ev": "Sing", "mv": "Plur"}.keys() & fine):  # "ze" is she or they
        word.features["Number"] = "Sing" if "ev" in number else "Plur"
    if word.pos == "PRON":
        word.features.pop("Case", None)
    if word.pos != "VERB":
        return
    if "nom" in fine and not sentence.children(word, "nsubj", "obj"):  # het aftreden, de verdachte
        word.pos, word.lemma, word.features = "NOUN", form if "inf" in fine else "", {}
    elif "prenom" in fine and "vd" in fine and word.label == "amod" and form not in ("afgelopen", "verleden"):
        word.label = "acl"  # de ontslagen trainer: someone dismissed him
    elif "prenom" in fine and word.label == "amod":  # waarnemend burgemeester
        word.pos, word.lemma, word.features = "ADJ", form.removesuffix("e"), {}
    elif "od" in fine:
        word.features["Tense"] = "Pres"


def relabel(sentence: Labelled, word: Word) -> None:
    head = word.head
    if head is None or word.pos not in ("NOUN", "PROPN", "PRON", "NUM"):
        return
    marks = [mark for mark in sentence.children(word, "mark") if mark.lemma in ("als", "zoals")]
    if marks and not sentence.children(word, "cop", "nsubj"):  # stopt als voorzitter
        marks[0].pos, marks[0].label = "ADP", "case"
        word.label = "obl" if word.label in ("advcl", "acl", "xcomp") else word.label
    elif word.label == "appos" and word.pos == "PROPN" and head.start < word.start:
        first = min(w.start for w in [word, *sentence.children(word)])
        before = sentence.text[:first].rstrip()[-1:]
        if first == word.start and before.isalnum():  # minister Renwald; not: de minister, Renwald
            word.label = "compound"
    elif word.label == "nmod" and word.pos == "PROPN" and word.end < head.start and not sentence.children(word, "case"):
        word.label = "nmod:poss" if "gen" in word.xpos.split("|") else word.label


def split_compounds(sentence: Labelled, segmenter: Segmenter, types: dict[str, str]) -> None:
    """Our tokens part "Veltrana-topman" and "oud-minister"; the treebanks' do not."""
    for word in [word for word in sentence.words if word.pos in ("NOUN", "PROPN", "ADJ")]:
        form = sentence.text[word.start : word.end]
        spans = segmenter.token_spans(form) if "-" in form[1:-1] else []
        parts = [form[a:b] for a, b in spans]
        named = len(parts) > 2 and parts[1] == "-"
        if not (named or (len(parts) > 1 and parts[0].lower() in STANDING)):
            continue
        start, end, cut = word.start, word.start + spans[0][1], spans[2 if named else 1][0]
        pos, label = ("PROPN", "compound") if named else ("ADJ", "amod")
        new = [Word(start, end, parts[0], pos, "", {}, label, word)]
        new += [Word(end, end + 1, "-", "PUNCT", "", {}, "punct", word)] if named else []
        sentence.words[sentence.words.index(word) : sentence.words.index(word)] = new
        word.start, word.lemma = start + cut, word.lemma[cut:]
        if word.pos == "PROPN" and sentence.text[word.start].islower():
            word.pos, word.features = "NOUN", {}
        names = [name for name in sentence.names or () if name[:2] != (start, word.end)]
        if named and not any(a <= start < b for a, b, _ in names):
            names.append((start, end, types.get(parts[0], UNKNOWN)))
        sentence.names = names


def usual_types(sentences: list[Labelled]) -> dict[str, str]:
    seen: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for sentence in sentences:
        for start, end, kind in sentence.names or ():
            seen[sentence.text[start:end]][kind] += kind != UNKNOWN
    return {name: kinds.most_common(1)[0][0] for name, kinds in seen.items()}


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
    random.seed(0)
    torch.manual_seed(0)
    kept = args.taught / "cache"
    kept.mkdir(exist_ok=True)
    names = recogniser(args.data, kept)

    def find_names(sentences: list[Labelled], vectors: Vectors, gold: bool) -> None:
        for group in batches([len(sentence.words) for sentence in sentences], padded=False):
            for n, scores in zip(group, names(torch.stack([vectors[n] for n in group])).softmax(-1), strict=True):
                sentences[n].names = (treebank_names if gold else guessed_names)(sentences[n], scores, names.labels)

    files = {name: list(read_treebank(args.data / f"treebank/{name}.train.conllu.gz")) for name in TREEBANKS}
    gold = [sentence for sentences in files.values() for sentence in sentences]
    vectors = [v for name, sentences in files.items() for v in encode(list(map(forms, sentences)), kept / name)]
    network = parser(gold, vectors, kept / "parser")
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
