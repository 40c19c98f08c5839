"""Trees of a language whose nouns show their role by case, brought to labels that its grammar can use.

A bare noun's label says what its case makes of it, and a verb's tag says its voice. The settings are the
recipe's `by_case`: a pattern for the `possessives`, and the `prefixes` that are tokens of their own.
"""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from mlasie.lexical.schemes import simplify
from mlasie.lexical.trees import Labelled, NameSpan, Word

BY_CASE = {"Ins": "instrumental", "Dat": "iobj"}
SAME_VALUE = {"First": "1", "Second": "2", "Third": "3", "Par": "Gen", "Voc": "Nom"}
NOUNS = ("NOUN", "PROPN", "PRON", "NUM", "X", "SYM")
SETS_APART = tuple(",(-–—:;")
QUOTED = re.compile(r'[A-ZА-Я]{2,4} ["«](?P<name>[^"»]+)["»]?')  # after its legal form
ESCAPED_QUOTE = re.compile("``|&#39;&#39;")
ABBREVIATED = re.compile(r"(?P<name>.+?) \((?P<short>[^()]+)\)?")


def simplify_by_case(sentence: Labelled, settings: Mapping[str, Any]) -> None:
    before_simplifying(sentence, settings)
    simplify(sentence, "ud", penn=False)
    after_simplifying(sentence)
    for word in sentence.words:
        if word.label == "flat" and word.pos == "PROPN" and word.head and word.head.pos == "NOUN":
            reattach_name(sentence, word, word.head)


def mend_tokens(sentence: Labelled) -> None:
    """One treebank escapes its quotation marks. The teacher takes some dashes, and some names, for nouns."""
    sentence.text = ESCAPED_QUOTE.sub(lambda match: '"'.ljust(len(match[0])), sentence.text)
    people = [(start, end) for start, end, kind in sentence.names or () if kind == "PER"]
    for word in sentence.words:
        form = sentence.text[word.start : word.end]
        if form in SETS_APART and word.pos != "PUNCT" and word.head:
            for child in sentence.children(word):
                child.head = word.head
            word.pos, word.label = "PUNCT", "punct"
        elif form.istitle() and any(start <= word.start < end for start, end in people):
            word.pos = "PROPN"


def before_simplifying(sentence: Labelled, settings: Mapping[str, Any]) -> None:
    """What is read from the labels that Universal Dependencies has and the common scheme drops."""
    for word in list(sentence.words):
        form = sentence.text[word.start : word.end].lower()
        word.features = {key: SAME_VALUE.get(value, value) for key, value in word.features.items()}
        features, head = word.features, word.head
        for key in ("PronType", "Poss", *(() if word.pos in ("NOUN", "PROPN") else ("Animacy",))):
            features.pop(key, None)
        if word.pos == "VERB" and features.get("VerbForm") == "Part":
            short = "Short" in (features.get("Variant"), features.get("StyleVariant"))
            features["VerbForm"] = "Short" if short else "Pass" if features.get("Voice") == "Pass" else "Act"
        if head and word.label in ("det", "nmod", "amod") and word.start < head.start:
            if re.fullmatch(settings["possessives"], form) and not sentence.children(word, "case"):
                features["Poss"], word.label = "Yes", "det"
        if head and word.label == "nsubj:pass" and head.features.get("VerbForm") == "Fin":
            word.xpos = "patient"
        for prefix in settings["prefixes"]:
            if form.startswith(prefix) and form != prefix:
                sentence.words.append(Word(word.start, word.start + len(prefix), prefix, "ADJ", "", {}, "amod", word))
                word.start += len(prefix)
                word.lemma = word.lemma.removeprefix(prefix)
    if sentence.names and sentence.words:
        sentence.names = [part for name in sentence.names for part in bare_names(sentence.text, name)]


def bare_names(text: str, name: NameSpan) -> Iterator[NameSpan]:
    """The teacher counts a legal form and a bracketed abbreviation as parts of a name; the name corpus does not."""
    start, end, kind = name
    if match := ABBREVIATED.fullmatch(text, start, end):
        yield (*match.span("short"), kind)
        end = match.end("name")
    match = QUOTED.fullmatch(text, start, end)
    yield (*match.span("name"), kind) if match else (start, end, kind)


def after_simplifying(sentence: Labelled) -> None:
    for word in sentence.words:
        head, case = word.head, word.features.get("Case")
        if head is None:
            continue
        if word.label == "subject" and word.xpos == "patient":
            word.label = "patient"
        elif word.label == "npmod" and word.pos == "VERB":
            word.label = "acl" if head.pos in NOUNS else "xcomp"
        elif word.label == "npmod" and head.pos in NOUNS and case in ("Gen", None) and word.start > head.start:
            word.label = "genitive"
        elif word.label in ("npmod", "iobj", "object") and case in BY_CASE and not sentence.children(word, "case"):
            word.label = BY_CASE[case]
        elif word.label == "appos" and word.pos in ("PROPN", "X", "NOUN") and is_close(sentence, word, head):
            word.label = "flat"


def reattach_name(sentence: Labelled, name: Word, noun: Word) -> None:
    """A person's name is in its title's case. One that is not belongs higher up: "назначил министром Петрова"."""
    case = name.features.get("Case")
    if case is None or name.features.get("Animacy") != "Anim" or noun.features.get("Case", case) == case:
        return
    while noun.head and noun.label == "genitive" and noun.features.get("Case") != case:
        noun = noun.head
    if noun.features.get("Case") == case:
        name.head = noun
    elif noun.label == "pred" and noun.head and noun.features.get("Case") == "Ins":
        label = "subject" if case == "Nom" else "object"
        if not sentence.children(noun.head, label):
            name.head, name.label = noun.head, label


def is_close(sentence: Labelled, apposition: Word, head: Word) -> bool:
    """Whether no punctuation sets an apposition apart, as none does a name after its title or a quoted one."""
    start = min(w.start for w in [apposition, *sentence.children(apposition)] if w.label != "punct")
    before = sentence.text[max(start - 8, 0) : start].rstrip()
    named = apposition.pos != "NOUN" or before.endswith(('"', "«"))
    return named and head.start < start and not before.rstrip('"« ').endswith(SETS_APART)
