"""One type for one name through a text: after "Mr. Halvex", a bare "Halvex" is no company."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from mlasie.lexical.tokens import TaggedSentence
from mlasie.parsing.known import likeliest
from mlasie.parsing.qlf import Name

PROPER = ("person", "organization", "location", "other")
RULE_WEIGHT = 2.0  # a title or a legal suffix says more than the model's best guess
FULL_NAME_WEIGHT = 2.0
Votes = dict[tuple[str, ...], dict[str, float]]


def key_of(name: Name) -> tuple[str, ...]:
    return tuple(word.plain.lower() for word in name.words)


def short_forms(name: Name) -> Iterator[tuple[str, ...]]:
    """What a later mention may cut a name down to."""
    words = key_of(name)
    if name.type == "person" and len(words) > 1:
        yield from (*((word,) for word in words if len(word) > 2), *([words[-2:]] if len(words) > 2 else []))
    elif name.type == "organization":
        yield from (words[:n] for n in range(1, min(len(words), 5)))


def make_consistent(sentences: Sequence[TaggedSentence], found: Sequence[list[Name]]) -> None:
    votes: Votes = defaultdict(lambda: dict.fromkeys(PROPER, 0.0))
    proper = [name for names in found for name in names if name.type in PROPER]
    places = {key_of(name) for name in proper if name.entry and name.type == "location"}
    surnames = {key_of(name)[-1:] for name in proper if name.type == "person" and len(name.words) > 1}
    stems = {key_of(name)[:1] for name in proper if name.type == "organization" and len(name.words) > 1}
    for name in proper:
        types = name.types or {name.type: RULE_WEIGHT}
        for kind, weight in types.items():
            votes[key_of(name)][kind] += weight
        for short in short_forms(name):
            if short not in places or name.type == "person":  # "Leeds Holdings" leaves Leeds a city
                votes[short][name.type] += FULL_NAME_WEIGHT * types.get(name.type, 0.0)
    for name in proper:
        if name.types and not (name.entry and name.entry["certain"]):
            pooled = votes[key_of(name)]
            if (
                key_of(name) in surnames
                and key_of(name) not in stems
                and not (name.entry and name.entry["concept"] == "country")
            ):
                name.type = "person"
                continue
            # An acronym is no person, unless it is the surname of one.
            acronym = len(name.words) == 1 and name.head.form.isupper() and key_of(name) not in surnames
            name.type = likeliest(
                {k: pooled[k] + name.types.get(k, 0.0) for k in PROPER if k != "person" or not acronym}
            )
    for sentence, names in zip(sentences, found, strict=True):
        add_missed(sentence, names, votes)


def add_missed(sentence: TaggedSentence, names: list[Name], votes: Votes) -> None:
    """A word that is a name elsewhere in the text, where the model took it for none."""
    words = sentence.words
    for n, word in enumerate(words):
        if (
            word.form[0].isupper()
            and (types := votes.get((word.plain.lower(),)))
            and word.tag.pos in ("PROPN", "NOUN", "X")
        ):
            kind = likeliest(types)
            alone = all(not w.form[0].isupper() for w in words[max(n - 1, 1) : n] + words[n + 1 : n + 2])
            if types[kind] > 0.8 and alone and not any(name.first <= n < name.last for name in names):
                names.append(Name(kind, [word], n, n + 1, word.start, word, {}, None, dict(types)))
    names.sort(key=lambda name: name.first)
