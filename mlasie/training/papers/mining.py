"""What Mur mines from unlabelled text: is-a pairs, verbs that take an empty subject, and two lists of nouns."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from mlasie.coreference.features import broad_kind
from mlasie.coreference.mentions import Mention
from mlasie.coreference.merge import ANAPHORIC
from mlasie.coreference.papers.salience import IS_A
from mlasie.coreference.papers.storage import Stored
from mlasie.discourse.modality import ASSERTED
from mlasie.parsing.qlf import Sentence
from mlasie.training.papers.corpus import Corpus

FEWEST_PAIRS = 3  # of a verb and the pronoun; Mur asks for 20, from years of newspapers
FEWEST_DEFINITES = 5


class Associations:
    """Pointwise mutual information between a verb and the pronoun as its subject, over all dependencies."""

    def __init__(self) -> None:
        self.dependencies = self.pronouns = 0
        self.subjects: Counter[str] = Counter()
        self.pairs: Counter[str] = Counter()

    def count(self, sentences: Sequence[Sentence], pronouns: frozenset[str]) -> None:
        for index in (index for sentence in sentences for index in sentence.indices):
            if head := index.parent:
                is_pronoun = index.kind == "pronoun" and index.head.form.lower() in pronouns
                self.dependencies += 1
                self.pronouns += is_pronoun
                if head.kind == "event" and (head.subject is index or (is_pronoun and index.relation == "expl")):
                    self.subjects[head.predicate] += 1
                    self.pairs[head.predicate] += is_pronoun

    def scores(self) -> dict[str, int]:
        return {
            verb: round(math.log(count * self.dependencies / (self.subjects[verb] * self.pronouns)))
            for verb, count in sorted(self.pairs.items())
            if count >= FEWEST_PAIRS
        }


def is_a_pairs(mentions: Sequence[Mention]) -> Iterator[tuple[str, str]]:
    """A name and a noun in apposition, or joined by a copula that is not negated."""
    for mention in mentions:
        if other := mention.describes:
            name, noun = (mention, other) if mention.name else (other, mention)
            denied = mention.role == "predicate" and mention.clause and mention.clause.get("status") != ASSERTED
            if name.name and noun.kind == "nominal" and broad_kind(name.concept) in IS_A and not denied:
                # A bare given name or surname is someone else in the next story.
                if noun.number != "plural" and (len(name.name) > 1 or not name.concept.is_a("person")):
                    yield " ".join(name.name), noun.key


def mine(corpus: Corpus) -> Stored:
    associations = Associations()
    is_a: defaultdict[str, set[str]] = defaultdict(set)
    definite: Counter[str] = Counter()
    indefinite, sentence_one = set(), set()
    for text in corpus:
        associations.count(text.sentences, corpus.pipeline.language(corpus.lang).lexicon.words("empty_pronouns"))
        for name, noun in is_a_pairs(text.chains.mentions):
            is_a[name].add(noun)
        for mention in (m for m in text.chains.mentions if m.kind == "nominal"):
            if mention.definiteness not in ANAPHORIC:
                indefinite.add(mention.key)
                continue
            definite[mention.key] += 1
            if mention.sentence == 0 and len(text.sentences) > 1:  # a lone sentence may be from anywhere in a text
                sentence_one.add(mention.key)
    return {
        "associations": associations.scores(),
        "is_a": {name: ", ".join(sorted(nouns)) for name, nouns in sorted(is_a.items())},
        "sentence_one": sorted(sentence_one),
        "definite_only": sorted(key for key, n in definite.items() if n >= FEWEST_DEFINITES and key not in indefinite),
    }
