"""Laying a tree over tokens that need not be its own words, in the terms that the model answers in."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mlasie.lexical.given import Span
from mlasie.lexical.trees import Word

MORPHOLOGY = ("Gender", "Number", "Tense", "Mood", "Case", "Animacy", "Person")
INFLECTED = ("NOUN", "PROPN", "ADJ", "VERB", "AUX", "PRON", "DET", "ADP")


@dataclass(slots=True)
class Row:
    """One token's answers. None is left out of the loss."""

    form: str
    lemma: str | None = None
    tag: str | None = None
    morphology: str | None = None
    head: int | None = None
    label: str | None = None
    name: str | None = None


def tag_of(word: Word) -> str:
    """The part of speech, narrowed by what a grammar needs to know."""
    features = word.features
    if word.pos == "VERB":
        form = features.get("VerbForm", "Fin")
        present_participle = form == "Conv" or (form == "Part" and features.get("Tense") == "Pres")
        return f"VERB_{'GER' if present_participle else form.upper()}"
    if word.pos == "PRON" and features.get("Poss") == "Yes":
        return "PRON_POSS"
    if word.pos in ("PRON", "ADV") and features.get("PronType") in ("Rel", "Int", "Int,Rel"):
        return f"{word.pos}_WH"
    if word.pos == "ADP" and "Definite" in features:
        return "ADP_DEF"
    return word.pos


def fill_rows(rows: Sequence[Row], spans: Sequence[Span], words: Sequence[Word]) -> None:
    """Give the row of each token, which lies at its span, the lemma, tag and arc of its word."""
    ends = [b for _, b in spans]
    place = {id(word): min(bisect_right(ends, word.start), len(rows) - 1) for word in words}
    members: list[list[Word]] = [[] for _ in rows]
    for word in words if rows else ():
        if word.pos != "SPACE":
            members[place[id(word)]].append(word)
    for n, (row, sharing) in enumerate(zip(rows, members, strict=True)):
        # Of the words that share a token, the one that is attached outside it speaks for it.
        outward = [w for w in sharing if w.head is None or place[id(w.head)] != n]
        if not outward:
            continue
        word = next((w for w in outward if w.pos != "PUNCT"), outward[0])
        articles = [w for w in sharing if w.pos == "DET" and word.pos == "ADP"]
        features = (articles[0].features if articles else {}) | word.features
        word = replace(word, features=features)
        row.tag = tag_of(word)
        kept = [f"{key}={features[key]}" for key in MORPHOLOGY if key in features and word.pos in INFLECTED]
        row.morphology = "|".join(kept)
        if (word.start, word.end) == spans[n] and len(sharing) == 1:
            row.lemma = word.lemma.lower()
        if word.pos != "PUNCT" and word.label != "punct":
            row.head, row.label = (place[id(word.head)] if word.head else n), word.label
