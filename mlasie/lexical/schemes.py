"""Bringing Universal Dependencies and ClearNLP trees to the one scheme that the grammars are scored in.

It is UD with fewer labels, and with the copula as a verb like any other, so that "is president",
"became president" and "was named president" have one shape.
"""

from mlasie.lexical.trees import Labelled, Word

NOMINAL = ("NOUN", "PROPN", "PRON", "NUM", "SYM")
LABELS = {
    "root": "root ROOT",
    "subject": "nsubj nsubjpass csubj csubjpass",
    "object": "obj dobj",
    "iobj": "iobj dative",
    "agent": "obl:agent agent",
    "prep": "prep",
    "npmod": "obl nmod npadvmod vocative dislocated pobj",
    "poss": "nmod:poss poss",
    "appos": "appos list",
    "det": "det predet",
    "amod": "amod",
    "nummod": "nummod",
    "compound": "compound nmod:desc",
    "flat": "flat goeswith",
    "fixed": "fixed",
    "advmod": "advmod neg quantmod discourse intj",
    "aux": "aux",
    "auxpass": "aux:pass auxpass",
    "mark": "mark",
    "case": "case",
    "cc": "cc preconj",
    "conj": "conj orphan",
    "pred": "pred attr acomp",
    "xcomp": "xcomp oprd",
    "ccomp": "ccomp",
    "advcl": "advcl pcomp",
    "acl": "acl",
    "relcl": "acl:relcl advcl:relcl relcl advcl:cleft",
    "expl": "expl",
    "particle": "compound:prt prt",
    "parataxis": "parataxis",
    "punct": "punct",
}
OURS = {theirs: ours for ours, all_theirs in LABELS.items() for theirs in all_theirs.split()}
OF_THE_CLAUSE = (
    "nsubj",
    "csubj",
    "aux",
    "mark",
    "advcl",
    "expl",
    "parataxis",
    "obl",
    "discourse",
    "dislocated",
    "iobj",
)
PENN = {
    "VB": {"VerbForm": "Inf"},
    "VBD": {"VerbForm": "Fin", "Tense": "Past"},
    "VBG": {"VerbForm": "Ger"},
    "VBN": {"VerbForm": "Part"},
    "VBP": {"VerbForm": "Fin", "Tense": "Pres"},
    "VBZ": {"VerbForm": "Fin", "Tense": "Pres", "Number": "Sing"},
    "MD": {"VerbForm": "Fin"},
    "NN": {"Number": "Sing"},
    "NNP": {"Number": "Sing"},
    "NNS": {"Number": "Plur"},
    "NNPS": {"Number": "Plur"},
    "PRP$": {"Poss": "Yes"},
    "WP$": {"Poss": "Yes"},
    "WP": {"PronType": "Rel"},
    "WDT": {"PronType": "Rel"},
    "WRB": {"PronType": "Rel"},
}


def promote(sentence: Labelled, word: Word, label: str, moving: list[Word]) -> None:
    """Put `word` in its head's place, with the head under it as `label`."""
    old = word.head
    assert old is not None
    word.head, word.label = old.head, old.label
    old.head, old.label = word, label
    for child in moving:
        if child is not word:
            child.head = word


def from_universal(sentence: Labelled, names_end_in_head: bool) -> None:
    for word in sentence.words:
        if word.label == "cop" and (predicate := word.head):
            moving = [c for c in sentence.children(predicate) if belongs_to_clause(sentence, c, word, predicate)]
            promote(sentence, word, "pred", moving)
    for word in sentence.words if names_end_in_head else ():
        if word.pos == "PROPN" and (parts := sentence.children(word, "flat")) and parts[-1].pos == "PROPN":
            promote(sentence, parts[-1], "compound", sentence.children(word))
            for part in parts[:-1]:
                part.label = "compound"


