"""What the ranker knows of a mention and a candidate: yes-or-no features, computed for all pairs at once."""

from collections.abc import Hashable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mlasie.coreference.candidates import Rows, head_key
from mlasie.coreference.constraints import SEXES
from mlasie.coreference.mentions import Mention

Flags = NDArray[np.bool_]
WORDS = 4  # modifiers or words of a name that are compared


class Table:
    """A text's mentions as columns of small integers, where 0 is "unknown"."""

    def __init__(self, mentions: Sequence[Mention], kinds: Sequence[str]) -> None:
        numbers: dict[Hashable, int] = {None: 0}

        def numbered(values: Iterable[Hashable]) -> list[int]:
            return [numbers.setdefault(value, len(numbers)) for value in values]

        words = [words_of(mention) for mention in mentions]
        rows = [describe(m, kind, own) for m, kind, own in zip(mentions, kinds, words, strict=True)]
        self.columns = {
            name: np.array(numbered(values))
            for name, values in zip(Traits._fields, zip(*rows, strict=True), strict=True)
        }
        for name in ("sentence", "paragraph", "start", "end"):
            self.columns[name] = np.array([getattr(m, name) for m in mentions])
        self.columns["place"] = np.arange(len(mentions))
        self.words = np.array([(numbered(own) + [0] * WORDS)[:WORDS] for own in words])
        [self.subject] = numbered(["subject"])

        concepts = {concept.name: n for n, concept in enumerate(dict.fromkeys(m.concept for m in mentions))}
        self.columns["concept"] = np.array([concepts[m.concept.name] for m in mentions])
        self.under = np.zeros((len(concepts), len(concepts)), bool)
        pairs = [
            (concepts[c.name], concepts[a])
            for c in {m.concept for m in mentions}
            for a in c.ancestors
            if a in concepts and a not in ("thing", "object")
        ]
        self.under[[low for low, _ in pairs], [high for _, high in pairs]] = True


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
    count, owner = links.get("count"), links.get("poss") or links.get("of")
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
        amount=count[0].index.predicate if count and count[0].index else None,
        owner=owner[0].index.head.lemma if owner and owner[0].index else None,
        expected=m.expected,
        agent=m.concept.is_a("agent") or None,
        described=m.describes and m.describes.index,
    )


def words_of(mention: Mention) -> Sequence[str]:
    if mention.name:
        return mention.name[:2] + mention.name[2:][-2:]
    return [m.key for m in mention.members] or sorted(mention.modifiers())


def pair_features(table: Table, rows: slice, candidates: Rows) -> dict[str, Flags]:
    own = {name: column[rows, None] for name, column in table.columns.items()}
    other = {name: column[candidates] for name, column in table.columns.items()}
    found: dict[str, Flags] = {}

    def same(name: str, theirs: str | None = None) -> Flags:
        return (own[name] == other[theirs or name]) & (own[name] > 0)

    for name in ("key", "text", "function", "verb", "clause", "parent"):
        found[f"same {name}"] = same(name)
    for name in ("broad", "number", "gender", "sex", "animate", "person", "quotation", "speaker", "amount", "owner"):
        found[f"same {name}"] = agree = same(name)
        found[f"other {name}"] = (own[name] > 0) & (other[name] > 0) & ~agree
    for name, steps in (
        ("sentence", (1, 2, 3, 5, 9)),
        ("paragraph", (1, 2)),
        ("place", (0, 2, 3, 4, 6, 9, 13, 18, 30, 90)),
    ):
        distance = own[name] - other[name]
        found |= {f"{name} {step}": distance >= step for step in steps}

    found["subject of its clause"] = same("own_subject", "own")
    found["subject of the outer clause"] = same("outer_subject", "own")
    found["in the outer clause"] = same("outer_clause", "clause")
    found["in an inner clause"] = same("clause", "outer_clause")
    found["describes it"] = same("described", "own") | same("own", "described")
    found["its parent"] = same("parent", "own")
    found["inside it"] = (other["start"] <= own["start"]) & (own["end"] <= other["end"])
    found["its speaker"] = same("speaker", "entity")
    found["speaks it"] = same("entity", "speaker")
    found["one is quoted"] = (own["quotation"] > 0) != (other["quotation"] > 0)
    found["fits the frame"] = (own["expected"] > 0) & (other["agent"] > 0)
    found["more general"] = table.under[other["concept"], own["concept"]]
    found["more specific"] = table.under[own["concept"], other["concept"]]

    mine, theirs = table.words[rows, None], table.words[candidates]
    shared = np.zeros(candidates.shape, np.int8)
    has_key = np.zeros(candidates.shape, bool)
    for n in range(WORDS):
        word = theirs[..., n]
        has_key |= word == own["key"]
        for k in range(WORDS):
            shared += (word == mine[..., k]) & (word > 0)
    counts = (table.words > 0).sum(1)
    found["shares a word"] = shared > 0
    found["adds a word"] = shared < counts[rows, None]
    found["drops a word"] = shared < counts[candidates]
    found["head among its words"] = has_key
    found["its head among the words"] = np.logical_or.reduce([mine[..., k] == other["key"] for k in range(WORDS)])

    # How many nearer candidates would do as well: the first that agrees is usually the one.
    agrees = ~(found["other number"] | found["other gender"] | found["other sex"] | found["other animate"]) & (
        candidates >= 0
    )
    rivals = {
        "agreeing": agrees,
        "agreeing subject": agrees & (other["function"] == table.subject),
        "same-sex": found["same sex"] & agrees,
        "same-head": found["same key"] & agrees,
        "same-kind": (found["more general"] | found["same broad"]) & agrees,
    }
    for name, fits in rivals.items():
        rank = fits.cumsum(1, dtype=np.int8)
        found[f"first {name}"] = fits & (rank == 1)
        found[f"past two {name}"] = rank > 2
    return found
