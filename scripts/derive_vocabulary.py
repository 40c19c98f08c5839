"""Derive the general vocabulary from WordNet, VerbNet and the wordnets linked to them.

    python scripts/derive_vocabulary.py NLTK_DATA en=FILE[,FILE...] fr=FILE[,FILE...]

A FILE is parsed text: the output of teach.py, or a gzipped CoNLL-U treebank. It decides which words
are worth listing, and which selectional restrictions hold. Writes ontology/wordnet.ttl and each
language's derived/concepts.yaml, with the corrections in scripts/vocabulary/.
Run derive_gazetteers.py first: nationalities come from its output.

Given only languages that join later (nl=FILE), it writes their files and leaves the ontology as it is.
"""

import argparse
import gzip
import json
import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

import nltk
import rdflib
import simplemma
import yaml
from nltk.corpus import wordnet
from nltk.corpus.reader.wordnet import Synset

from mlasie.lexical.morphology import Morphology

ROOT = Path(__file__).parent.parent
NAMESPACE = "urn:mlasie:ontology#"
NOUN_CONCEPTS = 6000  # rdflib parses the file on first run


def read(name: str) -> dict[str, Any]:
    return yaml.safe_load((ROOT / "scripts/vocabulary" / f"{name}.yaml").read_text("utf-8"))


def table(text: str) -> dict[str, str]:
    """Read `value=key,key value=key ...`. A value may come again, so that lines can be wrapped."""
    entries = (entry.split("=") for entry in text.split())
    return {key: value for value, keys in entries for key in keys.split(",")}


GENERATED = "Written by scripts/derive_vocabulary.py: change that, not this. NOTICE credits the sources."
WORD = re.compile(r"[^\W\d_]{2,}([ '-][^\W\d_]+)*")

# The distinctions that coreference needs, in order of precedence for a synset with two hypernyms.
KINDS = ["person", "organization", "group", "location", "time_expression", "event", "measure", "animal"]
KINDS += ["physical_object", "thing"]

ANCHORS = read("anchors")
SAME, UNDER, SEXES, VERB_PARENTS = (table(ANCHORS[key]) for key in ("same", "under", "sexes", "verb_parents"))


TYPED_CORE = {"say", "think"}  # core.ttl wants an agent as their subject

RELATIONS = table("lsubj=nsubj lobj=obj,dobj,nsubjpass,nsubj:pass iobj=iobj,dative")
PREPOSITIONS = {"to", "from", "with", "for", "in", "at", "on", "about", "into", "as", "of", "against", "by"}
PATHS = {"src": ["from"], "dest": ["to", "into"], "dest_dir": ["to", "into"], "dest_conf": ["into"]}
PATHS |= {"loc": ["in", "at", "on"], "path": ["to", "into"], "spatial": ["in", "at", "on"]}

# Roles whose VerbNet name is taken by a concept or an attribute.
ROLES = table("""
    actor=Agent co_actor=Co-Agent place=Location origin=Initial_Location payment=Asset output=Product when=Time
    cause=Causer trait=Attribute
""")
RECAST = {("substitute-13.6.2", "Location"): "Co-Theme"}  # in news, what is replaced is no place
AGENTIVE = {"animate", "human", "organization", "int_control"}
# Roles that only a person can fill. VerbNet's "human" often covers organizations too.
PERSONAL = """
    marry-36.2:Agent marry-36.2:Co-Agent eat-39.1:Agent dine-39.5:Agent chew-39.2:Agent nonverbal_expression-40.2:Agent
    dress-41.1.1:Agent simple_dressing-41.3.1:Agent snooze-40.4:Agent hire-13.5.3:Theme fire-10.10:Theme
"""
PRONOUN = "<pronoun>"  # a filler that is certainly a person
EVIDENCE = 5  # fillers seen, below which a restriction is not trusted
TOLERANCE = 0.2  # the share of them that may break it, given the errors in parses and senses
AGREED = 2  # the weight of sources that lets in a lemma that the texts lack


