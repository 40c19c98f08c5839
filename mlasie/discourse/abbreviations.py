"""The words that an abbreviation beside them stands for, after Schwartz and Hearst (2003), but initials first."""

import re
from collections.abc import Iterator, Sequence

from mlasie.discourse.model import Discourse, Node, position
from mlasie.lexical.normalise import fold
from mlasie.lexical.tokens import Token
from mlasie.parsing.qlf import Index, Sentence

LONGEST = 12  # characters
LEAD_IN = 3  # words between the mark and the abbreviation: "(better known as HVX)"
OPENING, CLOSING = frozenset("(,-–—"), frozenset("),;.-–—")
QUOTES = frozenset('"«»')
PARTS = re.compile(r"[^\W_]+")


def is_abbreviation(index: Index) -> bool:
    """One word that has two capitals or more, and no more small letters than that: HVX, PvdA."""
    form = index.head.form
    if form[1:].islower() or len(form) > LONGEST or (index.name and len(index.name.words) > 1):
        return False
    capitals = sum(map(str.isupper, form))
    return (capitals > 1 or (capitals == 1 and form[1:].isdigit())) and sum(map(str.islower, form)) <= capitals


def is_within(part: Sequence[str], whole: Sequence[str]) -> bool:
    rest = iter(whole)
    return all(item in rest for item in part)


def shortens(letters: str, text: str) -> bool:
    """The letters are in the text, in order and from its first."""
    return letters[:1] == text[:1] and is_within(letters, text)


def fit(short: str, words: Sequence[Token]) -> int:
    """2 if the letters are among the words' initials, 1 if they are elsewhere in them, and else 0."""
    letters = "".join(filter(str.isalpha, fold(short)))
    parts = [part for word in words for part in PARTS.findall(fold(word.form))]
    is_word = short.isalpha() and short.istitle()  # Pnud; with fewer letters it is a word of its own
    is_shorter = letters not in parts and 2 * len(letters) <= len("".join(parts))
    is_ticker = len(letters) > len(parts) + 2 and sum(map(str.isupper, short)) > len(parts) + 1  # Halvex (HLVX)
    if not words or words[0].tag.pos == "ADP" or len(letters) < 2 + is_word or is_ticker or not is_shorter:
        return 0
    initials = "".join(part[0] for part in parts)
    capitals = sorted(fold(word.form[0]) for word in words if word.form[0].isupper())  # reordered in a translation
    is_reordered = capitals == sorted(letters) and words[0].form[0].isupper()
    return 2 if shortens(letters, initials) or is_reordered else int(shortens(letters, "".join(parts)))


def candidates(tokens: Sequence[Token], at: int) -> Iterator[tuple[Sequence[Token], int]]:
    """Runs of words that could be the long form of `tokens[at]`, shortest first, each with the fit that it needs."""
    most = 2 * len(tokens[at].form) + 2
    after = tokens[at + 1].form if at + 1 < len(tokens) else "."
    mark = next((n for n in range(at - 1, max(at - LEAD_IN - 2, 0), -1) if tokens[n].form in OPENING), None)
    if mark and after in CLOSING:  # Halvex Radio Group (HRG)
        needed = 1 if tokens[mark].form == "(" and not tokens[at].form[1:].islower() and mark >= at - 3 else 2
        for first in range(mark - 1, max(mark - 1 - most, -1), -1):
            if tokens[first].form in "()[];:" or tokens[first].tag.name in ("VERB_FIN", "AUX"):
                break
            needed = 2 if tokens[first].form == "," else needed
            yield tokens[first:mark], needed
    if after == "(":  # HRG (Halvex Radio Group)
        end = next((n for n in range(at + 2, min(at + 3 + most, len(tokens))) if tokens[n].form in ")],;"), 0)
        for first in range(at + 2, min(end, at + 3 + LEAD_IN)):
            yield tokens[first:end], 1 if first == at + 2 else 2


def add_long_form(discourse: Discourse, sentence: Sentence, nodes: Sequence[Node], short: Node) -> None:
    assert short.index
    head = short.index.head
    tokens = [token for token in sentence.tokens if token.form not in QUOTES]
    at = next((n for n, token in enumerate(tokens) if token.start == head.start), None)
    if at is None:
        return
    names = {(n.index.name.start, n.index.name.end): n for n in nodes if n.index and n.index.name}
    fits = []
    for words, needed in candidates(tokens, at):
        if found := fit(head.form, words):
            is_name = (words[0].start, words[-1].end) in names
            if found >= needed or (is_name and len(words) > 1 and tokens[at - 1].form.islower()):
                fits.append(((found, is_name), words))
    if not fits:
        return
    words = max(fits, key=lambda pair: pair[0])[1]
    words = words[:-1] if words[-1].tag.pos == "PART" else words  # Halvex Radio Group's (HRG)
    start, end = words[0].start, words[-1].end
    long = discourse.add(f"l{head.start}", discourse.ontology["long_form"], {"start": start, "end": end})
    long.attributes["position"], long.links["sentence"] = start, short.links["sentence"]
    short.link("short_for", long)
    if name := names.get((start, end)):
        long.link("same_as_name", name)
    within = [node for node in nodes if start <= position(node) < end]
    if top := next((node for node in within if node.parent not in within), None):
        long.link("heading", top)
