"""Which language a question is in. It is too short for the share of common words that tells a story's."""

from collections.abc import Mapping
from typing import Any

from mlasie.store.naming import words


class Guesser:
    def __init__(self, lexicons: Mapping[str, Mapping[str, Any]]) -> None:
        self.asking: dict[str, set[str]] = {}
        self.known: dict[str, set[str]] = {}
        self.alphabets = {lang: set(sections.get("alphabet", "")) for lang, sections in lexicons.items()}
        for lang, sections in lexicons.items():
            phrases = [phrase for listed in sections.get("questions", {}).values() for phrase in listed]
            self.asking[lang] = set(words(" ".join([*phrases, *sections.get("common_words", ())])))
            self.known[lang] = {word for table in sections["lexemes"].values() for word in table}

    def __call__(self, question: str) -> list[str]:
        """The languages that it may be in, the likeliest first. Names tell nothing, so most words do not count."""
        first, *others = question.split()
        own = words(" ".join([first, *(filter(str.islower, others) if any(map(str.islower, others)) else others)]))
        letters = set(question.lower())
        scores = {
            lang: sum(2 * (word in asking) + (word in self.known[lang]) for word in own)
            + 2 * (not letters.isdisjoint(self.alphabets[lang]))
            for lang, asking in self.asking.items()
        }
        best = max(scores.values())
        return sorted((lang for lang in scores if 3 * scores[lang] >= 2 * best), key=lambda lang: (-scores[lang], lang))
