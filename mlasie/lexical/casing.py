"""Ordinary case and accents for headlines and for capitals written without their accents."""

from array import array
from collections.abc import Sequence
from functools import cached_property
from itertools import accumulate

from mlasie.lexical.normalise import fold
from mlasie.lexical.numbering import Numbering
from mlasie.lexical.tokens import TaggedSentence


def is_shouted(sentence: TaggedSentence) -> bool:
    """Whether capitals say nothing here: ALL CAPS, or a headline with A Capital On Each Word."""
    words = [word.form for word in sentence.words if word.form[0].isalpha()]
    if len(words) > 2 and all(map(str.isupper, words)):
        return True
    long = [word for word in words if len(word) > 3]
    return (
        sentence.section.kind == "headline" and len(long) > 1 and sum(w[0].isupper() for w in long) > 0.85 * len(long)
    )


def accented_forms(spellings: Sequence[str]) -> dict[str, str]:
    """Etat to État, for the words that are no word without their accent."""
    initials = {word[0] for word in spellings}
    doubtful = {fold(letter) for letter in initials if fold(letter) != letter.lower()}
    initials = {letter for letter in initials if fold(letter) in doubtful}
    words = [word for word in reversed(spellings) if word[0] in initials]
    known = set(filter(str.islower, words))
    pairs = ((fold(word[0]) + word[1:], word) for word in words if not word[0].isascii())
    return {bare[0].upper() + bare[1:]: w[0].upper() + w[1:] for bare, w in pairs if bare.lower() not in known}


class Caser:
    def __init__(self, spellings: Sequence[str]) -> None:
        """`spellings` has each word as it is usually written, commonest first. As one string they take little room."""
        self.accented = accented_forms(spellings)
        self.spellings = "\n".join(spellings)
        self.starts = array("i", accumulate((len(word) + 1 for word in spellings), initial=0))

    @cached_property
    def place_of(self) -> Numbering:
        return Numbering(fold.__wrapped__(self.spellings).split("\n"), unknown=-1)

    def usual(self, folded: str) -> str:
        at = self.place_of(folded)
        return self.spellings[self.starts[at] : self.starts[at + 1] - 1] if at >= 0 else ""

    def restore(self, sentences: list[TaggedSentence]) -> None:
        accented = self.accented
        shouted = [sentence for sentence in sentences if is_shouted(sentence)]
        if accented:
            for sentence in sentences:
                for word in sentence.words:
                    word.form = accented.get(word.form, word.form)
        if not shouted:
            return
        # The story's own spelling comes first: it knows that PREMIER is a company here.
        skipped = set(map(id, shouted))
        forms = dict.fromkeys([w.form for s in sentences if id(s) not in skipped for w in s.words[1:]])
        own = {fold(form): form for form in reversed(forms)}
        openers = {fold(s.words[0].form): s.words[0].form for s in sentences if id(s) not in skipped and s.words}
        for sentence in shouted:
            all_caps = not any(word.form.islower() or word.form.istitle() for word in sentence.words)
            for at, word in enumerate(sentence.words):
                key = fold(word.form)
                unknown = openers.get(key) or (word.form.title() if all_caps and len(key) > 3 else word.form)
                form = own.get(key) or self.usual(key) or unknown
                word.form = form if at else form[0].upper() + form[1:]
