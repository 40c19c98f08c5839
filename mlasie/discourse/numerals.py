"""The value of a number, in figures or in words: 7,284; 1.040.261; 3,8 millions; thirty-two."""

import re
from collections.abc import Mapping, Sequence

from mlasie.discourse.model import Discourse, Node, position
from mlasie.lexical.tokens import Token

GROUPED = re.compile(r"[1-9]\d{0,2}(?:([ .,'])\d{3})(?:\1\d{3}){0,4}")
FIGURES = re.compile(r"(\d{1,15}(?:[.,]\d{1,9})?)(?:-\D.*)?")  # also the start of a word: 56-year-old
HUNDRED, THOUSAND = 100, 1000


class Numerals:
    def __init__(self, words: Mapping[str, str]) -> None:
        self.words = {word: int(value) for word, value in words.items()}

    def __call__(self, discourse: Discourse) -> None:
        """Gives `value` to each number and age. One of several words also gets the `start` and `end` of them all."""
        for sentence, nodes in zip(discourse.sentences, discourse.by_sentence, strict=True):
            places: dict[int, int] = {}
            for node in nodes:
                if (index := node.index) is None:
                    continue
                if index.name:
                    if index.name.type == "age":
                        set_value(node, self.of_word(index.name.parts.get("amount", "")))
                elif index.kind == "number" or index.predicate in self.words or index.head.form[0].isdigit():
                    places = places or {token.start: n for n, token in enumerate(sentence.tokens)}
                    self.read(node, sentence.tokens, places.get(index.head.start))
                if "det" in node.attributes and index.kind == "nominal":
                    self.count_in_determiner(discourse, node, sentence.tokens)

    def count_in_determiner(self, discourse: Discourse, noun: Node, tokens: Sequence[Token]) -> None:
        """A figure that was parsed as a determiner has no index: "5 000 habitants"."""
        if (figure := str(noun.attributes["det"]))[0].isdigit() and (value := self.of_word(figure)) is not None:
            before = (token for token in reversed(tokens) if token.form == figure and token.start < position(noun))
            if token := next(before, None):
                span = {"start": token.start, "end": token.end, "position": token.start}
                number = discourse.add(f"v{token.start}", discourse.ontology["quantity"], {**span})
                number.links["sentence"] = noun.links["sentence"]
                set_value(number, value)
                noun.link("count", number)

    def read(self, node: Node, tokens: Sequence[Token], head: int | None) -> None:
        if head is None or (value := self.of_token(tokens[head])) is None:
            return
        first = last = head
        values = [value]
        while first and (before := self.of_token(tokens[first - 1])) and joins(tokens[first], before, values[0]):
            first, values = first - 1, [before, *values]
        for token in tokens[head + 1 : head + 5]:
            if not (after := self.of_token(token)) or not joins(token, values[-1], after):
                break
            last, values = last + 1, [*values, after]
        set_value(node, composed(values))
        if first < last:
            node.attributes.update(start=tokens[first].start, end=tokens[last].end)

    def of_token(self, token: Token) -> float | None:
        return self.words.get(token.lemma) or self.of_word(token.form)

    def of_word(self, word: str) -> float | None:
        if word[:1].isdigit():
            if GROUPED.fullmatch(word):
                return int(re.sub(r"\D", "", word))
            return float(found[1].replace(",", ".")) if (found := FIGURES.fullmatch(word)) else None
        parts = [self.words.get(part) for part in word.lower().split("-")]
        return composed([part for part in parts if part]) if all(parts) else None


def joins(later: Token, one: float, other: float) -> bool:
    """Whether two values side by side are parts of one number: "3 million" and "fifty six", but not "3 200"."""
    is_word = not later.form[0].isdigit()
    return (is_word and (other >= HUNDRED or one > other)) or (one >= THOUSAND * THOUSAND and one % THOUSAND == 0)


def composed(values: Sequence[float]) -> float:
    total = group = 0.0
    for value in values:
        if value >= THOUSAND and group:
            total, group = total + group * value, 0
        else:
            group = group * value if group and value > group and value % 20 == 0 else group + value  # quatre-vingts
    return total + group


def set_value(node: Node, value: float | None) -> None:
    if value is not None:
        node.attributes["value"] = round(value) if abs(value - round(value)) < 1e-6 else value
