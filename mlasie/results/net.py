"""The ontology as text: the hierarchy, or one concept with all that it inherits."""

import difflib
from collections.abc import Iterator, Mapping

from mlasie.discourse.ontology import Ontology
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


def description(name: str, ontology: Ontology, lexicons: Mapping[str, Lexicon]) -> Iterator[str]:
    concept = ontology[name]
    ancestors = sorted(concept.ancestors, key=concept.ancestors.__getitem__)
    yield name + (f": {comment}" if (comment := ontology.declared[name].get("comment")) else "")
    rows = [("is a", ", ".join(ancestors[1:])), ("kinds", listed(sorted(ontology.children[name])))]
    for attribute, value in sorted(concept.attributes.items()):
        source = next(a for a in ancestors if ontology.declared[a].get("attributes", {}).get(attribute) == value)
        rows.append(("attribute", f"{attribute} = {value}" + (f" (from {source})" if source != name else "")))
    rows += [("frame", f"{s.role}: {s.type}, from {' '.join(s.sources)}{', glues' * s.glue}") for s in concept.frames]
    for lang, lexicon in lexicons.items():
        words = {word for table in lexicon.lexemes.values() for word, own in table.items() if own == name}
        rows.append((f"words {lang}", listed(sorted(words))))
    yield from (f"  {label:11}{row}" for label, row in rows if row)
