"""A language's words: lexeme-to-concept tables, word classes, gazetteers and closed classes."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mlasie.knowledge.cache import compiled
from mlasie.knowledge.folders import Folders, is_built_in
from mlasie.lexical.declension import Declension
from mlasie.lexical.morphology import Morphology
from mlasie.lexical.normalise import fold
from mlasie.lexical.tokens import Token

Entry = Mapping[str, Any]  # a gazetteer's: name, concept, and perhaps aliases, country, type, sex and ids


def compiled_sections(lang: str, folders: Folders) -> dict[str, Any]:
    paths = folders.files("lexicons", f"{lang}/derived/*.yaml", f"{lang}/*.yaml")

    def build() -> Any:
        from mlasie.lexical.compile_lexicon import compile_lexicon

        return compile_lexicon(paths, [path for path in paths if not is_built_in(path)])

    return compiled(f"lexicon-{lang}", paths, build)


class Lexicon:
    def __init__(self, lang: str, folders: Folders) -> None:
        self.lang = lang
        self.has_packs = bool(folders.packs)
        self.sections = compiled_sections(lang, folders)
        self.lexemes: dict[str, dict[str, str]] = self.sections["lexemes"]
        self.idioms: dict[str, dict[str, list[tuple[list[str], str]]]] = self.sections["idioms"]
        self.entries: list[Entry] = self.sections["entries"]
        self.phrases: dict[str, list[tuple[list[str], int | str]]] = self.sections["phrases"]
        self.classes: dict[str, list[str]] = self.sections["classes"]
        self.sexes: dict[str, str] = self.sections["sexes"]
        self.morphology = Morphology(settings) if (settings := self.table("morphology")) else None
        self.declension = self.morphology and Declension(self.morphology, self.table("name_paradigms"))

    def table(self, section: str) -> dict[str, Any]:
        return self.sections.get(section) or {}

    def words(self, section: str) -> frozenset[str]:
        return frozenset(self.sections.get(section) or ())

    def classes_of(self, form: str, lemma: str) -> set[str]:
        """A member in lower case matches any case and any inflection; one with a capital, only itself."""
        members = self.classes.get
        listed = {*members(form, ()), *members(form.lower(), ()), *members(lemma, ())}
        return listed | self.morphology.terminals(form) if self.morphology else listed

    def phrases_in(self, words: Sequence[Token]) -> Iterator[tuple[int, int, Entry | str]]:
        """Every gazetteer entry, and every word class's member of several words, with its span."""
        if self.morphology:
            yield from self.declined_phrases_in(words, self.morphology)
            return
        phrases = self.phrases
        for start, word in enumerate(words):
            for wanted, found in phrases.get(fold(word.form), ()):
                end = start + len(wanted)
                # Many phrases start alike, so the last word is tried first.
                if end <= len(words) and spells(words[end - 1], wanted[-1]):
                    if all(map(spells, words[start : end - 1], wanted)):
                        yield start, end, self.entries[found] if isinstance(found, int) else found

    def declined_phrases_in(
        self, words: Sequence[Token], morphology: Morphology
    ) -> Iterator[tuple[int, int, Entry | str]]:
        """A phrase is listed in the nominative, and found in any case."""

        def declines(word: Token, wanted: str) -> bool:
            capitals = word.form[:-2].isupper() if wanted[:2].isupper() else word.form[0].isupper() or wanted.islower()
            return spells(word, wanted) or (capitals and fold(wanted) in morphology.nominatives(word.form))

        for start, word in enumerate(words):
            declined = word.form[0].isupper() and word.tag.pos not in ("PRON", "ADP", "VERB", "ADV")
            keys = morphology.nominatives(word.form) if declined else {fold(word.form): 0, fold(word.lemma): 0}
            for wanted, found in [phrase for key in keys if key in self.phrases for phrase in self.phrases[key]]:
                end = start + len(wanted)
                if end <= len(words) and all(map(declines, words[start:end], wanted)):
                    yield start, end, self.entries[found] if isinstance(found, int) else found


def spells(word: Token, wanted: str) -> bool:
    """Capitals in an entry are required, so that "us" and "turkey" are no countries."""
    if word.form == wanted:
        return True
    if fold(word.form) != fold(wanted):
        return word.lemma == wanted
    return word.form.isupper() if wanted.isupper() else word.form[0].isupper() or not wanted[0].isupper()
