"""A node for whatever stands between quotation marks, with what a rule needs to tell speech from a title."""

from collections.abc import Sequence
from dataclasses import dataclass

from mlasie.discourse.model import Discourse, Node, position
from mlasie.lexical.tokens import Token
from mlasie.parsing.qlf import Sentence

MARKS = frozenset(['"', "«", "»", "''", ",,"])
SHORT = 5  # words; so few with a capital, in the middle of a sentence, are the name of a book or a show
CLOSING_PUNCTUATION = frozenset(".,;:!?)…")


@dataclass
class Quotation:
    start: int  # with its marks
    end: int
    first: int  # sentence
    last: int
    closed: bool = True
    mark: str = ""  # the opening one


def opens(tokens: Sequence[Token], n: int) -> bool | None:
    """A straight mark shows its side by the word that it clings to. None if it clings to both or neither."""
    mark = tokens[n]
    if mark.form in ("«", "»"):
        return mark.form == "«"
    left = n > 0 and tokens[n - 1].end == mark.start and tokens[n - 1].form[-1] not in "('["
    right = n + 1 < len(tokens) and tokens[n + 1].start == mark.end and tokens[n + 1].form not in CLOSING_PUNCTUATION
    return None if left == right else right


def quotations(sentences: Sequence[Sentence]) -> list[Quotation]:
    """The outermost ones. A quotation ends with its paragraph, unless the next mark is one that closes."""
    found: list[Quotation] = []
    depth = 0
    for number, sentence in enumerate(sentences):
        tokens = sentence.tokens
        if number and sentence.tagged.section is not sentences[number - 1].tagged.section:
            depth = 0
        for n in [n for n, token in enumerate(tokens) if token.form in MARKS]:
            side = opens(tokens, n)
            if side or (side is None and not depth):
                # Speech that goes on opens each of its paragraphs again, and their breaks are often lost.
                if not depth or (n == 0 and tokens[n].form == found[-1].mark):
                    found.append(Quotation(tokens[n].start, tokens[n].end, number, number, False, tokens[n].form))
                    depth = 0
                depth += 1
            elif depth > 1:
                depth -= 1
            elif depth or (found and not found[-1].closed):
                found[-1].end, found[-1].last, found[-1].closed, depth = tokens[n].end, number, True, 0
        if depth:
            found[-1].end, found[-1].last = sentence.end, number
    return found


def add_quotations(discourse: Discourse) -> None:
    """A node's `start` and `end` leave out the marks, and a comma before the closing one."""
    before: tuple[Quotation, Node] | None = None
    for number, quotation in enumerate(quotations(discourse.sentences), 1):
        sentences = discourse.sentences[quotation.first : quotation.last + 1]
        tokens = [token for s in sentences for token in s.tokens if quotation.start < token.start < quotation.end]
        tokens = tokens[: len(tokens) - quotation.closed]
        while tokens and tokens[-1].form == ",":
            tokens.pop()
        if not tokens or not discourse.by_sentence[quotation.first]:
            continue
        span = {
            "start": tokens[0].start,
            "end": tokens[-1].end,
            "position": quotation.start,
            "last_sentence": quotation.last,
        }
        node = discourse.add(f"q{number}", discourse.ontology["quoted_text"], {**span})
        describe(node, quotation, tokens, sentences)
        connect(node, quotation, discourse)
        if before and quotation.first - before[0].last <= 1:
            node.link("runs_on_from", before[1])
        before = (quotation, node)


def extent(node: Node) -> Quotation:
    own, first = node.attributes, position(node.links["sentence"][0])
    return Quotation(position(node), int(own["end"]), first, int(own["last_sentence"]))


def describe(node: Node, quotation: Quotation, tokens: Sequence[Token], sentences: Sequence[Sentence]) -> None:
    words = [token.form for token in tokens if token.form[-1].isalnum() or token.form[0].isalnum()]
    long = [word for word in words if len(word) > 3]
    before = [token.form for token in sentences[0].tokens if token.start < quotation.start][-1:]
    is_title = len(words) <= SHORT and tokens[0].form[0].isupper() and any(form[-1].isalpha() for form in before)
    node.attributes.update(
        words=len(words),
        has_clause=any(token.tag.name == "VERB_FIN" or token.tag.pos == "AUX" for token in tokens),
        stands_alone=sentences[0].start == quotation.start and sentences[0].tagged.section.kind == "paragraph",
        is_name=is_title or (bool(long) and len(words) <= 2 * SHORT and all(word[0].isupper() for word in long)),
    )


def connect(node: Node, quotation: Quotation, discourse: Discourse) -> None:
    """What is inside is `quoted_in` it. The rest of its first and last sentences is `beside` it, the nearest first."""
    outside: list[tuple[int, Node]] = []
    for number in range(quotation.first, quotation.last + 1):
        for other in discourse.by_sentence[number]:
            at = position(other)
            if quotation.start < at < quotation.end:
                other.links["quoted_in"] = [node]
                node.backlinks.setdefault("quoted_in", []).append(other)
            else:
                outside.append((max(quotation.start - at, at - quotation.end), other))
    # It is no index of its sentence, so the sentence does not list it.
    node.links["sentence"] = discourse.by_sentence[quotation.first][0].links["sentence"]
    for _, other in sorted(outside, key=lambda pair: pair[0]):
        node.link("beside", other)
    after = (other for _, other in outside if position(other) >= quotation.end and other.index)
    verb = next(
        (other for other in after if other.index and other.index.kind != "pronoun" and "adv" not in other.backlinks),
        None,
    )
    if verb and verb.concept.is_a("event"):
        node.link("next_verb", verb)
