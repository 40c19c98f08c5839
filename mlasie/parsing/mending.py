"""Mending the edges of the model's guesses, where the words inside names also join one name to the next."""

from collections.abc import Iterator, Sequence

from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import fold
from mlasie.lexical.tokens import NameGuess, Tag, TaggedSentence, Token
from mlasie.parsing.boundaries import joined
from mlasie.parsing.known import likeliest

SHORTEST_NOUN = 6
AFFILIATION = {"organization": 0.4, "location": 0.3}
PERSON, EMPLOYER, PLACE = {"person": 0.8}, {"organization": 0.7}, {"location": 3.0}
NOUN, PREPOSITION, ARTICLE = map(Tag.of, ("NOUN", "ADP", "DET"))


def is_person(guess: NameGuess) -> bool:
    return likeliest(guess.types) == "person"


def detach(sentence: TaggedSentence, first: int, preposition: int, rest: NameGuess) -> None:
    """What the model took for the end of a name becomes a prepositional phrase of that name, or of its title."""
    if sentence.arcs:
        best = sentence.arcs.best
        best[preposition : rest.end] = [(rest.start, "flat")] * (rest.end - preposition)
        best[rest.start] = (best[first][0] if best[first][1] == "compound" else first, "prep")
        for n, tag, label in zip(range(preposition, rest.start), (PREPOSITION, ARTICLE), ("case", "det"), strict=False):
            sentence.words[n].tag, best[n] = tag, (rest.start, label)


class Mender:
    def __init__(self, lexicon: Lexicon) -> None:
        settings = lexicon.table("name_boundaries")
        self.lexicon = lexicon
        self.affiliating, self.articles, self.separators = (
            frozenset(settings.get(key, ())) for key in ("affiliating", "articles", "separators")
        )
        self.minor = lexicon.words("minor_words")

    def __call__(self, sentence: TaggedSentence) -> list[NameGuess]:
        words = sentence.words
        if sentence.section.kind == "dateline" and words and words[0].form[0].isupper():
            end = next((n for n, word in enumerate(words) if not word.form[-1].isalpha()), len(words))
            return [NameGuess(0, end, PLACE), *(g for g in sentence.guesses if g.start >= end)] if end else []
        whole = joined(words, list(self.with_particles(words, sentence.guesses)), self.goes_on)
        guesses = [part for guess in whole for part in self.parts(sentence, guess)]
        if guesses and guesses[0].start == 0 and self.describes(words, guesses[0], guesses[1:2]):
            words[0].tag = NOUN
            guesses[0] = guesses[0]._replace(start=1)
        guesses = [guess for guess in guesses if guess.start < guess.end and not self.is_national(words, guess)]
        for n in [n for n in range(1, len(words) - 1) if words[n].form == "-" and self.joins_post(words, n)]:
            own = next((guess for guess in guesses if guess.end == n), NameGuess(n - 1, n, {}))
            guesses = [guess for guess in guesses if guess is not own] + [own._replace(types=EMPLOYER)]
        return guesses

    def joins_post(self, words: Sequence[Token], n: int) -> bool:
        """Whether a hyphen joins a post to a name, which is then an organization's: Talvera-topman."""
        name, post = words[n - 1], words[n + 1]
        is_post = any("POST_WORD" in self.lexicon.classes.get(post.lemma[at:], ()) for at in range(len(post.lemma)))
        is_plain = name.form.lower() in self.lexicon.lexemes["nouns"] and name.form.istitle()
        return is_post and name.end + 1 == post.start and name.form[0].isupper() and not is_plain

    def goes_on(self, words: Sequence[Token], guess: NameGuess, following: NameGuess) -> bool:
        """A particle or a given name is no whole name if another follows at once: Van | Orlick."""
        last = words[guess.end - 1]
        is_partial = last.form.lower() in self.minor or (self.is_given(last) and is_person(following))
        return guess.end == following.start and is_partial

    def with_particles(self, words: Sequence[Token], guesses: Sequence[NameGuess]) -> Iterator[NameGuess]:
        """The model may leave out a name's "Van"."""
        ends = {guess.end for guess in guesses}
        for guess in guesses:
            before = words[guess.start - 1]
            is_particle = before.tag.pos == "PROPN" and before.form.istitle() and before.form.lower() in self.minor
            yield guess._replace(start=guess.start - (is_particle and guess.start > 1 and guess.start not in ends))

    def describes(self, words: Sequence[Token], first: NameGuess, following: Sequence[NameGuess]) -> bool:
        """Whether a capital only opens the sentence, in a noun that describes a name: Supermarktketen Talvera."""
        form, nouns = words[0].form.lower(), self.lexicon.lexemes["nouns"]
        heads = [at for at in range(len(form) - SHORTEST_NOUN + 1) if form[at:] in nouns]
        if not heads or not words[0].form.istitle() or self.is_given(words[0]):
            return False
        if first.end > 1:  # "Museum Norburg" is one name
            is_post = "POST_WORD" in self.lexicon.classes.get(form, ())
            return words[1].form[0].isupper() and (is_person(first) or is_post or heads[-1] > 0)
        return any(guess.start == 1 or words[1].form in self.affiliating for guess in following)

    def is_national(self, words: Sequence[Token], guess: NameGuess) -> bool:
        nouns = self.lexicon.lexemes["nouns"]
        after_article = guess.start and words[guess.start - 1].form.lower() in self.articles
        return (
            bool(after_article)
            and guess.end - guess.start == 1
            and nouns.get(words[guess.start].form.lower()) == "national"
        )

    def is_given(self, word: Token) -> bool:
        return word.form.istitle() and fold(word.form) in self.lexicon.sexes

    def parts(self, sentence: TaggedSentence, guess: NameGuess) -> Iterator[NameGuess]:
        words, (start, end, types) = sentence.words, guess
        while end > start and (words[end - 1].form in self.minor or words[end - 1].form in (".", *self.separators)):
            end -= 1
        for n in range(start + 1, end - 1):
            before, word = words[n - 1], words[n]
            if word.form in self.separators:  # Brussel/Den Haag
                rest = NameGuess(n + 1, end, types)
            elif is_person(guess) and word.form in self.affiliating and self.is_surname(words, start, n - 1):
                rest = NameGuess(
                    n + 1 + (words[n + 1].form in self.articles), end, AFFILIATION
                )  # Tom Orlick van Talvera
                detach(sentence, start, n, rest)
            elif self.is_given(word) and self.ends_title(words, start, n) and not self.is_given(before):
                rest = NameGuess(n, end, PERSON)  # minister van Verkeer Ada Renwald
                types = AFFILIATION if is_person(guess) else types
            else:
                continue
            yield from self.parts(sentence, NameGuess(start, n, types))
            yield from self.parts(sentence, rest)
            return
        if start < end:
            yield NameGuess(start, end, types)

    def is_surname(self, words: Sequence[Token], start: int, n: int) -> bool:
        return n > start and words[n].form[0].isupper() and words[n].form[-1] != "." and not self.is_given(words[n])

    def ends_title(self, words: Sequence[Token], start: int, n: int) -> bool:
        """Whether a common noun in a prepositional phrase comes before word `n`."""
        noun = words[n - 1].form.lower()
        listed = noun in self.lexicon.lexemes["nouns"] or words[n - 1].lemma in self.lexicon.lexemes["nouns"]
        governed = any(word.tag.pos == "ADP" or word.form in self.minor for word in words[max(start - 1, 0) : n - 1])
        return listed and governed and noun not in self.minor
