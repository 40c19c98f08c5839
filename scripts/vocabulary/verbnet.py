"""VerbNet's classes, and their frames in terms of QLF relations."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from xml.etree import ElementTree

import nltk
from nltk.corpus.reader.wordnet import Synset

PREPOSITIONS = {"to", "from", "with", "for", "in", "at", "on", "about", "into", "as", "of", "against", "by"}
PATHS = {"src": ["from"], "dest": ["to", "into"], "dest_dir": ["to", "into"], "dest_conf": ["into"]}
PATHS |= {"loc": ["in", "at", "on"], "path": ["to", "into"], "spatial": ["in", "at", "on"]}
RECAST = {("substitute-13.6.2", "Location"): "Co-Theme"}  # in news, what is replaced is no place
AGENTIVE = {"animate", "human", "organization", "int_control"}
# Roles that only a person can fill. VerbNet's "human" often covers organizations too.
PERSONAL = """
    marry-36.2:Agent marry-36.2:Co-Agent eat-39.1:Agent dine-39.5:Agent chew-39.2:Agent nonverbal_expression-40.2:Agent
    dress-41.1.1:Agent simple_dressing-41.3.1:Agent snooze-40.4:Agent hire-13.5.3:Theme fire-10.10:Theme
"""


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