@dataclass(frozen=True)
class Language:
    """In `nouns`, a value is a synset, a core concept, an English noun, or `:concept` for the lemma's best sense
    under that concept. In `verbs`, it is a VerbNet class without its number, or `:concept`."""

    personal_pronouns: str  # those that never stand for a thing
    demonym: str  # a pattern for the adjectives of nationality that are also nouns for people
    nouns: str
    verbs: str
    sources: Sequence[tuple[str, float]] = ()  # Open Multilingual Wordnet files, with their weights
    suffixes: str = ""  # the concept that an ending suggests
    feminines: str = ""  # masculine>feminine endings
    dictionary: str = ""  # pymorphy3's, for the lemmas that the teacher left out and for animacy


# English first: the others borrow its choices. Those that join take the ontology as the first two made it.
LANGUAGES = {code: Language(**read(code)) for code in ("en", "fr")}
JOINING = {code: Language(**read(code)) for code in ("nl", "ru")}
ENGLISH = LANGUAGES["en"]


class Word(NamedTuple):
    lemma: str
    tag: str
    head: int  # an index into the sentence
    relation: str


@cache
def dictionary(code: str) -> Morphology:
    return Morphology({"dictionary": code, "same_letters": {"ё": "е"}})


def sentences(path: Path, code: str = "") -> Iterator[list[Word]]:
    """`code` names the dictionary, if any, that gives the lemmas."""
    if path.suffix == ".jsonl":
        for line in path.read_text(encoding="utf-8").split("\n")[:-1]:
            record = json.loads(line)
            for words in record["sentences"]:
                for w in words if code else ():
                    w[2] = dictionary(code).best(record["text"][w[0] : w[1]], w[3], (), True)[1]
                yield [Word(w[2].lower(), w[3], w[6], w[7]) for w in words]
    else:
        for block in gzip.decompress(path.read_bytes()).decode().split("\n\n"):
            rows = [line.split("\t") for line in block.split("\n") if re.match(r"\d+\t", line)]
            yield [Word(r[2].lower(), r[3], int(r[6]) - 1, r[7]) for r in rows]


