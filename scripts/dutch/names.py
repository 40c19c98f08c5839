"""The names of a sentence, from the recogniser's scores."""

import torch

from mlasie.lexical.trees import Labelled, NameSpan

PROPER = ("person", "organization", "location")
SPACY_TYPES = {"PERSON": "person", "ORG": "organization", "GPE": "location", "LOC": "location"}
SPACY_TYPES |= dict.fromkeys(["EVENT", "PRODUCT", "WORK_OF_ART", "LAW", "FAC", "NORP"], "other")
NAME_VOTE = 0.3  # what spaCy's choice adds to a probability
OTHER, UNKNOWN = "product", "MISC"  # the types that the tagger learns as "other", and not at all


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


def mask_names(sentence: Labelled) -> None:
    """spaCy's names alone are too often wrong to learn from."""
    capitalised = (w for w in sentence.words if w.pos in ("PROPN", "X") or sentence.text[w.start].isupper())
    sentence.names = [(w.start, w.end, UNKNOWN) for w in capitalised if w.pos in ("PROPN", "X", "NOUN", "ADJ", "SYM")]
