"""The notation of summary phrases: `{slot}`, `{slot:Case}`, `{slot?nommé|nommée}` and `[optional]`."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from mlasie.errors import KnowledgeError
from mlasie.results.draft import Joiner, Piece, capitalised

MASCULINE, FEMININE, PLURAL, NEUTER = range(4)
GENDERS = {"feminine": FEMININE, "neuter": NEUTER}
PART = re.compile(r"\[(?P<optional>[^\[\]]*)\]|\{(?P<name>[\w.]+)(?::(?P<case>\w+)|\?(?P<forms>[^{}]*))?\}|[^\[{]+|.")
Phrase = str | Mapping[str, Any]  # a text, or the text to `say` and `when`


@dataclass(frozen=True)
class Term:
    """A slot's value in the summary's language."""

    text: str
    article: str = ""
    form: int = MASCULINE  # the one that words agreeing with it take
    is_name: bool = False
    in_case: Callable[[str], str | None] | None = None
    key: str = ""  # what two wordings of one post share: président, présidente

    def pieces(self, case: str | None) -> list[Piece]:
        text = (self.in_case(case) if case and self.in_case else None) or self.text
        if not self.article:
            return [Piece(text, "", is_name=self.is_name)]
        return [Piece(self.article, "", is_article=True), Piece(text, " ", is_name=self.is_name)]


def agreeing(forms: str, form: int) -> str:
    """One of "masculine|feminine|plural|neuter". A form that is not given is the first."""
    choices = forms.split("|")
    return choices[form] if form < len(choices) else choices[0]


def form_of(features: Mapping[str, Any]) -> int:
    return PLURAL if features.get("number") == "plural" else GENDERS.get(features.get("gender", ""), MASCULINE)


def words_of(text: str) -> list[Piece]:
    """A last piece with no text carries the space that comes before whatever follows."""
    return [Piece(word, gap) for gap, word in re.findall(r"(\s*)(\S+|(?<=\s)$)", text)]


class Phrases:
    """One template's phrases, which may use one another by name as they use slots."""

    def __init__(self, phrases: Mapping[str, Any], slots: Mapping[str, Sequence[Term]], conjunction: str) -> None:
        self.phrases, self.slots, self.conjunction = phrases, slots, conjunction

    def named(self, name: str, case: str | None = None, within: tuple[str, ...] = ()) -> list[Piece] | None:
        """The last wording that fits, so that a pack's wins. None if there is none, or the slot is empty."""
        if name in within:
            raise KnowledgeError(f"the summary phrase '{name}' uses itself")
        if name not in self.phrases:
            return self.listed(self.slots.get(name, ()), case)
        choices = self.phrases[name]
        for choice in reversed(choices if isinstance(choices, list) else [choices]):
            if self.fits(choice):
                pieces = self.filled(choice if isinstance(choice, str) else choice.get("say", ""), (*within, name))
                if pieces is not None:
                    return pieces
        return None

    def fits(self, phrase: Phrase) -> bool:
        conditions = {} if isinstance(phrase, str) else phrase.get("when", {})
        return satisfies(self.slots, conditions)

    def listed(self, terms: Sequence[Term], case: str | None) -> list[Piece] | None:
        pieces: list[Piece] = []
        for n, term in enumerate(terms):
            if n:
                pieces += words_of(f" {self.conjunction} " if n == len(terms) - 1 else ", ")
            pieces += term.pieces(case)
        return pieces or None

    def filled(self, text: str, within: tuple[str, ...]) -> list[Piece] | None:
        pieces: list[Piece] = []
        for part in PART.finditer(text):
            found: list[Piece] | None
            if part["optional"] is not None:
                found = self.filled(part["optional"], within) or []
            elif part["forms"] is not None:
                terms = self.slots.get(part["name"])
                found = words_of(agreeing(part["forms"], PLURAL if terms[1:] else terms[0].form)) if terms else None
            else:
                found = self.named(part["name"], part["case"], within) if part["name"] else words_of(part[0])
            if found is None:
                return None
            pieces += found
        return pieces


def satisfies(slots: Mapping[str, Sequence[Term]], conditions: Mapping[str, str]) -> bool:
    """Each condition is a regular expression for the whole of a slot. An empty slot is the empty text."""
    try:
        return all(
            re.fullmatch(wanted, terms[-1].text if (terms := slots.get(slot)) else "")
            for slot, wanted in conditions.items()
        )
    except re.error as error:
        raise KnowledgeError(f"a summary phrase's `when` is no regular expression: {error.pattern!r}") from None


def sentence(pieces: Sequence[Piece], joiner: Joiner) -> str:
    words: list[Piece] = []
    gap = ""
    for piece in pieces:
        gap += piece.gap
        if piece.text:
            words.append(piece)
            piece.gap, gap = gap[:1], ""
    # From the right, since an article elides before it can contract: de l'Agence, du Conseil.
    for left, right in reversed(list(pairwise(words))):
        if right.gap:
            joiner.join(left, right, "'")
    text = "".join(piece.gap + piece.text for piece in words).strip()
    text = re.sub(r"(?<!\.)\.\.$|(?<=[.!?])(\s?[\"»”])\.$", lambda end: end[1] or ".", text)  # "Halvex Corp.."
    return text if words and words[0].is_name else capitalised(text)
