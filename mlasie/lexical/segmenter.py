"""Sentences and tokens, by regular expressions with a lexicon's settings."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from mlasie.lexical.given import Span
from mlasie.lexical.normalise import normalise
from mlasie.lexical.sections import sections
from mlasie.lexical.stops import Stops
from mlasie.lexical.tokens import Section, TaggedSentence, Token

LONGEST_SENTENCE = 120  # tokens; a longer run is parsed in pieces, which keeps the time linear
COMMON_TOKENS = (
    r"(?:https?://|www\.)[^\s<>\"]{0,150}[\w/]",
    r"[\w.+-]{1,64}@[\w-]{1,64}(?:\.[\w-]{1,64})+",
    r"(?:[^\W\d_]\.){2,8}",  # U.S.
    r"\d+(?:[.,:/]\d+)+(?![\w-]*[^\W\d])",
    r"\w+(?:(?:[-&]|\.(?=com\b|org\b|net\b|ai\b|io\b|fr\b)|(?<=\d)[.,](?=\d))\w+)*",
    r"\.{2,}|-{2,}|''",
    r"\S",
)
NEVER = "(?!)"


def either(patterns: Sequence[str]) -> str:
    return "|".join(f"(?:{pattern})" for pattern in patterns) or NEVER


class Segmenter:
    def __init__(self, settings: Mapping[str, Any]) -> None:
        abbreviations = settings.get("abbreviations", [])
        spellings = sorted({s for a in abbreviations for s in (a, a.upper())}, key=lambda s: (-len(s), s))
        # The look-ahead spares ordinary words the whole list.
        abbreviation = rf"(?=\w{{1,8}}\.)(?:{either([re.escape(s) for s in spellings])}|[A-ZÀ-ÝА-Я])\.(?!\.)"
        asides = settings.get("asides", [])
        # The lexicon's patterns come first, so a pack can correct any token.
        whole = [rf"(?<!\w){re.escape(word)}(?!\w)" for word in sorted(settings.get("words", []), key=len)[::-1]]
        first = [*whole, *asides, *reversed(settings.get("tokens", []))]
        token = either([*first, *COMMON_TOKENS[:3], abbreviation, *COMMON_TOKENS[3:]])
        self.token = re.compile(rf"(?=\S)(?:{token})", re.MULTILINE | re.DOTALL)
        self.aside = re.compile(either(asides))
        self.dateline = re.compile(either(settings.get("datelines", [])))
        self.stops = Stops(settings)

    def __call__(self, text: str) -> list[TaggedSentence]:
        clean, starts, ends = normalise(text)
        result = []
        for kind, start, end in sections(clean, self.dateline):
            section = Section(kind, starts[start], ends[end - 1])
            block = clean[start:end].replace("\n", " ")
            for spans in self.sentences(block, split=kind == "paragraph"):
                tokens = [Token(starts[start + a], ends[start + b - 1], block[a:b]) for a, b in spans]
                result.append(self.sentence(section, tokens))
        return result

    def sentence(self, section: Section, tokens: list[Token]) -> TaggedSentence:
        is_aside = self.aside.fullmatch
        words = [t for t in tokens if t.form.isalnum() or not is_aside(t.form)]
        return TaggedSentence(section, tokens, words)

    def token_spans(self, text: str) -> list[Span]:
        return list(map(re.Match.span, self.token.finditer(text)))

    def sentences(self, block: str, split: bool) -> Iterator[list[Span]]:
        """A headline is not split, but its kicker stands apart: "Lyon : le maire démissionne"."""
        spans = self.token_spans(block)
        if split:
            places = ((bisect_left(spans, (start, 0)), start) for start in self.stops(block))
            cuts = [at for at, start in places if at < len(spans) and spans[at][0] == start]
        else:
            cuts = [at for at, (start, _) in enumerate(spans, 1) if block[start : start + 2] == ": "]
        for begin, end in pairwise([0, *cuts, len(spans)]):
            yield from pieces(block, spans[begin:end])


def pieces(block: str, spans: list[Span]) -> Iterator[list[Span]]:
    """An overlong sentence, cut after punctuation where there is any."""
    begin = 0
    while len(spans) - begin > LONGEST_SENTENCE:
        end = begin + LONGEST_SENTENCE
        stops = (n for n in range(end, begin + LONGEST_SENTENCE // 2, -1) if block[spans[n - 1][0]] in ";:,.")
        end = next(stops, end)
        yield spans[begin:end]
        begin = end
    if begin < len(spans):
        yield spans[begin:]
