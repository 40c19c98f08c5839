"""Choosing the concept of one lemma, from its WordNet senses."""

import math
import re
from collections import defaultdict
from difflib import SequenceMatcher
from functools import cache
from pathlib import Path

import nltk
from nltk.corpus import wordnet
from nltk.corpus.reader.wordnet import Synset

from vocabulary.corrections import Language, table
from vocabulary.hierarchy import kind, lineage, named
from vocabulary.usage import WORD, dictionary
from vocabulary.verbnet import memberships, verb_class


@cache
def translations(language: Language) -> dict[tuple[str, str], dict[Synset, float]]:
    """The synsets of each (lemma, part of speech), with the summed weight of the sources that list them."""
    found: dict[tuple[str, str], dict[Synset, float]] = defaultdict(lambda: defaultdict(float))
    for source, weight in language.sources:
        for line in Path(nltk.data.find(f"corpora/{source}")).read_text(encoding="utf-8").splitlines():
            if match := re.fullmatch(r"(\d+)-([nv])\t\w+:lemma\t(.+)", line):
                offset, pos, lemma = match.groups()
                if lemma.islower() and WORD.fullmatch(lemma) and " " not in lemma:
                    found[lemma, pos][wordnet.synset_from_pos_and_offset(pos, int(offset))] += weight
    return dict(found)


@cache
def frequency(synset: Synset) -> int:
    return sum(lemma.count() for lemma in synset.lemmas())


def senses(lemma: str, pos: str, language: Language) -> dict[Synset, float]:
    """A lemma's synsets, each with a weight for how likely it is to be meant."""
    weights = {}
    if language.sources:
        for synset, support in translations(language).get((lemma, pos), {}).items():
            likeness = max(SequenceMatcher(None, lemma, name).ratio() for name in synset.lemma_names())
            rank = int(synset.name()[-2:])
            weights[synset] = support**2 * (1 + math.log1p(frequency(synset))) * (1 + likeness**3) / rank**0.5
    else:
        for rank, sense in enumerate(wordnet.lemmas(lemma.replace(" ", "_"), pos), 1):
            weights[sense.synset()] = (sense.count() + 2 / rank) * (1 if sense.name().islower() else 0.3)
    return {synset: weight for synset, weight in weights.items() if not synset.instance_hypernyms()}


def noun_concept(lemma: str, language: Language, within: str = "thing") -> str | None:
    """The likeliest sense of the likeliest kind, since the kind is what coreference relies on."""
    hint = next((k for suffix, k in table(language.suffixes).items() if lemma.endswith(suffix)), None)
    barred = "person" if hint not in (None, "person") and within == "thing" else None
    if language.dictionary and within == "thing":
        nouns = [a for a in dictionary(language.dictionary).analyses(lemma) if a.tags.features.get("Case") == "Nom"]
        is_animate = bool(nouns) and nouns[0].known and nouns[0].tags.features.get("Animacy") == "Anim"
        barred, within = (None, "person") if is_animate else ("person", within)
        if is_animate and any(kind(named(synset)) == "animal" for synset in senses(lemma, "n", language)):
            within = "animal"
    weights: dict[str, float] = defaultdict(float)
    for synset, weight in senses(lemma, "n", language).items():
        if within in lineage(named(synset)) and kind(named(synset)) != barred:
            weights[named(synset)] += weight
    if not weights:
        return hint if within == "thing" else within
    kinds: dict[str, float] = defaultdict(float)
    for concept, weight in weights.items():
        kinds[kind(concept)] += weight**2 * (4 if kind(concept) == hint else 1)
    return max(weights, key=lambda concept: (kinds[kind(concept)], weights[concept]))


def verb_concept(lemma: str, language: Language) -> str | None:
    key = lemma.replace(" ", "_")
    listed = [] if language.sources else memberships().get(key, [])
    votes: dict[str, float] = defaultdict(float, dict.fromkeys(listed, 1))
    for synset, weight in senses(lemma, "v", language).items():
        own = [c for sense in synset.lemmas() if sense.name() == key for c in memberships().get(sense.key(), [])]
        for name in own or filter(None, [verb_class(synset)]):
            votes[name] += weight if own else weight / 2
    return max(votes, key=votes.__getitem__, default=None)
