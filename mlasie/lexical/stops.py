"""Which full stops end a sentence: the decisions of Punkt (Kiss and Strunk 2006), from a lexicon's lists."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

STOP = re.compile(
    r"""(?P<stop>[.?!])(?<![(\[]\.\.\.)"""  # not the words left out of a quotation
    r"""(?:(?:["')\]}]| ?»)*+(?: +|(?=--))|(?=[(\[{«*]|"\w))"""  # closing marks stay; French puts a space before them
    r"""(?=(?:"|« ?)?(?P<next>\w+|\S))"""  # the word decides, and not the mark that opens its quotation
)
WORD_BEFORE = re.compile(r"""(?:[^ ()"'\[\]{}<>«»;:*@?!]|(?<=\w)'(?=[a-z]))*$""")
INITIALS = re.compile(r"(?:[^\W\d_]\.)+[^\W\d_]")  # R.J
LONGEST_WORD = 24


class Stops:
    def __init__(self, settings: Mapping[str, Any]) -> None:
        self.written = frozenset(settings.get("abbreviations", ()))
        self.abbreviations = {word.lower() for word in self.written}
        self.starters = frozenset(settings.get("sentence_starters", ()))
        self.before_numbers = {word.lower() for word in settings.get("before_numbers", ())}

    def __call__(self, block: str) -> Iterator[int]:
        """Where each sentence but the first starts."""
        for match in STOP.finditer(block):
            following, at = match["next"], match.start()
            if following[0].islower() or following in ",;)":  # "Why?" she asked
                continue
            word = WORD_BEFORE.findall(block[max(at - LONGEST_WORD, 0) : at])[0]
            if match["stop"] != "." or self.ends_sentence(word, following):
                yield match.end()

    def ends_sentence(self, word: str, following: str) -> bool:
        """Whether the full stop after a word does."""
        plain = word.lower()
        if plain in self.before_numbers and following[0].isdigit():
            return False
        if len(word) == 1 and word.isalpha():  # an initial
            return not following[0].isalpha() and following not in ".:" and plain not in self.abbreviations
        if word.islower() and word.isalpha() and word not in self.written and following[0].isalpha():
            return True  # "he fell ill." is no "Ill."
        is_shortened = plain in self.abbreviations or plain.rpartition("-")[2] in self.abbreviations
        if is_shortened or word.endswith(".") or (word[:1].isupper() and INITIALS.fullmatch(word)):
            return following.lower() in self.starters
        return True
