"""A text's mentions as a table of integers, so that all pairs of them can be compared at once."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import chain, count
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mlasie.coreference.candidates import head_key
from mlasie.coreference.constraints import SEXES
from mlasie.coreference.mentions import Mention

WORDS = 4  # modifiers or words of a name that are compared
NO_WORDS = (None,) * WORDS


class Traits(NamedTuple):
    """What is compared for equality between two mentions. None is unknown."""

    entity: Hashable
    key: Hashable
    text: Hashable
    broad: Hashable
    number: Hashable
    gender: Hashable
    sex: Hashable
    animate: Hashable
    person: Hashable
    function: Hashable
    own: Hashable
    parent: Hashable
    clause: Hashable
    own_subject: Hashable
    outer_subject: Hashable
    outer_clause: Hashable
    verb: Hashable
    quotation: Hashable
    speaker: Hashable
    amount: Hashable
    owner: Hashable
    expected: Hashable
    agent: Hashable
    described: Hashable


def describe(m: Mention, kind: str, words: Sequence[str]) -> Traits:
    entity, index, clause = m.entity, m.index, m.clause
    verb = clause.index if clause else None
    outer = verb.parent if verb else None
    while outer and outer.kind != "event":
        outer = outer.parent
    links = m.node.links
    amount, owner = links.get("count"), links.get("poss") or links.get("of")
    return Traits(
        entity=entity,
        key=head_key(m),
        text=(m.key, m.definiteness, *words),
        broad=kind if m.kind != "pronoun" else None,
        number=m.number or entity.number,
        gender=m.gender,
        sex=entity.sex or entity.likely_sex or (SEXES.get(m.gender or "") if kind == "person" else None),
        animate=entity.animate,
        person=m.person,
        function=m.function,
        own=index,
        parent=index.parent,
        clause=verb,
        own_subject=verb and verb.subject,
        outer_subject=outer and outer.subject,
        outer_clause=outer,
        verb=verb and verb.predicate,
        quotation=m.quotation or None,
        speaker=m.speaker and m.speaker.entity,
        amount=amount[0].index.predicate if amount and amount[0].index else None,
        owner=owner[0].index.head.lemma if owner and owner[0].index else None,
        expected=m.expected,
        agent=m.concept.is_a("agent") or None,
        described=m.describes and m.describes.index,
    )


def words_of(mention: Mention) -> Sequence[str]:
    if mention.name:
        return mention.name[:2] + mention.name[2:][-2:]
    return [m.key for m in mention.members] or sorted(mention.modifiers())


COLUMNS = {name: n for n, name in enumerate((*Traits._fields, "sentence", "paragraph", "place", "start", "end"))}


class Table:
    """Equal traits and words have equal numbers, and 0 is "unknown". The last axis is that of the mentions."""

    def __init__(self, mentions: Sequence[Mention], kinds: Sequence[str]) -> None:
        numbers: dict[Hashable, int] = {None: 0}
        unused = count(1)

        def numbered(rows: Iterable[Iterable[Hashable]]) -> NDArray[np.int32]:
            flat = map(numbers.setdefault, chain.from_iterable(rows), unused)
            return np.fromiter(flat, np.int32).reshape(len(mentions), -1).T

        words = list(map(words_of, mentions))
        places = np.array([(m.sentence, m.paragraph, n, m.start, m.end) for n, m in enumerate(mentions)], np.int32)
        self.columns = np.concatenate([numbered(map(describe, mentions, kinds, words)), places.T]).copy()
        self.words = numbered((*own, *NO_WORDS)[:WORDS] for own in words).copy()
        self.subject = numbers.get("subject", -1)

        distinct = dict.fromkeys([m.concept for m in mentions])
        concepts = {concept.name: n for n, concept in enumerate(distinct)}
        self.concepts = np.array([concepts[m.concept.name] for m in mentions])
        self.under = np.zeros((len(concepts), len(concepts)), bool)
        telling = concepts.keys() - {"thing", "object"}
        pairs = [(low, concepts[a]) for low, c in enumerate(distinct) for a in telling.intersection(c.ancestors)]
        self.under[[low for low, _ in pairs], [high for _, high in pairs]] = True

    def column(self, name: str) -> NDArray[np.int32]:
        return self.columns[COLUMNS[name]]
