"""What a word can mean in any language, for comparing a question's words with those of a source in another."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from os.path import commonprefix
from typing import Any

from mlasie.discourse.ontology import Ontology
from mlasie.lexical.normalise import fold

STEM = 5  # letters that two forms of a word share at least
ENDING = 3  # and the most in which they differ


class Meanings:
    def __init__(self, lexicons: Iterable[Mapping[str, Any]], ontology: Ontology) -> None:
        self.ontology = ontology
        self.concepts: defaultdict[str, set[str]] = defaultdict(set)
        self.question_words: defaultdict[str, set[str]] = defaultdict(set)
        for sections in lexicons:
            for part in ("nouns", "adjectives"):
                for word, concept in sections["lexemes"][part].items():
                    self.concepts[fold(word)].add(concept)
            for concept, phrases in sections.get("questions", {}).items():
                for phrase in map(fold, phrases):
                    self.concepts[phrase].add(concept)
                    self.question_words[concept].add(phrase)

    def of(self, word: str) -> set[str]:
        return self.concepts.get(fold(word), set())

    def is_a(self, word: str, concept: str) -> bool:
        return any(self.ontology[own].is_a(concept) for own in self.of(word))

    def same(self, one: str, other: str) -> bool:
        """Two forms of a word, or two words for one thing. Both are folded."""
        if one == other:
            return True
        shared = len(commonprefix([one, other]))
        if one.isalpha() and shared >= max(STEM, len(one) - ENDING, len(other) - ENDING - 1):
            return True
        return any(map(self.is_narrow, self.of(one) & self.of(other)))

    def is_narrow(self, name: str) -> bool:
        """Its words mean the same, as those of a WordNet synset do. Those of :official or :company do not."""
        concept = self.ontology[name]
        return bool(concept.attributes.get("synonyms")) or (".n." in name and not self.ontology.children[name])

    def covers(self, words: Iterable[str], wanted: Iterable[str]) -> bool:
        words = list(words)
        return all(any(self.same(word, other) for other in words) for word in wanted)
