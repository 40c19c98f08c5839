"""From the Dutch treebanks' conventions to the grammar's."""

from collections import Counter, defaultdict
from functools import cache

import simplemma

from dutch.names import UNKNOWN
from mlasie.lexical.segmenter import Segmenter
from mlasie.lexical.trees import Labelled, Word

STANDING = ("oud-", "ex-", "interim-")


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
