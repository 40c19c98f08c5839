"""What parsed texts show of a language's words."""

import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from mlasie.lexical.morphology import Morphology
from vocabulary.corrections import Language, table

WORD = re.compile(r"[^\W\d_]{2,}([ '-][^\W\d_]+)*")

RELATIONS = table("lsubj=nsubj lobj=obj,dobj,nsubjpass,nsubj:pass iobj=iobj,dative")
PRONOUN = "<pronoun>"  # a filler that is certainly a person


class Word(NamedTuple):
    lemma: str
    tag: str
    head: int  # an index into the sentence
    relation: str


@cache
def dictionary(code: str) -> Morphology:
    return Morphology({"dictionary": code, "same_letters": {"ё": "е"}})


def sentences(path: Path, code: str = "") -> Iterator[list[Word]]:
    """`code` names the dictionary, if any, that gives the lemmas."""
    if path.suffix == ".jsonl":
        for line in path.read_text(encoding="utf-8").split("\n")[:-1]:
            record = json.loads(line)
            for words in record["sentences"]:
                for w in words if code else ():
                    w[2] = dictionary(code).best(record["text"][w[0] : w[1]], w[3], (), True)[1]
                yield [Word(w[2].lower(), w[3], w[6], w[7]) for w in words]
    else:
        for block in gzip.decompress(path.read_bytes()).decode().split("\n\n"):
            rows = [line.split("\t") for line in block.split("\n") if re.match(r"\d+\t", line)]
            yield [Word(r[2].lower(), r[3], int(r[6]) - 1, r[7]) for r in rows]


@dataclass
class Usage:
    """What a language's texts show: lemma counts, and the nouns that fill each verb's relations."""

    nouns: Counter[str] = field(default_factory=Counter)
    verbs: Counter[str] = field(default_factory=Counter)
    fillers: dict[tuple[str, str], Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, words: list[Word], language: Language) -> None:
        lemmas = [word.lemma for word in words]
        for word in words:
            if word.relation in ("prt", "compound:prt"):
                lemmas[word.head] += " " + word.lemma
        for lemma, word in zip(lemmas, words, strict=True):
            if word.tag in ("NOUN", "VERB") and WORD.fullmatch(lemma):
                (self.nouns if word.tag == "NOUN" else self.verbs)[lemma] += 1
            if word.relation == "pobj":
                verb, relation = words[word.head].head, words[word.head].lemma
            else:
                verb, relation = word.head, RELATIONS.get(word.relation, "")
            if relation and words[verb].tag == "VERB":
                if word.tag == "NOUN":
                    self.fillers[lemmas[verb], relation][lemma] += 1
                elif lemma in language.personal_pronouns.split():
                    self.fillers[lemmas[verb], relation][PRONOUN] += 1


def usage_in(files: str, language: Language) -> Usage:
    """`files` is a list with commas."""
    usage = Usage()
    for file in files.split(","):
        for words in sentences(Path(file), language.dictionary):
            usage.add(words, language)
    return usage
