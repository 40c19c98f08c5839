"""Turning a language's YAML files into the tables that are looked up while a text is read."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from mlasie.knowledge.compile_yaml import overlay, recall_yaml
from mlasie.lexical.normalise import fold, one_line
from mlasie.lexical.segmenter import Segmenter

Json = dict[str, Any]
LEXEME_SECTIONS = ("nouns", "verbs", "adjectives")


def compile_lexicon(paths: Sequence[Path], from_user: Sequence[Path]) -> Json:
    """A lexeme or a name belongs to the last file that lists it."""
    merged: Json = {}
    lexemes: dict[str, dict[str, str]] = {section: {} for section in LEXEME_SECTIONS}
    entries: list[Json] = []
    sexes: dict[str, str] = {}
    forms: list[Json] = []  # a later file's come first
    for path in paths:
        data = recall_yaml(path)
        for section, table in lexemes.items():
            for concept, words in (data.pop(section, None) or {}).items():
                table.update(dict.fromkeys((one_line(word).lower() for word in words), concept))
        certain = path in from_user
        for concept, names in (data.pop("names", None) or {}).items():
            for name in names:
                entry = {"name": name} if isinstance(name, str) else name
                entries.append(entry | {"concept": concept, "certain": certain})
        for sex, names in (data.pop("given_names", None) or {}).items():
            sexes.update(dict.fromkeys(map(fold, names), sex))
        forms[:0] = data.pop("forms", ())
        merged = overlay(merged, data)

    # Lemmas come spelled with one of two letters that are the same, so the tables must be.
    if same := str.maketrans(merged.get("morphology", {}).get("same_letters", {})):
        lexemes = {name: {word.translate(same): c for word, c in table.items()} for name, table in lexemes.items()}
        for members in merged.get("classes", {}).values():
            members += [member.translate(same) for member in members if member.translate(same) != member]
    segmenter = Segmenter(merged.get("segmentation", {}))

    def words_of(phrase: str) -> list[str]:
        phrase = one_line(phrase)
        return [phrase] if phrase.isalpha() else [phrase[a:b] for a, b in segmenter.token_spans(phrase)]

    phrases: defaultdict[str, list[Any]] = defaultdict(list)
    for number, entry in enumerate(entries):
        for alias in (entry["name"], *entry.get("aliases", ())):
            words = words_of(alias)
            phrases[fold(words[0])].append([words, number])
    classes: defaultdict[str, list[str]] = defaultdict(list)
    for terminal, members in merged.pop("classes", {}).items():
        for member in members:
            words = [member] if member.startswith("-") else words_of(member)  # a clitic is a token only after its verb
            if len(words) == 1 and terminal != "NO_NAME":
                classes[words[0]].append(terminal)
            else:
                phrases[fold(words[0])].append([words, terminal])
    return merged | {
        "lexemes": lexemes,
        "idioms": {section: idioms(table) for section, table in lexemes.items()},
        "entries": entries,
        "phrases": phrases,
        "classes": classes,
        "sexes": sexes,
        **form_tables(forms),
        "nationalities": {word.lower(): n for n, entry in enumerate(entries) for word in entry.get("adjectives", ())},
    }


def form_tables(forms: Sequence[Json]) -> Json:
    """Each word's entries, and every ending with its lemma's ending and its entry, longest first."""
    words: defaultdict[str, list[Json]] = defaultdict(list)
    endings = []
    for form in forms:
        said = {key: value for key, value in form.items() if key not in ("words", "endings")}
        for word in form.get("words", ()):
            words[one_line(word)].append(said)
        endings += [(ending, stem, said) for ending, stem in form.get("endings", {}).items()]
    return {"forms": words, "endings": sorted(endings, key=lambda ending: -len(ending[0]))}


def idioms(table: dict[str, str]) -> dict[str, list[Any]]:
    """Lexemes of several words, under each word that could be their head, longest first."""
    result: defaultdict[str, list[Any]] = defaultdict(list)
    for lexeme, concept in table.items():
        words = lexeme.replace("'", "' ").split()
        for word in words if len(words) > 1 else ():
            result[word].append([[other for other in words if other != word], concept])
    return {word: sorted(found, key=lambda idiom: len(idiom[0]))[::-1] for word, found in result.items()}
