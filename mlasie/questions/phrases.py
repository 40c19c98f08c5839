"""The phrases of a lexicon's `questions` section, and where they stand in a question."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mlasie.lexical.normalise import fold
from mlasie.lexical.segmenter import Segmenter
from mlasie.lexical.tokens import Token

GAP = "..."  # in a phrase, any number of words
PIECE = re.compile(r"\.\.\.|\([^)]*\)|(?:(?!\.\.\.)[^(])+")  # a gap, words in brackets, or other words
LIGHT = "light_word"


def plain(word: str) -> str:
    """As words are compared: "-t-il" is "t-il", and "qu'" is "qu"."""
    return fold(word).strip("-'.")


@dataclass(eq=False)
class Word:
    token: Token
    keys: frozenset[str]  # its form and the lemmas that it can have, all plain
    is_ordinary: bool  # the language writes it with a small letter
    concept: str | None = None  # of the phrase that it belongs to
    phrase: "list[Word] | None" = None

    @property
    def form(self) -> str:
        return self.token.form


class Part(NamedTuple):
    word: str
    after_gap: bool
    is_context: bool  # in brackets: it must be there, but keeps its own meaning


class Phrase(NamedTuple):
    parts: tuple[Part, ...]
    concept: str

    def matches(self, words: Sequence[Word], at: int, part: int = 0) -> Iterator[tuple[Word, ...]]:
        if part == len(self.parts):
            yield ()
            return
        wanted = self.parts[part]
        for n in range(at, len(words) if wanted.after_gap else min(at + 1, len(words))):
            if wanted.word in words[n].keys:
                yield from ((words[n], *rest) for rest in self.matches(words, n + 1, part + 1))


class Phrases:
    def __init__(self, concepts: Mapping[str, str], segmenter: Segmenter) -> None:
        self.segmenter = segmenter
        self.spellings: dict[str, str] = {}  # of each word, by its plain form; one without accents wins
        phrases = [Phrase(tuple(self.parts_of(text)), concept) for text, concept in concepts.items()]
        self.starting: defaultdict[str, list[Phrase]] = defaultdict(list)
        for phrase in filter(lambda phrase: phrase.parts, phrases):
            self.starting[phrase.parts[0].word].append(phrase)
        self.light = {p.parts[0].word for p in phrases if p.concept == LIGHT and len(p.parts) == 1}
        self.wordings = {tuple(part.word for part in phrase.parts) for phrase in phrases}

    def parts_of(self, phrase: str) -> Iterator[Part]:
        after_gap = False
        for piece in PIECE.findall(phrase):
            after_gap |= piece == GAP
            for start, end in self.segmenter.token_spans(piece) if piece != GAP else ():
                if word := plain(piece[start:end].strip("()")):
                    known = self.spellings.setdefault(word, piece[start:end].lower())
                    if piece[start:end].isascii() and not known.isascii():
                        self.spellings[word] = piece[start:end].lower()
                    yield Part(word, after_gap, piece.startswith("("))
                    after_gap = False

    def mark(self, words: Sequence[Word]) -> None:
        """Give the phrases their words: the longest first, and a word as written before another form of it."""
        found = [
            (phrase, matched)
            for at, word in enumerate(words)
            for key in sorted(word.keys)
            for phrase in self.starting.get(key, ())
            for matched in phrase.matches(words, at)
        ]

        def rank(match: tuple[Phrase, tuple[Word, ...]]) -> tuple[int, int, int]:
            phrase, matched = match
            inflected = sum(plain(word.form) != part.word for word, part in zip(matched, phrase.parts, strict=True))
            return -len(matched), matched[-1].token.start - matched[0].token.start, inflected

        for phrase, matched in sorted(found, key=rank):
            own = [word for word, part in zip(matched, phrase.parts, strict=True) if not part.is_context]
            if not any(word.phrase for word in own):
                for word in own:
                    word.concept, word.phrase = phrase.concept, own