@dataclass
class Usage:
    """What a language's texts show: lemma counts, and the nouns that fill each verb's relations."""

    nouns: Counter[str] = field(default_factory=Counter)
    verbs: Counter[str] = field(default_factory=Counter)
    fillers: dict[tuple[str, str], Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def add(self, words: list[Word], language: Language) -> None:
        lemmas = [word.lemma for word in words]
        for word in words:
            if word.relation in ("prt", "compound:prt"):
                lemmas[word.head] += " " + word.lemma
        for lemma, word in zip(lemmas, words, strict=True):
            if word.tag in ("NOUN", "VERB") and WORD.fullmatch(lemma):
                (self.nouns if word.tag == "NOUN" else self.verbs)[lemma] += 1
            if word.relation == "pobj":
                verb, relation = words[word.head].head, words[word.head].lemma
            else:
                verb, relation = word.head, RELATIONS.get(word.relation, "")
            if relation and words[verb].tag == "VERB":
                if word.tag == "NOUN":
                    self.fillers[lemmas[verb], relation][lemma] += 1
                elif lemma in language.personal_pronouns.split():
                    self.fillers[lemmas[verb], relation][PRONOUN] += 1


# The hierarchy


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


# Verb classes


@cache
def verb_classes() -> dict[str, ElementTree.Element]:
    files = sorted(Path(nltk.data.find("corpora/verbnet3")).glob("*.xml"))
    return {file.stem: ElementTree.parse(file).getroot() for file in files}


@cache
def memberships() -> dict[str, list[str]]:
    """The classes of each verb, and of each WordNet sense key."""
    classes = defaultdict(list)
    for name, element in verb_classes().items():
        for member in element.iter("MEMBER"):
            keys = [key.lstrip("?") + "::" for key in member.attrib["wn"].split()]
            for key in (member.attrib["name"], *keys):
                classes[key].append(name)
    return dict(classes)


@cache
def verb_class(synset: Synset) -> str | None:
    """The class that most of a synset's verbs are in, failing that its hypernym's."""
    votes: Counter[str] = Counter()
    for lemma in synset.lemmas():
        votes.update(dict.fromkeys(memberships().get(lemma.key(), []), 1 + lemma.count()))
    if votes:
        return votes.most_common(1)[0][0]
    return verb_class(min(synset.hypernyms())) if synset.hypernyms() else None


def nominalized(concept: str, verbs: dict[str, str]) -> str | None:
    """The concept of the verb that an event noun is made from: resignation, resign."""
    if concept in UNDER or kind(concept) != "event":
        return None
    forms = wordnet.synset(concept).lemmas()[0].derivationally_related_forms()
    for form in sorted(forms, key=lambda form: (-form.count(), form.key())):
        if form.synset().pos() == "v" and verbs.get(form.name()) in verb_classes():
            return verbs[form.name()]
    return None


def realizations(frame: ElementTree.Element) -> Iterator[tuple[str, str]]:
    """The (relation, thematic role) pairs of one VerbNet frame."""
    parts = list(frame)
    relations = ["lsubj"]
    for part, following in zip(parts, [*parts[1:], None], strict=True):
        if part.tag == "NP":
            if relations == ["lobj"] and following is not None and following.tag == "NP":
                is_recipient = part.attrib["value"] in ("Recipient", "Beneficiary", "Goal")
                relations = ["iobj"] if is_recipient else relations
            yield from ((relation, part.attrib["value"].lstrip("?")) for relation in relations)
            relations = ["lobj"] if relations == ["iobj"] else []
        elif part.tag == "VERB":
            relations = ["lobj"]
        else:
            features = [r.attrib["type"] for r in part.iter("SELRESTR") if r.attrib["Value"] == "+"]
            words = re.findall(r"\w+", part.get("value", "")) + [p for f in features for p in PATHS.get(f, ())]
            relations = [word for word in words if word in PREPOSITIONS]


def frames(name: str) -> dict[str, list[str]]:
    """Each role's relations. A relation that alternates between roles goes to its commonest."""
    roles: dict[str, Counter[str]] = defaultdict(Counter)
    for frame in verb_classes()[name].iter("SYNTAX"):
        for relation, role in realizations(frame):
            roles[relation][RECAST.get((name, role), role)] += 1
    relations = defaultdict(list)
    for relation, counts in roles.items():
        relations[counts.most_common(1)[0][0]].append(relation)
    return dict(relations)


def restriction(name: str, role: str) -> str | None:
    if f"{name}:{role}" in PERSONAL.split():
        return "person"
    for element in verb_classes()[name].iterfind(f".//THEMROLE[@type='{role}']"):
        wanted = {r.attrib["type"] for r in element.iter("SELRESTR") if r.attrib["Value"] == "+"}
        if wanted & AGENTIVE:
            return "agent"
    return None


# Choosing senses


@cache
def translations(language: Language) -> dict[tuple[str, str], dict[Synset, float]]:
    """The synsets of each (lemma, part of speech), with the summed weight of the sources that list them."""
    found: dict[tuple[str, str], dict[Synset, float]] = defaultdict(lambda: defaultdict(float))
    for source, weight in language.sources:
        for line in Path(nltk.data.find(f"corpora/{source}")).read_text(encoding="utf-8").splitlines():
            if match := re.fullmatch(r"(\d+)-([nv])\t\w+:lemma\t(.+)", line):
                offset, pos, lemma = match.groups()
                if lemma.islower() and WORD.fullmatch(lemma) and " " not in lemma:
                    found[lemma, pos][wordnet.synset_from_pos_and_offset(pos, int(offset))] += weight
    return dict(found)


@cache
def frequency(synset: Synset) -> int:
    return sum(lemma.count() for lemma in synset.lemmas())


def senses(lemma: str, pos: str, language: Language) -> dict[Synset, float]:
    """A lemma's synsets, each with a weight for how likely it is to be meant."""
    weights = {}
    if language.sources:
        for synset, support in translations(language).get((lemma, pos), {}).items():
            likeness = max(SequenceMatcher(None, lemma, name).ratio() for name in synset.lemma_names())
            rank = int(synset.name()[-2:])
            weights[synset] = support**2 * (1 + math.log1p(frequency(synset))) * (1 + likeness**3) / rank**0.5
    else:
        for rank, sense in enumerate(wordnet.lemmas(lemma.replace(" ", "_"), pos), 1):
            weights[sense.synset()] = (sense.count() + 2 / rank) * (1 if sense.name().islower() else 0.3)
    return {synset: weight for synset, weight in weights.items() if not synset.instance_hypernyms()}


def noun_concept(lemma: str, language: Language, within: str = "thing") -> str | None:
    """The likeliest sense of the likeliest kind, since the kind is what coreference relies on."""
    hint = next((k for suffix, k in table(language.suffixes).items() if lemma.endswith(suffix)), None)
    barred = "person" if hint not in (None, "person") and within == "thing" else None
    if language.dictionary and within == "thing":
        nouns = [a for a in dictionary(language.dictionary).analyses(lemma) if a.tags.features.get("Case") == "Nom"]
        is_animate = bool(nouns) and nouns[0].known and nouns[0].tags.features.get("Animacy") == "Anim"
        barred, within = (None, "person") if is_animate else ("person", within)
        if is_animate and any(kind(named(synset)) == "animal" for synset in senses(lemma, "n", language)):
            within = "animal"
    weights: dict[str, float] = defaultdict(float)
    for synset, weight in senses(lemma, "n", language).items():
        if within in lineage(named(synset)) and kind(named(synset)) != barred:
            weights[named(synset)] += weight
    if not weights:
        return hint if within == "thing" else within
    kinds: dict[str, float] = defaultdict(float)
    for concept, weight in weights.items():
        kinds[kind(concept)] += weight**2 * (4 if kind(concept) == hint else 1)
    return max(weights, key=lambda concept: (kinds[kind(concept)], weights[concept]))


def verb_concept(lemma: str, language: Language) -> str | None:
    key = lemma.replace(" ", "_")
    listed = [] if language.sources else memberships().get(key, [])
    votes: dict[str, float] = defaultdict(float, dict.fromkeys(listed, 1))
    for synset, weight in senses(lemma, "v", language).items():
        own = [c for sense in synset.lemmas() if sense.name() == key for c in memberships().get(sense.key(), [])]
        for name in own or filter(None, [verb_class(synset)]):
            votes[name] += weight if own else weight / 2
    return max(votes, key=votes.__getitem__, default=None)


def with_sex(lemma: str, concept: str) -> str:
    """The concept of an English noun, split from its synset if only one of the two states a sex."""
    stated = SEXES.get(lemma) if kind(concept) == "person" else None
    if not stated:
        return neutral(concept)
    if sex(concept) == stated:
        return concept
    numbers = [n for n, synset in enumerate(wordnet.synsets(lemma, "n"), 1) if named(synset) == concept]
    return f"{lemma}.n.{numbers[0]:02}" if numbers else stated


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


# Checking types against the texts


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


# Output


def local(concept: str) -> str:
    return re.sub(r"[^\w.-]", "", concept).lstrip(".-")


def turtle(lexicons: dict[str, Lexicon], types: dict[str, dict[str, str]]) -> Iterator[str]:
    yield f"# {GENERATED}\n\n@prefix : <{NAMESPACE}> .\n@prefix rdfs: <{rdflib.RDFS}> .\n"
    for name in sorted(types):
        slots = [
            f"[ :role :{ROLES.get(role, role.lower().replace('-', '_'))} ; :from ( :{' :'.join(relations)} )"
            + (f" ; :type :{types[name][role]} ]" if role in types[name] else " ]")
            for role, relations in frames(name).items()
        ]
        yield f":{name} rdfs:subClassOf :{parent(name)} ; :frame {' , '.join(slots)} ."
    yield ""
    used = {concept for lexicon in lexicons.values() for concept in lexicon.nouns.values()} | set(core())
    for concept in sorted(used - set(core())):
        above = next(c for c in lineage(concept)[1:] if c in used and sex(c) in (None, sex(concept)))
        verb = nominalized(concept, lexicons["en"].verbs)
        parents = [verb or above, sex(concept)]
        yield f":{local(concept)} rdfs:subClassOf {', '.join(f':{local(p)}' for p in dict.fromkeys(parents) if p)} ."


def write(lexicon: Lexicon, path: Path) -> None:
    sections: dict[str, dict[str, list[str]]] = {}
    for section, entries in vars(lexicon).items():
        for concept, lemma in sorted((local(concept), lemma) for lemma, concept in entries.items()):
            sections.setdefault(section, {}).setdefault(concept, []).append(lemma)
    text = yaml.safe_dump(sections, default_flow_style=None, allow_unicode=True, sort_keys=False, width=110)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"# {GENERATED}\n{text}", encoding="utf-8")


