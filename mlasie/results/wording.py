"""The words that stand for a node in a slot."""

from collections.abc import Iterator
from itertools import takewhile

from mlasie.discourse.model import Node
from mlasie.lexical.normalise import one_line
from mlasie.lexical.tokens import Token
from mlasie.parsing.qlf import Index, Sentence

PARTS = "wording"  # the relation by which a rule marks the dependents that go with a noun


class Wording:
    def __init__(self, text: str, sentences: list[Sentence]) -> None:
        self.text, self.sentences = text, sentences

    def __call__(self, node: Node, parts: str = PARTS) -> str | None:
        if node.concept.is_a("date"):
            dates = (n.attributes.get("iso") for n in [node, *node.links.get("mention", ())])
            return next((str(iso) for iso in dates if iso), None)
        if node.index:
            return self.phrase(node, node.index, parts)
        if "start" in node.attributes:  # a part of the text: a sentence, a quotation
            return self.whole(node)
        if fullest := node.first("fullest"):
            return self.phrase(fullest, fullest.index) if fullest.index else None
        nouns = (m for m in node.links.get("mention", ()) if m.index and m.index.kind != "pronoun")
        return next(map(self, nouns), None)

    def span(self, node: Node) -> tuple[int, int] | None:
        """The whole phrase or clause that a node heads, less a word that only ties it in, such as "that"."""
        if (index := node.index) is None:
            return (int(node.attributes["start"]), int(node.attributes["end"])) if "start" in node.attributes else None
        start, end = index.start, index.end
        for conjunct in index.linked("coord"):
            end = max(end, conjunct.end)
        if mark := index.attributes.get("mark"):
            sentence = self.sentences[int(node.links["sentence"][0].attributes["position"])]
            starts = [token.start for token in sentence.tokens if start <= token.start <= index.head.start]
            start = starts[min(len(mark.split()), len(starts) - 1)]
        return start, end

    def whole(self, node: Node) -> str | None:
        span = self.span(node)
        return one_line(self.text[span[0] : span[1]]) if span else self(node)

    def phrase(self, node: Node, index: Index, parts: str = PARTS) -> str:
        """A name alone, or a noun with the dependents that a rule has marked as its `:wording`."""
        spans = [head_span(index), *part_spans(node, parts)]
        start, end = min(a for a, _ in spans), max(b for _, b in spans)
        sentence = self.sentences[int(node.links["sentence"][0].attributes["position"])]
        if node.concept.is_a("post"):  # the parser may hang the day of an appointment on the title's last noun
            dates = (i.start for i in sentence.indices if i.predicate == "date" and i.name and spans[0][1] <= i.start)
            end = min([end, *dates])
        cited = nominatives(node, index, parts)
        if sentence.tagged.section.kind != "headline" and not cited:
            return one_line(self.text[start:end])
        words = [word for word in sentence.tagged.words if start <= word.start < end]  # in ordinary case
        if cited:  # a genitive comes first, whether or not it is wanted: директор (банка) по продажам
            unwanted = [
                part for part in index.linked("of") if part.end > spans[0][1] and (part.start, part.end) not in spans
            ]
            words = without(words, unwanted)
            words = list(takewhile(lambda word: word.form not in ",(" or word.end <= spans[0][1], words))
        return joined(words, cited)

    def cited(self, node: Node, start: int, end: int) -> str:
        """A span in ordinary case, with `node` and its adjectives in the nominative, and a post in the singular."""
        assert node.index
        words = self.sentences[int(node.links["sentence"][0].attributes["position"])].tagged.words
        forms, head = nominatives(node, node.index, "adj"), node.index.head
        if node.concept.is_a("person") and not node.index.name:
            if not forms and node.attributes.get("number") == "plural":
                forms[head.start] = head.lemma
            if head is words[0] and head.form.istitle():
                forms[head.start] = forms.get(head.start, head.form).lower()
        return joined([word for word in words if start <= word.start < end], forms)


def joined(words: list[Token], forms: dict[int, str]) -> str:
    return "".join(
        " " * (n > 0 and words[n - 1].end < word.start) + forms.get(word.start, word.form)
        for n, word in enumerate(words)
    )


def head_span(index: Index) -> tuple[int, int]:
    return (index.name.start, index.name.end) if index.name else (index.head.start, index.head.end)


def part_spans(node: Node, parts: str = PARTS) -> Iterator[tuple[int, int]]:
    """A part gives its whole phrase or, if it is `:cut_short`, its head and its own parts."""
    for part in node.links.get(parts, ()):
        if is_employer(part, node):
            continue
        if part.index and part.attributes.get("cut_short"):
            yield from (head_span(part.index), *part_spans(part, parts))
        elif part.index:
            yield part.index.start, part.index.end


def is_employer(part: Node, title: Node) -> bool:
    """With no articles, "тренер команды" is the coach of the team, where English has a team coach."""
    is_apart = part.concept.is_a("polity") or not title.concept.is_a("minister")
    is_body = part.concept.is_a("agent") and not part.concept.is_a("board")
    return is_body and "inflection" in part.attributes and title.concept.is_a("post") and is_apart


def without(words: list[Token], phrases: list[Index]) -> list[Token]:
    """A phrase takes the quotation marks that touch it."""
    return [w for w in words if not any(p.start <= w.end and w.start <= p.end for p in phrases)]


def nominatives(node: Node, index: Index, parts: str = PARTS) -> dict[int, str]:
    """In a language that declines them, a phrase's head and its adjectives, by where they start."""
    head = index.head
    if index.name:
        cited = {word.start: word.nominative for word in index.name.words if word.nominative}
        if index.name.type == "post" and head.features.get("Number") == "Plur" and "acting" not in index.name.parts:
            one = {**head.features, "Number": "Sing"}
            cited |= {
                w.start: w.analysis.in_case(w.form, like=one)
                for w in index.name.words
                if w.analysis and w.start <= head.start
            }
    elif head.analysis and index.kind != "event":
        like = {"Number": "Sing"} if node.concept.is_a("professional") else None  # each holder has one post
        cited = {head.start: head.analysis.in_case(head.form, like=like)}
    else:
        return {}
    noun = {**head.features, "Number": "Sing"} if node.concept.is_a("professional") else head.features
    for part in node.links.get(parts, ()) if cited else ():
        if part.index and part.index.relation == "adj" and (word := part.index.head).analysis:
            cited[word.start] = word.analysis.in_case(word.form, like={**word.features, **noun})
    return cited
