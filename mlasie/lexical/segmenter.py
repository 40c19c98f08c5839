"""Sentences and tokens, by NLTK's Punkt and regular-expression tokenizers with a lexicon's settings."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Any

from nltk.tokenize import RegexpTokenizer
from nltk.tokenize.punkt import PunktLanguageVars, PunktParameters, PunktSentenceTokenizer

from mlasie.lexical.normalise import normalise
from mlasie.lexical.sections import sections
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
Span = tuple[int, int]


class Quotes(PunktLanguageVars):
    """Punkt leaves a closing mark with its sentence; French puts a space before it."""

    __slots__ = ()
    re_boundary_realignment = re.compile(r"(?:[\"')\]}]| ?»)+?(?:\s+|(?=--)|$)", re.MULTILINE)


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
        self.words = RegexpTokenizer(either([*first, *COMMON_TOKENS[:3], abbreviation, *COMMON_TOKENS[3:]]))
        self.aside = re.compile(either(asides))
        self.dateline = re.compile(either(settings.get("datelines", [])))
        parameters = PunktParameters()
        parameters.abbrev_types = {a.lower() for a in abbreviations}
        # Punkt ignores case, so it takes "he fell ill." for "Ill."
        lookalikes = sorted(filter(str.isalpha, parameters.abbrev_types - set(abbreviations)))
        self.missed_end = re.compile(rf" (?:{'|'.join(lookalikes) or NEVER})\. +(?=[^\W\d])")
        parameters.sent_starters = self.starters = set(settings.get("sentence_starters", []))
        parameters.collocations = {(a.lower(), "##number##") for a in settings.get("before_numbers", [])}
        self.punkt = PunktSentenceTokenizer(parameters, lang_vars=Quotes())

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
        return list(self.words.span_tokenize(text))

    def carries_on(self, last: str, following: str) -> bool:
        """Where Punkt breaks too soon: "Why?" she asked; R.J. Orlick."""
        initials = last.count(".") > 1 and last[0].isupper() and following.lower() not in self.starters
        return initials or following[0].islower() or following in ",;)"

    def sentences(self, block: str, split: bool) -> Iterator[list[Span]]:
        spans = self.token_spans(block)
        if split:
            starts = {start for start, _ in self.punkt.span_tokenize(block)}
            starts |= {match.end() for match in self.missed_end.finditer(block)}
        else:  # but a headline's kicker stands apart: "Lyon : le maire démissionne"
            starts = {start for (before, _), (start, _) in pairwise(spans) if block[before : before + 2] == ": "}
        begin = 0
        for at, (start, _) in enumerate(spans):
            if (
                start in starts
                and at
                and not (split and self.carries_on(*(block[a:b] for a, b in spans[at - 1 : at + 1])))
            ):
                yield from pieces(block, spans[begin:at])
                begin = at
        yield from pieces(block, spans[begin:])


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