def join(code: str, usage: Usage) -> Lexicon:
    """A further language's words, each under the nearest concept that ontology/wordnet.ttl already has."""
    known = {*core(), *re.findall(r"^:(\S+) ", (ROOT / "ontology/wordnet.ttl").read_text("utf-8"), re.MULTILINE)}
    listed = yaml.load((ROOT / "lexicons/en/derived/concepts.yaml").read_text("utf-8"), yaml.CSafeLoader)["nouns"]
    english = {lemma: concept for concept, lemmas in listed.items() for lemma in lemmas}
    lexicon = Lexicon(
        derive_nouns(code, usage, english),
        derive_verbs(JOINING[code], usage),
        dict.fromkeys(nationalities(code), "nationality"),
    )
    for entries in (lexicon.nouns, lexicon.verbs):
        for lemma, concept in entries.items():
            if local(concept) not in known:
                entries[lemma] = next(c for c in lineage(concept) if local(c) in known and not sex(c))
    classes = set(lexicon.verbs.values()) - set(core())
    types = {c: {role: wanted for role in frames(c) if (wanted := restriction(c, role))} for c in classes}
    release_exceptions(types, usage, lexicon)
    return lexicon


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("nltk_data")
    parser.add_argument("texts", nargs="+", metavar="LANGUAGE=FILE[,FILE...]")
    arguments = parser.parse_args()
    nltk.data.path.insert(0, arguments.nltk_data)
    texts = dict(argument.split("=", 1) for argument in arguments.texts)
    if set(texts) <= set(JOINING):
        for code, files in texts.items():
            usage = Usage()
            for words in (
                words for file in files.split(",") for words in sentences(Path(file), JOINING[code].dictionary)
            ):
                usage.add(words, JOINING[code])
            write(join(code, usage), ROOT / "lexicons" / code / "derived/concepts.yaml")
        return
    if set(texts) != set(LANGUAGES):
        parser.error(f"the languages share one ontology, so give texts for each of: {', '.join(LANGUAGES)}")

    usages = {code: Usage() for code in LANGUAGES}
    lexicons: dict[str, Lexicon] = {}
    for code, usage in usages.items():
        for file in texts[code].split(","):
            for words in sentences(Path(file)):
                usage.add(words, LANGUAGES[code])
        nouns = derive_nouns(code, usage, lexicons["en"].nouns if lexicons else None)
        adjectives = dict.fromkeys(nationalities(code), "nationality")
        lexicons[code] = Lexicon(nouns, derive_verbs(LANGUAGES[code], usage), adjectives)
    prune(lexicons, usages)
    classes = {name for lexicon in lexicons.values() for name in lexicon.verbs.values()} - set(core())
    types = {name: check_types(name, lexicons, usages) for name in classes}
    for code, lexicon in lexicons.items():
        release_exceptions(types, usages[code], lexicon)
        write(lexicon, ROOT / "lexicons" / code / "derived/concepts.yaml")
    (ROOT / "ontology/wordnet.ttl").write_text("\n".join(turtle(lexicons, types)) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
