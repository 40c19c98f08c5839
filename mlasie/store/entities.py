"""An entity's node in the merged graph, and the keys under which a typed name finds it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from urllib.parse import quote

from pyoxigraph import Literal, NamedNode, Quad

from mlasie.discourse.vocabulary import ADDRESSES
from mlasie.store import vocabulary as v
from mlasie.store.identity import Candidate
from mlasie.store.naming import Naming, words
from mlasie.store.profiles import Profile
from mlasie.store.quads import Pairs, graph_of
from mlasie.store.vocabulary import PREFIXES, digest, term

# What a key starts with.
WHOLE, PART, SOUND, INITIALS = "=", "+", "~", "^"


def entity_quads(clusters: Sequence[Candidate], naming: Naming) -> Iterator[Quad]:
    names = Counter(min(cluster.spellings, default="") for cluster in clusters)
    for cluster in clusters:
        profile, nodes = cluster.members[0]
        spelling = min(cluster.spellings, default="")
        # An entity with no namesake keeps its id as the store grows.
        mark = str(profile) if names[spelling] > 1 else "" if spelling else nodes[0].value
        slug = "-".join(words(spelling or profile.name)[:5])
        node = NamedNode(f"{PREFIXES['entity']}{quote_odd(slug)}-{digest(profile.kind, spelling, mark, size=5)}")
        yield from (Quad(node, predicate, value) for predicate, value in description(cluster, naming))
        yield from (Quad(local, v.SAME_ENTITY, node) for _, nodes in cluster.members for local in nodes)


def quote_odd(slug: str) -> str:
    """Letters stay as they are, but for the few that an IRI may not hold."""
    return "".join(letter if letter < "\u3000" else quote(letter) for letter in slug)


def description(cluster: Candidate, naming: Naming) -> Pairs:
    profiles = [profile for profile, _ in cluster.members]
    uses: Counter[tuple[str, str]] = Counter()
    concepts: Counter[str] = Counter()
    for profile, nodes in cluster.members:
        uses[profile.lang, profile.name] += len(nodes)
        concepts[profile.concept] += len(nodes)
    labels = labels_of(uses, profiles[0].kind, naming) if len(uses) > 1 else dict(uses.keys())
    name = labels[cluster.lang]
    aliases = {alias for profile in profiles for alias in (profile.name, *profile.aliases)}
    yield v.TYPE, term(v.CLASSES[profiles[0].kind])
    yield v.NAME, Literal(name)
    yield term(":concept"), Literal(max(sorted(concepts), key=concepts.__getitem__))
    documents = {graph_of(node) for _, nodes in cluster.members for node in nodes}
    yield term(":documents"), Literal(len(documents))
    yield from ((v.ALIAS, Literal(alias)) for alias in aliases - {name})
    yield from (
        (term("skos:prefLabel"), Literal(label, language=lang)) for lang, label in labels.items() if label != name
    )
    for trait, values in cluster.traits.items():
        for value in map(str, values):
            if trait == "country":
                yield term(":country"), Literal(value)
            elif trait.startswith("id:"):
                yield v.IDENTIFIER, Literal(f"{trait[3:]}:{value}")
                if address := ADDRESSES.get(trait[3:]):
                    yield term("owl:sameAs"), NamedNode(address + quote(value))
    yield from ((v.KEY, Literal(key)) for key in lookup_keys(profiles[0], aliases, cluster.spellings, naming))


def labels_of(uses: Counter[tuple[str, str]], kind: str, naming: Naming) -> dict[str, str]:
    """In each language the fullest form of the commonest name, unless that is in capitals, as an acronym is."""
    cores = {use: (use[0], naming.parts(use[1], kind).core) for use in uses}
    counts = Counter(cores[use] for use in uses.elements())
    return dict(
        sorted(uses, key=lambda use: (not use[1].isupper(), counts[cores[use]], len(use[1].split()), uses[use], use))
    )


def lookup_keys(profile: Profile, aliases: set[str], spellings: set[str], naming: Naming) -> set[str]:
    cores = {naming.parts(alias, profile.kind).core for alias in aliases} | {tuple(s.split()) for s in spellings}
    if profile.kind == "person":
        cores |= {core[1:] for core in cores if len(core) > 1 and core[0] not in naming.lists["particles"]}
    keys = {WHOLE + " ".join(core) for core in cores}
    keys |= {SOUND + key for core in cores for key in naming.sounds.keys(naming.significant(core))}
    for alias in aliases:
        found = naming.significant(words(alias))
        keys.update(PART + word for word in found if len(found) > 1 or WHOLE + word not in keys)
    if profile.kind == "organization":
        spoken = (naming.significant(core) for core in cores)
        keys |= {INITIALS + "".join(word[0] for word in found) for found in spoken if len(found) > 2}
    return keys
