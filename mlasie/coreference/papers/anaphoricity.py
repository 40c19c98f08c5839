"""Which phrases Mur leaves unresolved: empty pronouns, and common nouns that need no antecedent (table 4.14)."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from mlasie.coreference.mentions import Mention
from mlasie.coreference.merge import ANAPHORIC
from mlasie.errors import KnowledgeError
from mlasie.lexical.lexicon import Lexicon

USEFUL = ("indefinite", "superlative", "time", "apposition")  # the other four lowered her F-score
PLEONASTIC = 1  # the association score from which a verb's subject pronoun is empty


class Anaphoricity:
    def __init__(self, lexicon: Lexicon, mined: Mapping[str, Any]) -> None:
        settings = lexicon.table("salience")
        self.empty_pronouns = lexicon.words("empty_pronouns")
        self.associations = {verb: int(score) for verb, score in mined.get("associations", {}).items()}
        definite = (*ANAPHORIC, None) if settings.get("articles") == "false" else ANAPHORIC
        first, definite_only = set(mined.get("sentence_one", ())), set(mined.get("definite_only", ()))
        heuristics: dict[str, Callable[[Mention], object]] = {
            "indefinite": lambda m: m.definiteness not in definite,
            "modified": lambda m: m.modifiers(),
            "apposition": lambda m: m.index.linked("apposed"),
            "superlative": self.has_superlative,
            "time": lambda m: m.concept.is_a("time_expression"),
            "measure": lambda m: m.concept.is_a("measure"),
            "sentence one": lambda m: m.key in first,
            "definite only": lambda m: m.key in definite_only,
        }
        try:
            self.superlative = re.compile(settings.get("superlative", "(?!)"))
            self.heuristics = [heuristics[name] for name in (*USEFUL, *settings.get("more_heuristics", ()))]
        except re.error as error:
            raise KnowledgeError(f"salience: `superlative` is no regular expression: {error}") from None
        except KeyError as error:
            raise KnowledgeError(f"salience: no heuristic is called {error}; there are {list(heuristics)}") from None

    def has_superlative(self, noun: Mention) -> bool:
        """By the adjective's ending, or by a word that goes with it: "largest", "most famous"."""
        adjectives = noun.index.linked("adj")
        words = [*adjectives, *(adverb for adjective in adjectives for adverb in adjective.linked("adv"))]
        return any(self.superlative.fullmatch(word.head.form.lower()) for word in words)

    def is_independent(self, noun: Mention) -> bool:
        return any(heuristic(noun) for heuristic in self.heuristics)

    def is_pleonastic(self, pronoun: Mention) -> bool:
        """It refers only as a subject, of a verb that does not take it more often than chance would: not "it rains"."""
        if pronoun.head.form.lower() not in self.empty_pronouns:
            return False
        verb = pronoun.index.parent if pronoun.function == "subject" else None
        return verb is None or self.associations.get(verb.predicate, 0) >= PLEONASTIC