def belongs_to_clause(sentence: Labelled, child: Word, copula: Word, predicate: Word) -> bool:
    kind = child.label.partition(":")[0]
    if kind == "conj":
        return child.pos in ("VERB", "AUX") or bool(sentence.children(child, "cop", "nsubj"))
    before = child.start < copula.start < predicate.start
    if kind == "obl":
        return before or predicate.pos != "ADJ"
    return kind in OF_THE_CLAUSE or before or (kind == "advmod" and predicate.pos != "ADJ") or is_negation(child)


def is_negation(word: Word) -> bool:
    return word.features.get("Polarity") == "Neg"


def from_clearnlp(sentence: Labelled) -> None:
    words = sentence.words
    for word in reversed(words):  # inner prepositions first: "according to", "out of"
        if word.pos in ("ADP", "SCONJ") or word.label in ("prep", "agent"):
            objects = sentence.children(word, "pobj", "pcomp") or sentence.children(word, "prep")
            for second in sentence.children(word, "pcomp"):
                if second.pos == "ADP":  # "due to"
                    second.label = "fixed"
            objects = [o for o in objects if o.pos != "ADP"]
            if objects and word.label not in ("mark", "case", "prt", "fixed"):
                clausal = objects[0].label == "pcomp" and objects[0].pos in ("VERB", "AUX")
                moving = [child for child in sentence.children(word) if child.label != "fixed"]
                promote(sentence, objects[0], "mark" if clausal else "case", moving)
                if objects[0].label == "dative":
                    objects[0].label = "prep"
                if clausal and objects[0].label == "prep" and objects[0].head:
                    objects[0].label = "acl" if objects[0].head.pos in NOMINAL else "advcl"
    for word in words:
        head = word.head
        if head is None:
            continue
        if word.label == "cc" and (later := [c for c in sentence.children(head, "conj") if c.start > word.start]):
            word.head = later[0]
        elif word.label == "aux" and word.xpos == "TO":
            word.label = "mark"
        elif word.label == "nmod":
            word.label = "compound"
        elif word.label == "attr" and sentence.children(head, "expl"):
            word.label = "nsubj"
        elif word.label == "ccomp" and is_small_clause(sentence, word):
            for subject in sentence.children(word, "nsubj", "nsubjpass"):
                subject.head, subject.label = head, "dobj"
            word.label = "xcomp"
    for word in words:  # ClearNLP chains conjuncts; UD hangs them all on the first
        if word.label == "conj" and word.head and word.head.label == "conj":
            word.head = word.head.head


def is_small_clause(sentence: Labelled, word: Word) -> bool:
    """As in "wants her to stay" and "made him chairman"."""
    verbs = [word, *sentence.children(word, "aux", "auxpass")]
    finite = any(verb.features.get("VerbForm") == "Fin" for verb in verbs)
    marked = any(mark.xpos != "TO" for mark in sentence.children(word, "mark"))
    return not finite and not marked and word.head is not None and word.start > word.head.start


def simplify(sentence: Labelled, scheme: str, penn: bool) -> None:
    """`scheme` is "ud" or "clearnlp". Penn Treebank tags, which both share, then give the features."""
    for word in [word for word in sentence.words if word.xpos] if penn else ():
        word.features = PENN.get(word.xpos, {}) | ({"Polarity": "Neg"} if is_negation(word) else {})
        word.pos = "ADV" if word.xpos == "WRB" else word.pos
    if scheme == "clearnlp":
        from_clearnlp(sentence)
    else:
        from_universal(sentence, names_end_in_head=penn)
    marked = {id(w.head) for w in sentence.words if w.label == "case" and w.head and w.start <= w.head.start}
    for word in sentence.words:
        word.label = OURS.get(word.label) or OURS.get(word.label.partition(":")[0], "dep")
        if word.pos == "AUX" and word.label not in ("aux", "auxpass"):
            word.pos = "VERB"
        if word.label == "xcomp" and word.pos != "VERB":
            word.label = "pred"
        if word.label in ("npmod", "pred") and id(word) in marked:
            word.label = "prep"
        if word.features.get("Poss") == "Yes" and word.label in ("det", "poss"):
            word.pos, word.label = "PRON", "poss"
