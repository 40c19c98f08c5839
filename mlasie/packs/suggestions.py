"""Extending the ontology from a corpus: the words that map to no concept, and what the text suggests that they are."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mlasie.discourse.concepts import SECTIONS, UNKNOWN
from mlasie.discourse.model import Node
from mlasie.discourse.ontology import Concept
from mlasie.document import Document
from mlasie.explaining.frames import label
from mlasie.lexical.normalise import one_line
from mlasie.packs.shapes import NOT_WORDS

OPEN_CLASSES = ("NOUN", "VERB", "ADJ")
FALLBACK = {"nouns": "object", "verbs": "act", "adjectives": "quality"}
SHORTEST_BASE, SHORTEST_ENDING = 5, 3  # letters
ENOUGH_ALIKE, AGREEING = 5, 0.7  # known words with an ending, and the share of them that must be of one kind
Vote = tuple[str, float, str]  # a concept, a weight and the reason


class Sighting(NamedTuple):
    """One occurrence of an unmapped word, in plain values that a worker process can hand back."""

    lang: str
    section: str
    word: str
    context: str
    votes: list[Vote]


class Suggestion(NamedTuple):
    word: str
    concept: str
    yaml: str  # a line that makes a whole lexicon file
    lang: str
    section: str  # nouns, verbs or adjectives
    occurrences: int
    reason: str
    context: str


def quoted(word: str) -> str:
    is_plain = re.fullmatch(r"[^\W\d][\w.-]*", word) and word.lower() not in NOT_WORDS
    return word if is_plain else json.dumps(word, ensure_ascii=False)


def general(concept: Concept) -> str:
    """The nearest concept that has a plain name: WordNet's senses are finer than the evidence."""
    return min((name for name in concept.ancestors if not re.search(r"\d", name)), key=concept.ancestors.__getitem__)


def by_context(node: Node) -> Iterator[Vote]:
    def beside(relation: str) -> list[Node]:
        return [*node.links.get(relation, ()), *node.backlinks.get(relation, ())]

    assert node.index
    for relation, weight, how in (("description", 2.0, "said to be"), ("coord", 1.0, "conjoined with")):
        for other in beside(relation):
            if other.index and other.index.kind != "pronoun" and other.concept.is_a(node.concept.name):
                yield general(other.concept), weight, f"{how} {label(other)}"
    if node.index.kind == "event" and "comp" in node.links:
        yield "say", 1.0, "takes a clause"
    for slot in node.parent.concept.frames if node.parent and node.index.kind == "nominal" else ():
        if node.parent and node.parent.index and any(node in node.parent.links.get(r, ()) for r in slot.sources[:1]):
            yield slot.type, 0.5, f"the {slot.role} of '{node.parent.index.predicate}'"
    for entity in node.links.get("refers_to", ()):
        if any(mention.attributes.get("sex") for mention in entity.links["mention"]):
            yield "person", 1.5, "referred to as he or she"


def by_spelling(word: str, table: dict[str, str], document: Document) -> Iterator[Vote]:
    """A known word inside it, or else the ending that it shares with known words of one kind."""
    ontology = document.discourse.ontology
    if base := next((word[n:] for n in range(2, len(word) - SHORTEST_BASE + 1) if word[n:] in table), None):
        yield table[base], 1.2, f"ends in '{base}'"
        return
    alike = [known for known in table if known.endswith(word[-SHORTEST_ENDING:])]
    for size in range(min(len(word) - 1, 7), SHORTEST_ENDING - 1, -1):
        concepts = [ontology[general(ontology[table[known]])] for known in alike if known.endswith(word[-size:])]
        shares = Counter(name for concept in concepts for name in concept.ancestors)
        if len(concepts) >= ENOUGH_ALIKE:
            common = [ontology[name] for name, count in shares.items() if count >= AGREEING * len(concepts)]
            yield max(common, key=lambda c: len(c.ancestors)).name, 0.8, f"like other words in -{word[-size:]}"
            return


def sightings(document: Document) -> Iterator[Sighting]:
    spelled: dict[tuple[str, str], list[Vote]] = {}
    for node in (node for nodes in document.discourse.by_sentence for node in nodes):
        index = node.index
        if not index or index.name or index.kind not in SECTIONS or node.concept.name != UNKNOWN[index.kind]:
            continue
        section, word = SECTIONS[index.kind], index.predicate
        table = document.language.lexicon.lexemes[section]
        if index.head.tag.pos not in OPEN_CLASSES or word in table or not re.fullmatch(r"[^\W\d][\w'-]{2,}", word):
            continue
        if (section, word) not in spelled:
            spelled[section, word] = list(by_spelling(word, table, document)) if section != "adjectives" else []
        votes = [*by_context(node), *spelled[section, word]]
        start, end = index.head.start, index.head.end
        around = document.text[max(start - 80, 0) : start], document.text[end : end + 80]
        context = " ".join(around[0].split(" ")[-5:]) + index.head.form + " ".join(around[1].split(" ")[:4])
        telling = [vote for vote in votes if vote[0] not in UNKNOWN.values()]
        if telling or section != "adjectives":  # most need no concept, and would crowd out the rest
            yield Sighting(document.lang, section, word, one_line(context), telling)


@dataclass
class Tally:
    """Sightings, summed by word."""

    counts: Counter[tuple[str, str, str]] = field(default_factory=Counter)
    weights: defaultdict[Any, defaultdict[str, float]] = field(
        default_factory=lambda: defaultdict(lambda: defaultdict(float))
    )
    notes: dict[Any, str] = field(default_factory=dict)  # a word's first context, and a vote's first reason

    def add(self, found: Iterable[Sighting]) -> "Tally":
        for lang, section, word, context, votes in found:
            key = lang, section, word
            self.counts[key] += 1
            self.notes.setdefault(key, context)
            for concept, weight, reason in votes:
                self.weights[key][concept] += weight
                self.notes.setdefault((key, concept), reason)
        return self

    def suggestions(self, most: int | None = None) -> Iterator[Suggestion]:
        for key, count in self.counts.most_common(most):
            lang, section, word = key
            weights = self.weights[key]
            concept = max(weights, key=weights.__getitem__, default=FALLBACK[section])
            line = f"{section}: {{{concept}: [{quoted(word)}]}}"
            reason = self.notes.get((key, concept), "no evidence")
            yield Suggestion(word, concept, line, lang, section, count, reason, self.notes[key])


def unmapped(document: Document) -> list[Suggestion]:
    return list(Tally().add(sightings(document)).suggestions())


def as_lexicon(suggestions: Iterable[Suggestion]) -> Iterator[str]:
    """The lines of one lexicon file for each language, each word with its count and the evidence for its concept."""
    tree: defaultdict[str, defaultdict[str, defaultdict[str, list[Suggestion]]]]
    tree = defaultdict(lambda: defaultdict(lambda: defaultdict(list)))
    for suggestion in suggestions:
        tree[suggestion.lang][suggestion.section][suggestion.concept].append(suggestion)
    for number, (lang, sections) in enumerate(tree.items()):
        yield from ["---"] * (number > 0)
        yield f"# For lexicons/{lang}/. The concepts are guesses: mend or remove what is wrong."
        for section, concepts in sections.items():
            yield f"{section}:"
            for concept, words in concepts.items():
                yield f"  {concept}:"
                yield from (f"    - {quoted(s.word):20} # {s.occurrences}; {s.reason}; {s.context}" for s in words)
