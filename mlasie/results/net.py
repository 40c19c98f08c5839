"""The ontology as text: the hierarchy, or one concept with all that it inherits."""

import difflib
from collections.abc import Iterator, Mapping

from mlasie.discourse.ontology import Ontology, Value
from mlasie.errors import UsageError
from mlasie.lexical.lexicon import Lexicon

SHOWN = 40  # words or subconcepts


def is_derived(name: str) -> bool:
    """WordNet's synsets and VerbNet's classes are numbered; what is written by hand is not."""
    return any(character.isdigit() for character in name)


def hierarchy(ontology: Ontology, name: str = "thing", depth: int = 0) -> Iterator[str]:
    derived = sum(map(is_derived, ontology.children[name]))
    yield "  " * depth + name + (f"  (+{derived} from WordNet and VerbNet)" if derived else "")
    for child in sorted(ontology.children[name]):
        if not is_derived(child):
            yield from hierarchy(ontology, child, depth + 1)


def concepts_for(query: str, ontology: Ontology, lexicons: Mapping[str, Lexicon]) -> list[str]:
    """The concept of that name, and those that the word maps to in any language."""
    word = query.removeprefix(":").lower()
    tables = [table for lexicon in lexicons.values() for table in lexicon.lexemes.values()]
    found = [word] * (word in ontology.declared) + [table[word] for table in tables if word in table]
    if not found:
        near = difflib.get_close_matches(word, [name for name in ontology.declared if not is_derived(name)])
        raise UsageError(f"'{query}' is no concept and no known word" + (f"; try {', '.join(near)}" if near else ""))
    return list(dict.fromkeys(found))


def listed(items: list[str]) -> str:
    return ", ".join(items[:SHOWN]) + (f" and {len(items) - SHOWN} more" if len(items) > SHOWN else "")


def inherited(name: str, ontology: Ontology) -> Iterator[tuple[str, Value, str]]:
    """A concept's attributes, each with its value and the nearest concept that states it."""
    concept = ontology[name]
    ancestors = sorted(concept.ancestors, key=concept.ancestors.__getitem__)
    for attribute, value in sorted(concept.attributes.items()):
        stating = (a for a in ancestors if ontology.declared[a].get("attributes", {}).get(attribute) == value)
        yield attribute, value, next(stating)


def words_by_concept(lexicon: Lexicon) -> dict[str, list[str]]:
    result: dict[str, list[str]] = {}
    for word, concept in sorted({entry for table in lexicon.lexemes.values() for entry in table.items()}):
        result.setdefault(concept, []).append(word)
    return result


def description(name: str, ontology: Ontology, lexicons: Mapping[str, Lexicon]) -> Iterator[str]:
    concept = ontology[name]
    ancestors = sorted(concept.ancestors, key=concept.ancestors.__getitem__)
    yield name + (f": {comment}" if (comment := ontology.declared[name].get("comment")) else "")
    rows = [("is a", ", ".join(ancestors[1:])), ("kinds", listed(sorted(ontology.children[name])))]
    for attribute, value, source in inherited(name, ontology):
        rows.append(("attribute", f"{attribute} = {value}" + (f" (from {source})" if source != name else "")))
    rows += [("frame", f"{s.role}: {s.type}, from {' '.join(s.sources)}{', glues' * s.glue}") for s in concept.frames]
    for lang, lexicon in lexicons.items():
        rows.append((f"words {lang}", listed(words_by_concept(lexicon).get(name, []))))
    yield from (f"  {label:11}{row}" for label, row in rows if row)
