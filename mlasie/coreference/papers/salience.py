"""Mur's resolver (section 4.2.2), after Lappin and Leass: each noun phrase joins the most salient cluster that fits."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mlasie.coreference.constraints import ARGUMENTS
from mlasie.coreference.entities import Chains, Entity
from mlasie.coreference.features import broad_kind
from mlasie.coreference.mentions import Mention
from mlasie.coreference.merge import SAME_KEY
from mlasie.coreference.papers.anaphoricity import Anaphoricity
from mlasie.coreference.papers.policy import Policy
from mlasie.coreference.papers.storage import Stored, find_model, how_to_train, load_model
from mlasie.coreference.similarity import doubt
from mlasie.discourse.abbreviations import is_within
from mlasie.knowledge.folders import Folders
from mlasie.lexical.lexicon import Lexicon
from mlasie.parsing.qlf import Index, Sentence

# Table 4.4, for pronouns. Salience halves with each sentence, so little is left of it after four.
SUBJECT, DIRECT_OBJECT, INDIRECT_OBJECT, HUMAN, NOT_UNDER_VERB = 80, 50, 40, 90, -10
THRESHOLD, PRONOUN_SCOPE = 30, 4
# Table 4.19, for common nouns. Each sentence between the two takes points off.
SAME_ROOT, COMPOUND_ROOT, SAME_PHRASE, PER_SENTENCE, NOUN_SCOPE = 80, 70, 10, 10, 9
IS_A = {"person": 90, "location": 20}


class SalienceResolver(Policy):
    """Appositions and predicates are joined by the staged merge's own stage. The other three stages are Mur's."""

    def __init__(
        self, chains: Chains, sentences: Sequence[Sentence], anaphoricity: Anaphoricity, is_a: Mapping[str, set[str]]
    ) -> None:
        super().__init__(chains, sentences)
        self.anaphoricity, self.is_a = anaphoricity, is_a

    @classmethod
    def knowledge(cls, lexicon: Lexicon, folders: Folders) -> tuple[Any, ...]:
        def build(mined: Stored) -> tuple[Any, ...]:
            is_a = {name: set(nouns.split(", ")) for name, nouns in mined.get("is_a", {}).items()}
            return Anaphoricity(lexicon, mined), is_a

        if find_model("salience", lexicon.lang, folders):
            return load_model("salience", lexicon.lang, folders, build)
        lack = f"the resolver 'salience' needs training for its is-a pairs and verb associations in '{lexicon.lang}'"
        logging.getLogger("mlasie").warning("%s, and runs without: %s", lack, how_to_train("salience", lexicon.lang))
        return build({})

    def objects(self, mention: Mention, entity: Entity) -> str | None:
        """Common nouns must agree in number too."""
        return doubt(mention, entity)

    def names(self, new: Sequence[Mention]) -> None:
        for mention in (m for m in new if m.name):
            filed = [self.by_key[word] for word in dict.fromkeys((mention.name[0], mention.name[-1]))]
            earlier = sorted({m for names in filed for m in names[-SAME_KEY:]}, key=lambda m: -m.order)
            self.select(mention, ((m, 1.0, rule) for m in earlier if (rule := name_match(mention, m))))
            for names in filed:
                names.append(mention)

    def pronouns(self, new: Sequence[Mention]) -> None:
        for pronoun in filter(self.is_open_pronoun, new):
            if not self.anaphoricity.is_pleonastic(pronoun):
                self.select(pronoun, self.clusters(pronoun), THRESHOLD)

    def clusters(self, pronoun: Mention) -> Iterator[tuple[Mention, float, str]]:
        """Each by its nearest mention. As in Lappin and Leass, a cluster is as salient as its mentions together."""
        recent: dict[Entity, list[Mention]] = {}
        for other in self.preceding(pronoun, PRONOUN_SCOPE):
            if not other.person and not binds(pronoun, other):
                recent.setdefault(other.entity, []).append(other)
        for mentions in recent.values():
            yield mentions[0], sum(salience(pronoun, mention) for mention in mentions), "most salient cluster"

    def others(self, new: Sequence[Mention]) -> None:
        for noun in new:
            if noun.kind == "nominal" and not (noun.hidden or noun.role or self.anaphoricity.is_independent(noun)):
                self.select(noun, self.noun_candidates(noun))

    def noun_candidates(self, noun: Mention) -> Iterator[tuple[Mention, float, str]]:
        for other in self.preceding(noun, NOUN_SCOPE):
            if (factors := self.noun_factors(noun, other)) and not binds(noun, other):
                score = sum(factors.values()) - PER_SENTENCE * (noun.sentence - other.sentence)
                yield other, score, ", ".join(factors)

    def noun_factors(self, noun: Mention, other: Mention) -> dict[str, int]:
        if name := other.name and other.entity.fullest:
            # The text's own titles and appositions are is-a pairs too.
            known = noun.key in other.entity.keys or noun.key in self.is_a.get(" ".join(name.name), ())
            return {"is-a pair": IS_A[kind]} if known and (kind := broad_kind(name.concept)) in IS_A else {}
        if other.kind != "nominal" or other.key != noun.key:
            return {}
        own, theirs = (m.index.attributes.get("compound") for m in (noun, other))
        if own != theirs:
            return {} if own else {"compound root": COMPOUND_ROOT}
        same = self.words.phrase(noun) == self.words.phrase(other)
        return {"same root": SAME_ROOT} | ({"same phrase": SAME_PHRASE} if same else {})


def name_match(one: Mention, other: Mention) -> str | None:
    if one.name == other.name:
        return "same root"
    persons = one.concept.is_a("person") and other.concept.is_a("person")
    within = is_within(one.name, other.name) or is_within(other.name, one.name)
    return "one name is part of the other" if persons and within else None


def salience(pronoun: Mention, other: Mention) -> float:
    index = other.index
    if other.function == "subject":
        score = SUBJECT
    elif other.function == "object":
        score = INDIRECT_OBJECT if index.relation == "iobj" else DIRECT_OBJECT
    else:
        score = 0 if other.function == "predicate" else NOT_UNDER_VERB
    # The label is the cluster's, so a pronoun that has joined a person counts as one.
    human = other.entity.is_a("person") or other.entity.animate == "yes"
    return (score + HUMAN * human) / 2 ** (pronoun.sentence - other.sentence)


def binds(anaphor: Mention, other: Mention) -> bool:
    """Mur's rules b to d. Rule a, on the arguments of one verb, is among the shared constraints."""
    head = anaphor.index.parent
    if head is None or other.sentence != anaphor.sentence or anaphor.pronoun_type == "reflexive":
        return False
    if anaphor.function == "oblique":  # Ada walked with her
        return other.index.parent is head and other.function in ARGUMENTS
    if anaphor.function == "possessor":  # his portrait of the king
        return in_scope(other.index, head)
    return anaphor.kind == "pronoun" != other.kind and in_scope(other.index, head)  # "Tom has left," he said


def in_scope(index: Index, head: Index) -> bool:
    """An adjunct clause is outside it: "When Tom came, he sat down"."""
    while index.parent and index.relation != "adjunct":
        if (index := index.parent) is head:
            return True
    return False
