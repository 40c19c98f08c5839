"""The ontology as the page shows it: each concept with what it inherits, and its words in every language."""

import heapq
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from mlasie.discourse.ontology import Ontology
from mlasie.errors import UsageError
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import fold
from mlasie.results.net import SHOWN, inherited, is_derived, words_by_concept

Json = dict[str, Any]
MATCHES = 12


class Glossary:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology, folders = ontology, ontology.folders
        self.words = {lang: words_by_concept(Lexicon(lang, folders)) for lang in folders.languages()}
        self.entries: dict[str, Json] = {}
        self.terms: list[tuple[str, str, str, str]] = []

    def __getitem__(self, name: str) -> Json:
        if name not in self.entries:
            self.entries[name] = self.describe(name)
        return self.entries[name]

    def describe(self, name: str) -> Json:
        ontology = self.ontology
        if name not in ontology.declared:
            raise UsageError(f"the ontology has no concept '{name}'")
        return {
            "name": name,
            "comment": ontology.declared[name].get("comment"),
            "derived": is_derived(name),
            "parents": ontology.declared[name]["parents"],
            "kinds": opening(sorted(ontology.children[name], key=lambda kind: (is_derived(kind), kind))),
            "attributes": [
                {"name": a, "value": value, "from": source} for a, value, source in inherited(name, ontology)
            ],
            "frames": [{"role": s.role, "type": s.type, "from": s.sources} for s in ontology[name].frames],
            "words": {lang: opening(words.get(name, [])) for lang, words in self.words.items()},
        }

    def with_ancestors(self, names: Iterable[str]) -> dict[str, Json]:
        wanted = {ancestor for name in names for ancestor in self.ontology[self[name]["name"]].ancestors}
        return {name: self[name] for name in sorted(wanted)}

    def search(self, query: str) -> list[Json]:
        """The concepts whose name or word starts so, the shortest first."""
        if not self.terms:
            self.terms = [(fold(name).replace("_", " "), "", name, name) for name in self.ontology.declared]
            for lang, table in self.words.items():
                self.terms += [(fold(word), lang, word, name) for name, words in table.items() for word in words]
        wanted = fold(query.strip().removeprefix(":")).replace("_", " ")
        found = (term for term in self.terms if wanted and term[0].startswith(wanted))
        best = heapq.nsmallest(MATCHES, found, key=lambda term: (len(term[0]), term))
        return [{"concept": name, "word": word if lang else None, "lang": lang or None} for _, lang, word, name in best]


def opening(items: list[str]) -> Json:
    return {"first": items[:SHOWN], "count": len(items)}


@lru_cache(maxsize=4)
def glossary_of(ontology: Ontology) -> Glossary:
    return Glossary(ontology)
