"""Checking VerbNet's selectional restrictions against the texts."""

from collections import Counter
from itertools import product

from vocabulary.hierarchy import lineage
from vocabulary.usage import PRONOUN, Usage
from vocabulary.verbnet import frames, restriction
from vocabulary.words import Lexicon

TYPED_CORE = {"say", "think"}  # core.ttl wants an agent as their subject
EVIDENCE = 5  # fillers seen, below which a restriction is not trusted
TOLERANCE = 0.2  # the share of them that may break it, given the errors in parses and senses


def violations(verbs: list[str], relations: list[str], wanted: str, usage: Usage, lexicon: Lexicon) -> tuple[int, int]:
    """How many known fillers are not of the wanted type, and how many there are."""
    bad = total = 0
    for verb, relation in product(verbs, relations):
        allowed = {wanted, "group"}  # "hired new staff"
        if relation == "lsubj" and "say" in lineage(lexicon.verbs[verb]):
            allowed.add("message")  # "the report says"
        for noun, count in usage.fillers.get((verb, relation), Counter()).items():
            if concept := "person" if noun == PRONOUN else lexicon.nouns.get(noun):
                total += count
                bad += count * allowed.isdisjoint(lineage(concept))
    return bad, total


def check_types(name: str, lexicons: dict[str, Lexicon], usages: dict[str, Usage]) -> dict[str, str]:
    """The restrictions of a class that the texts bear out, and those that PERSONAL vouches for."""
    members = {code: [v for v, c in lexicon.verbs.items() if c == name] for code, lexicon in lexicons.items()}
    types = {}
    for role, relations in frames(name).items():
        if wanted := restriction(name, role):
            counts = [violations(members[c], relations, wanted, usages[c], lexicons[c]) for c in lexicons]
            bad, total = map(sum, zip(*counts, strict=True))
            if wanted == "person" or (total >= EVIDENCE and bad <= TOLERANCE * total):
                types[role] = wanted
    return types


def release_exceptions(types: dict[str, dict[str, str]], usage: Usage, lexicon: Lexicon) -> None:
    """Lift a verb out of a class whose types it often breaks, to the nearest concept that has none."""
    for verb, name in lexicon.verbs.items():
        demands = [(frames(name)[role], wanted) for role, wanted in types.get(name, {}).items()]
        if TYPED_CORE & set(lineage(name)):
            demands.append((["lsubj"], "agent"))
        counts = [violations([verb], relations, wanted, usage, lexicon) for relations, wanted in demands]
        if any(bad >= 3 and bad > 2 * TOLERANCE * total for bad, total in counts):
            lexicon.verbs[verb] = next(c for c in lineage(name)[1:] if not TYPED_CORE & set(lineage(c)))
