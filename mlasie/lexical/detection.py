"""Which language a text is in, by the share of its words that are a language's commonest."""

import re
from collections.abc import Mapping

from mlasie.errors import InputError
from mlasie.knowledge.cache import compiled
from mlasie.knowledge.folders import Folders, is_built_in
from mlasie.lexical.normalise import one_line

WORD = re.compile(r"'s\b|[^\W\d_]+'?(?!s\b)|[^\W\d_]+")
SAMPLE = 3000  # characters
ENOUGH_WORDS = 12  # fewer may be a headline, which has hardly any common words
LEAST_SHARE = 0.08


class Detector:
    def __init__(self, folders: Folders) -> None:
        paths = folders.files("lexicons", "*/text.yaml", "others.yaml")
        paths += [path for path in folders.files("lexicons", "*/*.yaml") if not is_built_in(path) and path not in paths]

        def build() -> Mapping[str, object]:
            from mlasie.knowledge.compile_yaml import read_yaml

            known: dict[str, list[str]] = {}
            for path in paths:
                data = read_yaml(path)
                for lang, words in data.get("languages", {path.parent.name: data.get("common_words", [])}).items():
                    known.setdefault(lang, []).extend(words)
            return known

        def alphabets() -> Mapping[str, object]:
            from mlasie.knowledge.compile_yaml import read_yaml

            return {path.parent.name: letters for path in paths if (letters := read_yaml(path).get("alphabet"))}

        self.alphabets = {lang: frozenset(letters) for lang, letters in compiled("alphabets", paths, alphabets).items()}
        self.supported = folders.languages()
        self.common = {lang: frozenset(words) for lang, words in compiled("languages", paths, build).items()}

    def __call__(self, text: str) -> str:
        words = WORD.findall(one_line(text[:SAMPLE]).lower())
        hits = {lang: sum(map(common.__contains__, words)) for lang, common in self.common.items()}
        if not any(hits.values()):  # a headline, which only its letters can tell
            letters = {letter for word in words for letter in word if not letter.isascii()}
            hits |= {lang: 1 for lang, alphabet in self.alphabets.items() if letters and letters <= alphabet}
        best = max(sorted(hits), key=lambda lang: (hits[lang], lang in self.supported))
        choice = f"--lang takes {', '.join(self.supported)}"
        # A table of figures has few common words but is still in its language, if no other fits at all.
        rivals = max((count for lang, count in hits.items() if lang != best), default=0)
        unclear = len(words) >= ENOUGH_WORDS and hits[best] < LEAST_SHARE * len(words) and hits[best] <= 2 * rivals
        if unclear or (not hits[best] and words and not "".join(words).isascii() and not is_latin(words)):
            raise InputError(f"the text's language was not recognised; {choice}")
        if best not in self.supported:
            raise InputError(f"the text seems to be in '{best}', which is not supported; {choice}")
        return best


def is_latin(words: list[str]) -> bool:
    return all(max(word) < "\u0250" for word in words)
