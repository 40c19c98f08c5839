"""What the ranker knows of one mention: named values, which a model's own table turns into vectors."""

import sys
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from mlasie.coreference.mentions import Mention
from mlasie.discourse.ontology import Concept
from mlasie.parsing.qlf import Sentence

KINDS = (
    "person",
    "organization",
    "group",
    "location",
    "time_expression",
    "measure",
    "event",
    "artifact",
    "abstraction",
)
LINKS = ("of", "adj", "qual", "count", "relcl", "comp", "coord", "description")


@lru_cache(10_000)
def broad_kind(concept: Concept) -> str:
    return next((kind for kind in KINDS if kind in concept.ancestors), "object")


def kind_of(mention: Mention) -> str:
    if mention.kind != "pronoun":
        return broad_kind((mention.entity.fullest or mention).concept)
    return "person" if mention.animate == "yes" or mention.gender or mention.person else "organization"


def size(count: int) -> int:
    return count.bit_length()


def mention_features(
    mentions: Sequence[Mention], kinds: Sequence[str], sentences: Sequence[Sentence]
) -> list[tuple[str, ...]]:
    frequency = Counter(m.key for m in mentions)
    seen: Counter[str] = Counter()
    rows: list[tuple[str, ...]] = []
    place, sentence = 0, -1
    for m, broad in zip(mentions, kinds, strict=True):
        place, sentence = place + 1 if m.sentence == sentence else 0, m.sentence
        index, links, entity, clause = m.index, m.node.links, m.entity, m.clause
        form = m.key if m.kind == "pronoun" else "set" if m.members else m.kind
        verb = clause.index if clause else None
        above = m.node.parent
        features = (
            f"form {form}",
            f"head {m.key}",
            f"kind {m.kind} {broad}",
            f"concept {m.concept.name}",
            f"det {index.attributes.get('det')}",
            f"definite {m.definiteness} {m.number} {m.kind}",
            f"function {m.function} {m.kind} {m.role}",
            f"relation {index.relation}",
            f"agreement {m.gender} {entity.sex or entity.likely_sex} {m.expected}",
            f"above {above and above.concept.name} {m.function}",
            f"clause {verb and verb.relation} {verb and verb.attributes.get('voice')} {m.function}",
            f"links {[link for link in LINKS if link in links]}",
            f"length {size((m.end - m.start) // 6)} {len(m.name[:3])}",
            f"place {size(place)} {m.kind}",
            f"section {sentences[sentence].tagged.section.kind} {min(sentence, 3)}",
            f"quoted {bool(m.quotation)} {bool(m.speaker)} {m.person}",
            f"entity {size(len(entity.mentions))} {entity.fullest is not None}",
            f"repeated {size(seen[m.key])} {size(frequency[m.key] - seen[m.key])} {m.kind}",
        )
        rows.append(tuple(map(sys.intern, features)))  # most recur, and a book has a million
        seen[m.key] += 1
    return rows


def encoder_states(mentions: Sequence[Mention], sentences: Sequence[Sentence]) -> NDArray[np.float32]:
    """The tagger's vector for each mention's head: it has seen the whole sentence."""
    rows = []
    number, places = -1, {}
    for mention in mentions:
        tagged = sentences[mention.sentence].tagged
        if mention.sentence != number:
            number, places = mention.sentence, {word.start: n for n, word in enumerate(tagged.words)}
        assert tagged.states is not None
        rows.append(tagged.states[places[mention.head.start]])
    return np.array(rows)
