"""One hierarchy of the core concepts, WordNet's nouns and VerbNet's classes."""

import re
from functools import cache

import rdflib
from nltk.corpus import wordnet
from nltk.corpus.reader.wordnet import Synset

from vocabulary.corrections import NAMESPACE, ROOT, SAME, SEXES, UNDER, VERB_PARENTS
from vocabulary.verbnet import verb_classes

# The distinctions that coreference needs, in order of precedence for a synset with two hypernyms.
KINDS = ["person", "organization", "group", "location", "time_expression", "event", "measure", "animal"]
KINDS += ["physical_object", "thing"]


@cache
def core() -> dict[str, list[str]]:
    """Each core concept's parents."""
    parents: dict[str, list[str]] = {"thing": []}
    for child, parent in sorted(rdflib.Graph().parse(ROOT / "ontology/core.ttl")[: rdflib.RDFS.subClassOf :]):
        parents.setdefault(child.removeprefix(NAMESPACE), []).append(parent.removeprefix(NAMESPACE))
    return parents


@cache
def parent(concept: str) -> str | None:
    """One step up from a core concept, a verb class or a synset."""
    if concept in core():
        return next((p for p in core()[concept] if p != "post"), None)
    if concept in verb_classes():
        return VERB_PARENTS.get(concept) or VERB_PARENTS.get(re.sub(r".*-(\d+).*", r"\1", concept), "event")
    if concept in UNDER:
        return UNDER[concept]
    synset = wordnet.synset(concept)
    if synset.name() != concept:  # chairwoman.n.01, split from a synset that states no sex
        return named(synset)
    hypernyms = [named(hypernym) for hypernym in sorted(synset.hypernyms())] or ["object"]
    return min(hypernyms, key=lambda hypernym: KINDS.index(kind(hypernym)))


def named(synset: Synset) -> str:
    return SAME.get(synset.name(), synset.name())


@cache
def lineage(concept: str | None) -> tuple[str, ...]:
    return (concept, *lineage(parent(concept))) if concept else ()


@cache
def kind(concept: str) -> str:
    return next(k for k in KINDS if k in lineage(concept))


def sex(concept: str) -> str | None:
    """Only a listed word states a sex: WordNet also files nannies and nurses under woman."""
    return SEXES.get(concept.partition(".")[0]) if kind(concept) == "person" else None


def neutral(concept: str) -> str:
    return next(ancestor for ancestor in lineage(concept) if not sex(ancestor))


def nominalized(concept: str, verbs: dict[str, str]) -> str | None:
    """The concept of the verb that an event noun is made from: resignation, resign."""
    if concept in UNDER or kind(concept) != "event":
        return None
    forms = wordnet.synset(concept).lemmas()[0].derivationally_related_forms()
    for form in sorted(forms, key=lambda form: (-form.count(), form.key())):
        if form.synset().pos() == "v" and verbs.get(form.name()) in verb_classes():
            return verbs[form.name()]
    return None


def with_sex(lemma: str, concept: str) -> str:
    """The concept of an English noun, split from its synset if only one of the two states a sex."""
    stated = SEXES.get(lemma) if kind(concept) == "person" else None
    if not stated:
        return neutral(concept)
    if sex(concept) == stated:
        return concept
    numbers = [n for n, synset in enumerate(wordnet.synsets(lemma, "n"), 1) if named(synset) == concept]
    return f"{lemma}.n.{numbers[0]:02}" if numbers else stated
