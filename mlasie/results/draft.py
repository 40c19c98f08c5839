"""A sentence being rewritten. Elision and contraction are mended wherever two words newly meet."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.tokens import Token


@dataclass
class Piece:
    text: str
    gap: str = " "  # before it
    is_new: bool = True  # whether it meets the piece before it for the first time
    is_article: bool = False
    is_name: bool = False


def capitalised(word: str) -> str:
    return word[:1].upper() + word[1:]


def cased_like(model: str, word: str) -> str:
    return capitalised(word) if model[:1].isupper() else word


class Joiner:
    """A language's rules for two words that meet."""

    def __init__(self, lexicon: Lexicon) -> None:
        rules: Mapping[str, Any] = lexicon.table("generation")
        self.elided: Mapping[str, str] = rules.get("elision", {})
        self.whole = {short: word for word, short in reversed(list(self.elided.items()))}
        self.whole |= rules.get("elided_before_pronouns", {})
        self.vowel = re.compile(rules.get("vowel", "(?!)"))
        self.contracted = {tuple(parts): word for word, parts in lexicon.table("contractions").items()}

    def join(self, left: Piece, right: Piece, apostrophe: str) -> None:
        word = left.text.lower().replace("’", "'")
        if word in self.whole:
            word = self.whole[word]
            left.text, right.gap = cased_like(left.text, word), " "
        if right.is_article and (both := self.contracted.get((word, right.text.lower()))):
            left.text, right.text, right.gap = cased_like(left.text, both), "", ""
        elif word in self.elided and not left.is_name and self.vowel.match(right.text):
            left.text, right.gap = cased_like(left.text, self.elided[word].replace("'", apostrophe)), ""


class Draft:
    def __init__(self, text: str, tokens: Sequence[Token]) -> None:
        ends = [tokens[0].start, *(token.end for token in tokens)]
        self.own = [
            Piece(text[t.start : t.end], text[end : t.start], False) for t, end in zip(tokens, ends, strict=False)
        ]
        self.slots = [[piece] for piece in self.own]  # what stands where each token stood
        self.added: list[list[Piece]] = [[] for _ in tokens]

    def replace(self, n: int, pieces: list[Piece], capital: bool = False) -> None:
        pieces[0].gap = self.own[n].gap
        if capital and not pieces[0].is_name:
            pieces[0].text = capitalised(pieces[0].text)
        self.slots[n] = pieces

    def add_after(self, n: int, pieces: list[Piece]) -> None:
        self.added[n] += pieces

    def remove(self, n: int) -> None:
        """The next word takes this one's place, with its capital, unless this one hung on the word before."""
        gone, self.slots[n] = self.own[n], []
        if gone.text[0].isalpha() and (rest := next(filter(None, self.slots[n + 1 :]), None)):
            rest[0].text, rest[0].gap, rest[0].is_new = cased_like(gone.text, rest[0].text), gone.gap, True

    def written(self, joiner: Joiner, apostrophe: str) -> str:
        pieces = [piece for slot, added in zip(self.slots, self.added, strict=True) for piece in (*slot, *added)]
        # From the right, since an article elides before it can contract: de l'arrivée, du départ.
        for left, right in reversed(list(pairwise(pieces))):
            if right.is_new or left.is_article:
                joiner.join(left, right, apostrophe)
        return "".join(piece.gap + piece.text for piece in pieces)
