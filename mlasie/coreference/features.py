"""What the ranker knows of one mention: named values, which a model's own table turns into vectors."""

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


@lru_cache(10_000)
def named(*values: object) -> str:
    """Most features recur, and looking one up is quicker than spelling it. A tuple is spelled as a list."""
    return " ".join([str(list(value) if isinstance(value, tuple) else value) for value in values])


def mention_features(
    mentions: Sequence[Mention], kinds: Sequence[str], sentences: Sequence[Sentence]
) -> list[tuple[str, ...]]:
    frequency = Counter(m.key for m in mentions)
    seen = dict.fromkeys(frequency, 0)
    rows: list[tuple[str, ...]] = []
    place, sentence = 0, -1
    for m, broad in zip(mentions, kinds, strict=True):
        place, sentence = place + 1 if m.sentence == sentence else 0, m.sentence
        index, entity, key, kind, function = m.index, m.entity, m.key, m.kind, m.function
        verb = m.clause.index if m.clause else None
        above, before = m.node.parent, seen[key]
        # A count is given by its order of magnitude: its length in bits.
        features = (
            named("form", key if kind == "pronoun" else "set" if m.members else kind),
            f"head {key}",
            named("kind", kind, broad),
            f"concept {m.concept.name}",
            named("det", index.attributes.get("det")),
            named("definite", m.definiteness, m.number, kind),
            named("function", function, kind, m.role),
            named("relation", index.relation),
            named("agreement", m.gender, entity.sex or entity.likely_sex, m.expected),
            f"above {above.concept.name if above else 'None'} {function}",
            named("clause", verb and verb.relation, verb and verb.attributes.get("voice"), function),
            named("links", tuple(filter(m.node.links.__contains__, LINKS))),
            named("length", ((m.end - m.start) // 6).bit_length(), len(m.name[:3])),
            named("place", place.bit_length(), kind),
            named("section", sentences[sentence].tagged.section.kind, sentence if sentence < 3 else 3),
            named("quoted", bool(m.quotation), bool(m.speaker), m.person),
            named("entity", len(entity.mentions).bit_length(), entity.fullest is not None),
            named("repeated", before.bit_length(), (frequency[key] - before).bit_length(), kind),
        )
        rows.append(features)
        seen[key] = before + 1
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
