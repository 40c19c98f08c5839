"""A language's lexicon: which lemmas it lists, and their concepts."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import nltk
import simplemma
import yaml
from nltk.corpus import wordnet

from vocabulary.corrections import JOINING, LANGUAGES, ROOT, SEXES, Language, table
from vocabulary.hierarchy import core, kind, lineage, named, neutral, sex, with_sex
from vocabulary.senses import noun_concept, translations, verb_concept
from vocabulary.usage import Usage
from vocabulary.verbnet import verb_classes

NOUN_CONCEPTS = 6000  # rdflib parses the file on first run
AGREED = 2  # the weight of sources that lets in a lemma that the texts lack


def feminines(lemma: str, code: str) -> Iterator[str]:
    for masculine, feminine in (rule.split(">") for rule in (LANGUAGES | JOINING)[code].feminines.split()):
        form = lemma.removesuffix(masculine) + feminine
        if lemma.endswith(masculine) and simplemma.is_known(form, lang=code):
            yield form


@dataclass
class Lexicon:
    nouns: dict[str, str]
    verbs: dict[str, str]
    adjectives: dict[str, str]


def nationalities(code: str) -> set[str]:
    files = [ROOT / "lexicons" / code / name for name in ("names.yaml", "derived/names.yaml")]
    names = [yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader)["names"] for file in files if file.exists()]
    places = [place for group in names for concept in ("country", "region") for place in group.get(concept, [])]
    return {adjective.lower() for place in places for adjective in place.get("adjectives", [])}


def candidates(pos: str, seen: Counter[str], language: Language) -> set[str]:
    """The lemmas of the texts, and those that a second witness speaks for."""
    if language.sources:
        entries = translations(language).items()
        return {*seen, *(lemma for (lemma, p), found in entries if p == pos and max(found.values()) >= AGREED)}
    tagged = Path(nltk.data.find("corpora/wordnet/cntlist.rev")).read_text(encoding="utf-8")
    counts = re.findall(rf"^([a-z-]{{3,}})%{' nv'.index(pos)}\S+ \d+ (\d+)$", tagged, re.MULTILINE)
    return {*seen, *(lemma for lemma, count in counts if int(count) > 1)}


def derive_nouns(code: str, usage: Usage, english: dict[str, str] | None) -> dict[str, str]:
    language = (LANGUAGES | JOINING)[code]
    nouns = {}

    def settle(lemma: str, concept: str) -> None:
        # A translation is no proof of a sex: "policier" is listed under policeman.
        nouns[lemma] = neutral(concept) if english else with_sex(lemma, concept)

    for lemma in sorted(candidates("n", usage.nouns, language) | (set() if english else set(SEXES))):
        if concept := noun_concept(lemma, language, "person" if lemma in SEXES and not english else "thing"):
            settle(lemma, concept)
    nouns |= {word: "national" for word in nationalities(code) if re.search(language.demonym, word)}
    mended = {lemma.replace("_", " "): target for lemma, target in table(language.nouns).items()}
    for lemma, target in mended.items():
        if target.startswith(":"):
            settle(lemma, noun_concept(lemma, language, target[1:]) or target[1:])
        elif ".n." in target:
            settle(lemma, named(wordnet.synset(target)))
        else:
            nouns[lemma] = target if target in core() else (english or nouns)[target]
    for lemma, concept in sorted(nouns.items()):
        if kind(concept) == "person" and not sex(concept):
            for form in set(feminines(lemma, code)) - set(mended):
                # "Médecine" and "marine" are words in their own right.
                if form not in nouns or kind(nouns[form]) == "person" or (usage.nouns[form] < 2 <= usage.nouns[lemma]):
                    nouns[form] = concept
    return nouns


def derive_verbs(language: Language, usage: Usage) -> dict[str, str]:
    verbs = {lemma: verb_concept(lemma, language) for lemma in sorted(candidates("v", usage.verbs, language))}
    classes = {name.rpartition("-")[0]: name for name in verb_classes()}
    for lemma, target in table(language.verbs).items():
        verbs[lemma.replace("_", " ")] = target[1:] if target.startswith(":") else classes[target]
    return {lemma: concept for lemma, concept in verbs.items() if concept}


def prune(lexicons: dict[str, Lexicon], usages: dict[str, Usage]) -> None:
    """Fold the rarest noun concepts into their ancestors. Words for agents are worth the most."""
    weights: Counter[str] = Counter()
    for code, lexicon in lexicons.items():
        for lemma, concept in lexicon.nouns.items():
            weights[concept] += (1 + usages[code].nouns[lemma]) * (4 if "agent" in lineage(concept) else 1)
    kept = {*sorted(weights, key=lambda c: (-weights[c], c))[:NOUN_CONCEPTS], *filter(sex, weights), *core()}
    for lexicon in lexicons.values():
        for lemma, concept in lexicon.nouns.items():
            if concept not in kept:
                lexicon.nouns[lemma] = next(c for c in lineage(concept) if c in kept and not sex(c))
