"""Where the model runs a name into its neighbour, as in "le maire de Lyon Paul Kerdrain"."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import pairwise, takewhile

from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import fold
from mlasie.lexical.tokens import NameGuess, TaggedSentence, Token

PERSON, PLACE = {"person": 0.9}, {"location": 0.6}
UNKNOWN = {"organization": 0.4, "location": 0.35, "other": 0.2}


def split_guesses(sentences: Sequence[TaggedSentence], lexicon: Lexicon) -> None:
    for sentence in sentences:
        sentence.guesses = [
            part
            for guess in joined(sentence.words, sentence.guesses, dangles)
            for part in at_legal_suffix(sentence.words, after_preposition(sentence.words, guess), lexicon)
        ]
    long = [(s, guess) for s in sentences for guess in s.guesses if guess.end - guess.start > 2]
    suspects = [(s, guess, at) for s, guess in long if (at := given_name_inside(s.words, guess, lexicon.sexes))]
    pairs = {(a.form, b.form) for s in sentences for a, b in pairwise(s.words)} if suspects else set()
    for sentence, guess, at in suspects:
        words = sentence.words
        before, given, surname = words[at - 1].form, words[at].form, words[guess.end - 1].form
        # "Centre Paul Kerdrain" is one name. It is two if the first is known, or the person is also named alone.
        known = any(
            (start, end) == (0, at - guess.start) for start, end, _ in lexicon.phrases_in(words[guess.start : at])
        )
        alone = any((b == given and a != before) or (b == surname and a != words[guess.end - 2].form) for a, b in pairs)
        opens_story = sentences[0].words[0].form in (given, surname) if sentences[0].words else False
        if fold(words[guess.start].form) in lexicon.sexes:  # two people: le conseiller de Paul Kerdrain Ada Renwald
            if any(b == given and a != before for a, b in pairs):
                sentence.guesses.remove(guess)
                sentence.guesses += [NameGuess(guess.start, at, dict(PERSON)), NameGuess(at, guess.end, dict(PERSON))]
        elif (
            before.isupper()
            or known
            or ((alone or opens_story) and fold(words[guess.start].form) not in lexicon.lexemes["nouns"])
        ):
            sentence.guesses.remove(guess)
            first = UNKNOWN if guess.types["person"] > 0.5 else guess.types
            sentence.guesses += [NameGuess(guess.start, at, dict(first)), NameGuess(at, guess.end, dict(PERSON))]


def joined(
    words: Sequence[Token],
    guesses: Sequence[NameGuess],
    goes_on: Callable[[Sequence[Token], NameGuess, NameGuess], bool],
) -> list[NameGuess]:
    """Where one guess goes on in the next, they become one. A single word has no say in its type."""
    found: list[NameGuess] = []
    for guess in sorted(guesses, key=lambda guess: guess.start):
        if found and goes_on(words, found[-1], guess):
            first = found.pop()
            guess = NameGuess(first.start, guess.end, (first if first.end - first.start > 1 else guess).types)
        found.append(guess)
    return found


def dangles(words: Sequence[Token], guess: NameGuess, following: NameGuess) -> bool:
    """No name ends in a particle or a preposition: "Ada von" and "der Renwald" are one."""
    if following.start - guess.end > 1 or guess.end - guess.start == 1:
        return False
    between = words[guess.end - 1 : following.start]
    is_minor = all(word.form.islower() and word.tag.pos in ("ADP", "DET", "PROPN", "X") for word in between)
    return is_minor and len(between[0].form) < 4


def after_preposition(words: Sequence[Token], guess: NameGuess) -> NameGuess:
    """The model may begin a name with the tail of the phrase before it: direction "générale de Sotrelec"."""
    lead = list(
        takewhile(lambda w: w.form.islower() and w.tag.pos in ("ADJ", "ADP"), words[guess.start : guess.end - 1])
    )
    is_tail = lead and lead[-1].tag.pos == "ADP" and guess.types.get("person", 0) < 0.5
    first = words[guess.start]
    if (
        guess.types.get("person", 0) > 0.5
        and guess.end - guess.start > 2
        and first.form.islower()
        and first.tag.pos == "NOUN"
    ):
        return guess._replace(start=guess.start + 1)  # l'affaire Paul Kerdrain
    return guess._replace(start=guess.start + len(lead)) if is_tail else guess


def at_legal_suffix(words: Sequence[Token], guess: NameGuess, lexicon: Lexicon) -> Iterator[NameGuess]:
    """A company's name ends with its legal form: "Halvex Corp. of Leeds" is two names."""
    for at in range(guess.start + 1, guess.end - 2):
        if "LEGAL_SUFFIX" in lexicon.classes.get(words[at].form, ()) and words[at + 1].form.islower():
            yield NameGuess(guess.start, at + 1, guess.types)
            yield NameGuess(at + 2, guess.end, dict(PLACE))
            return
    yield guess


def given_name_inside(words: Sequence[Token], guess: NameGuess, given_names: Collection[str]) -> int | None:
    """Where the guess's last two words start, if they are a given name and a surname and follow no part of a name."""
    at = guess.end - 2
    lead = [word.form for word in words[guess.start : at]]
    personal = any(fold(form) in given_names or form.endswith(".") for form in lead)
    personal &= not (len(lead) == 2 and fold(lead[0]) in given_names and not lead[1].endswith("."))  # a whole name
    capitals = all(word.form[0].isupper() for word in words[at - 1 : guess.end])
    return at if capitals and not personal and fold(words[at].form) in given_names else None


def ends_no_name(word: Token) -> bool:
    is_abbreviation = word.form.islower() and word.form.count(".") > 1
    return word.tag.pos in ("ADP", "CCONJ") or word.form in "(,«" or is_abbreviation


def squared(words: list[Token], start: int, end: int) -> tuple[int, int]:
    """A guess less what can end no name, and with its quotation marks paired: not "Фонд «Норд", but "Норд"."""
    while start + 1 < end and ends_no_name(words[end - 1]):
        end -= 1
    marks = [n for n in range(start, end) if words[n].form in ('"', "«", "»")]
    if len(marks) == 1 and marks[0] + 1 < end and end < len(words) and words[end].form in ('"', "»"):
        return (marks[0] + 1, end) if marks[0] <= start + 1 and not words[start].form.isupper() else (start, end + 1)
    return start, end
