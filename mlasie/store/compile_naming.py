"""Gathering from every language's lexicon what `Naming` needs, so that a reader of a store loads no lexicon."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from mlasie.knowledge.compile_yaml import overlay, read_layers, recall_yaml
from mlasie.results.summary_glossary import listed
from mlasie.store.naming import plain, words

CLASSES = {"forms": "LEGAL_SUFFIX", "generations": "GENERATION", "particles": "PARTICLE"}
ROMAN = set("ivx")


def compile_naming(own: Sequence[Path], shared: Sequence[Path]) -> dict[str, Any]:
    lexicons: dict[str, Any] = {}
    for path in own:
        lexicons = overlay(lexicons, {path.parent.name: recall_yaml(path)})
    common = read_layers(shared)
    lists = word_lists(lexicons.values())
    lists["opening_forms"] = {plain(form) for form in common["opening_legal_forms"]}
    summaries = {lang: lexicon.get("summary", {}) for lang, lexicon in sorted(lexicons.items())}
    romanizations = [summary["romanization"] for summary in summaries.values() if "romanization" in summary]
    return {
        "lists": {name: sorted(members) for name, members in lists.items()},
        "exonyms": exonyms(common["exonyms"], lists["articles"]),
        "titles": {
            lang: {table: summary.get(table, {}) for table in ("titles", "qualifiers")}
            for lang, summary in summaries.items()
        },
        "spelling": {name: common[name] for name in ("readings", "sounds", "vowels", "transcribed")}
        | {"romanization": {letter: latin for table in romanizations for letter, latin in table.items()}},
    }


def word_lists(lexicons: Iterable[dict[str, Any]]) -> dict[str, set[str]]:
    lists: defaultdict[str, set[str]] = defaultdict(set)
    for lexicon in lexicons:
        classes, summary = lexicon.get("classes", {}), lexicon.get("summary", {})
        posts = (w for entry in summary.get("titles", {}).values() for w in listed(entry))
        sources = {name: classes.get(terminal, ()) for name, terminal in CLASSES.items()} | {
            "articles": [*lexicon.get("generation", {}).get("articles", ()), *summary.get("articles", {}).values()],
            "endings": lexicon.get("generic_name_endings", ()),
            "minor": lexicon.get("minor_words", ()),
            "titles": [*classes.get("HONORIFIC", ()), *classes.get("POST_WORD", ()), *posts],
        }
        for name, members in sources.items():
            lists[name].update(word for member in members for word in words(member))
        lists["titles"].update(map(plain, sources["titles"]))
    lists["articles"] &= lists["minor"]  # only the definite ones
    lists["forms"] = {form for form in lists["forms"] - lists["endings"] if len(form) > 1}
    lists["titles"] |= lists["articles"]
    lists["numerals"] = {word for word in lists["generations"] if set(word) <= ROMAN}
    return lists


def exonyms(levels: dict[str, list[dict[str, Any]]], articles: set[str]) -> dict[str, list[list[str]]]:
    def spelling(name: str) -> str:
        found = words(name)
        return " ".join(found[len(found) > 1 and found[0] in articles :])

    table: defaultdict[str, list[list[str]]] = defaultdict(list)
    for level, entries in levels.items():
        for entry in entries:
            first, *others = dict.fromkeys(map(spelling, entry["names"]))
            for name in others:
                table[name].append([level, entry.get("country", ""), first])
    return table
