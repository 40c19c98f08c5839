"""Finding a question's names before it is tagged: people leave out the capitals that a tagger goes by."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from mlasie.discourse.ontology import Ontology
from mlasie.questions.names import Name, name_of
from mlasie.questions.phrases import LIGHT, Word, plain
from mlasie.questions.words import QUOTES, Vocabulary

LONGEST_NAME = 12  # tokens
PARTICLE = 3  # letters of a word in a name that no lexicon lists: y, di
JOINERS = frozenset("-.&'/")


class Span(NamedTuple):
    start: int
    end: int
    is_known: bool


class Spotter:
    """For one question, whose phrases have been marked as if it held no name."""

    def __init__(
        self, words: Sequence[Word], vocabulary: Vocabulary, ontology: Ontology, is_known: Callable[[Name], bool]
    ) -> None:
        self.words, self.vocabulary, self.lexicon, self.ontology = words, vocabulary, vocabulary.lexicon, ontology
        self.in_posts = {n for start, end in vocabulary.long_posts(words) for n in range(start, end)}
        self.has_capitals = any(map(self.is_capitalised, range(len(words))))
        spans = ((a, b) for a in range(len(words)) for b in range(a + 1, min(a + LONGEST_NAME, len(words)) + 1))
        known = [Span(a, b, True) for a, b in spans if self.may_be_name(a, b) and is_known(self.name(a, b))]
        self.known = sorted(known, key=lambda span: span.start - span.end)

    def choices(self) -> Iterator[tuple[list[Span], bool]]:
        """First with "mayor of Norbury" as a post and a town, and then as a name, if the store has it for one.

        Then with two names side by side as one. Each comes with whether its names are a mere guess.
        """
        careful = self.spans([span for span in self.known if not self.opens_with_cue(span)])
        yield careful, False
        if (greedy := self.spans(self.known)) != careful:
            yield greedy, False
        if (whole := self.spans(self.known, are_one=True)) not in (careful, greedy):
            yield whole, False
        if not careful and (described := self.plain_nouns()):
            yield described, True

    def name(self, start: int, end: int) -> Name:
        return name_of([word.token for word in self.words[start:end]], self.lexicon)

    def is_a(self, n: int, *concepts: str) -> bool:
        word = self.words[n]
        own = word.concept or self.vocabulary.noun(word)
        return own is not None and any(map(self.ontology[own].is_a, concepts))

    def is_word(self, n: int) -> bool:
        return self.words[n].form[0].isalnum() or self.words[n].form[-1].isalnum()

    def is_capitalised(self, n: int) -> bool:
        word = self.words[n]
        is_pronoun = len(word.form) == 1 and word.concept == LIGHT and not self.is_capitalised_before(n)
        opens = not n or (word.concept and not self.is_word(n - 1) and self.words[n - 1].form not in JOINERS - {"."})
        return not opens and word.form[0].isupper() and not is_pronoun and not self.is_adjective(n)

    def is_adjective(self, n: int) -> bool:
        """Of a place, as in "the French president". In "the French Water Agency" it is a part of the name."""
        in_name = any(word.form[0].isupper() for word in self.words[n + 1 : n + 2]) and not self.is_title(n + 1)
        return bool(self.vocabulary.nationality(self.words[n])) and not in_name

    def is_capitalised_before(self, n: int) -> bool:
        return n > 1 and self.words[n - 1].form[0].isupper()

    def is_given_name(self, n: int) -> bool:
        return not self.words[n].keys.isdisjoint(self.lexicon.sexes) and self.words[n].concept != LIGHT

    def is_title(self, n: int) -> bool:
        return self.is_a(n, "post") or self.vocabulary.is_honorific(self.words[n])

    def is_in_date(self, n: int) -> bool:
        is_month = "MONTH" in self.lexicon.classes_of(self.words[n].form.title(), self.words[n].form.lower())
        return is_month and any(word.form[0].isdigit() for word in self.words[max(n - 1, 0) : n + 2])

    def may_be_name(self, start: int, end: int) -> bool:
        """Ordinary words in small letters are a name only where the question has no better one."""
        places, last = range(start, end), self.words[end - 1]
        if not (self.is_word(start) and self.is_word(end - 1)) or (last.concept == LIGHT and last.form.islower()):
            return False
        if len(places) == 1 and self.is_in_date(start):
            return False
        if any(map(self.is_capitalised, places)):
            return self.words[start].concept != LIGHT or self.is_capitalised(start) or not start
        own = [n for n in places if self.is_word(n) and not self.words[n].concept]
        if len(places) == 1 and (self.is_title(start) or self.vocabulary.nationality(last)):
            return False
        if any(not self.words[n].is_ordinary for n in own):
            return True
        opens_in_capitals = not start and last.form[0].isupper()
        return bool(own) and (len(own) > 1 or not self.has_capitals or opens_in_capitals)

    def opens_with_cue(self, span: Span) -> bool:
        first = next((n for n in range(span.start, span.end) if self.words[n].concept != LIGHT), span.start)
        if self.in_posts.issuperset(range(span.start, span.end)):
            return True
        if self.is_title(first):
            return any(word.concept == LIGHT for word in self.words[first : span.end]) or first + 1 == span.end
        if all(self.words[n].is_ordinary and not self.is_capitalised(n) for n in range(span.start, span.end)):
            if span.start and self.is_a(span.start - 1, "ask_what") and self.vocabulary.noun(self.words[span.start]):
                return True  # which party
        is_cue = self.words[first].concept and not self.is_a(first, "award", "organization")
        return bool(is_cue) and not self.is_capitalised(first)

    def looks_proper(self, n: int) -> bool:
        word = self.words[n]
        if self.is_in_date(n) or (word.form.isupper() and len(word.form) > 1 and (word.concept or self.is_title(n))):
            return False  # 3 May, HQ, CEO
        if self.is_capitalised(n):
            return True
        if word.concept or not self.is_word(n) or word.form.isdigit() or self.vocabulary.nationality(word):
            return False
        if not n and word.form[0].isupper():
            return not word.is_ordinary or (len(self.words) > 1 and self.is_given_name(0) and self.is_capitalised(1))
        is_kind = n > 0 and self.is_a(n - 1, "ask_what") and self.words[n - 1].form[-1].isalpha()
        return not (word.is_ordinary or self.has_capitals or is_kind or word.form[0].isdigit())

    def spans(self, known: Sequence[Span], are_one: bool = False) -> list[Span]:
        taken: set[int] = set()
        pieces = []
        for span in (*self.quoted(), *known):
            if taken.isdisjoint(places := range(span.start, span.end)):
                taken.update(places)
                pieces.append(span)
        for n in reversed(range(len(self.words))):
            before_name = n + 1 in taken and self.is_given_name(n) and not self.words[n].concept
            if n not in taken and (self.looks_proper(n) or (before_name and not self.has_capitals)):
                taken.add(n)
                pieces.append(Span(n, n + 1, False))
        joined: list[Span] = []
        for piece in sorted(pieces):
            if joined and (self.belong_together(joined[-1], piece) or (are_one and joined[-1].end == piece.start)):
                joined[-1] = Span(joined[-1].start, piece.end, False)
            elif piece.is_known or not self.opens_no_name(piece.start):
                joined.append(piece)
        return joined

    def quoted(self) -> list[Span]:
        marks = [n for n, word in enumerate(self.words) if word.form in QUOTES]
        return [
            Span(start + 1, end, True) for start, end in zip(marks[::2], marks[1::2], strict=False) if start + 1 < end
        ]

    def opens_no_name(self, n: int) -> bool:
        if self.is_capitalised(n) and plain(self.words[n].form) in self.lexicon.sexes and n not in self.in_posts:
            return False  # Will, Dean, Том
        return (
            n in self.in_posts or self.is_title(n) or (self.words[n].concept == LIGHT and len(self.words[n].form) > 1)
        )

    def belong_together(self, left: Span, right: Span) -> bool:
        """The store's "Orlick" is not the name in "Anna Orlick", nor its "Norbury" in "Bank of Norbury"."""
        between = self.words[left.end : right.start]
        is_forename = left.end - left.start == 1 and self.is_given_name(left.start)
        if all(word.form in JOINERS for word in between):
            return is_forename or not (left.is_known and right.is_known)
        links = all(self.vocabulary.links_names(word) for word in between) and len(between) < 3
        if len(between) == 1 and len(between[0].form) <= PARTICLE and not between[0].concept and self.has_capitals:
            links |= between[0].form.isalpha() and not between[0].is_ordinary
        is_open = self.words[left.end - 1].is_ordinary and self.words[left.end - 1].form[0].isupper()
        is_whole = left.is_known and left.end - left.start > 1
        return links and not is_whole and (is_forename or is_open or not (left.is_known or right.is_known))

    def plain_nouns(self) -> list[Span]:
        """The last run of words that say nothing of what is asked: "who died of a heart attack"."""
        free = [n for n, word in enumerate(self.words) if self.is_word(n) and not word.concept]
        free = [n for n in free if not plain(self.words[n].form).isdigit() and not (n and self.is_a(n - 1, "ask_what"))]
        if not free:
            return []
        start = free[-1]
        for n in reversed(free[:-1]):
            if not all(map(self.vocabulary.links_names, self.words[n + 1 : start])):
                break
            start = n
        return [Span(start, free[-1] + 1, False)]
