"""The first pass: the name grammar, over words, gazetteer entries and the model's guesses."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from mlasie.lexical.analyses import CASES
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import REMEMBERED, fold
from mlasie.lexical.tokens import NameGuess, Tag, TaggedSentence, Token
from mlasie.parsing.automaton import Automaton, Step
from mlasie.parsing.boundaries import squared
from mlasie.parsing.chart import Derivation, Item, best_cover, derive, fill
from mlasie.parsing.grammar import Grammar, Marker, Rule
from mlasie.parsing.known import USUAL_WEIGHT, Known, cut_short, gives_way, is_certain, likeliest, type_of, with_entry
from mlasie.parsing.mending import Mender
from mlasie.parsing.qlf import Name

LONGEST_BRACKETED = 12


class NameParser:
    def __init__(self, grammar: Grammar, lexicon: Lexicon) -> None:
        self.grammar, self.lexicon = grammar, lexicon
        self.automaton = Automaton(grammar)
        self.word_leaf = lru_cache(REMEMBERED)(self.make_word_leaf)
        self.mend = Mender(lexicon) if lexicon.table("name_boundaries") else None

    def make_word_leaf(self, form: str, lemma: str, tag: Tag, first: bool) -> Step | None:
        names = {tag.name, tag.pos, *self.lexicon.classes_of(form, lemma)}
        names.update([f"{tag.pos}_{case}" for case in CASES.values() if case in names])
        if form[0].isupper() and (tag.pos == "PROPN" or not first):
            names.add("CAPITALIZED")
        if form[0].isupper() and fold(form) in self.lexicon.sexes:
            names.add("GIVEN_NAME")
        return self.automaton.leaf(self.grammar.terminals_of(form, lemma, names))

    def trimmed(self, words: list[Token], guess: NameGuess) -> tuple[int, int]:
        """A guess less its honorific or legal suffix, which the grammar must see to mark them."""
        start, end, kind, classes = guess.start, guess.end, likeliest(guess.types), self.lexicon.classes
        while kind == "person" and start + 1 < end and "HONORIFIC" in classes.get(words[start].form, ()):
            start += 1
        if self.lexicon.morphology:
            start, end = squared(words, start, end)
        if end - start > 1 and "LEGAL_SUFFIX" in classes.get(words[end - 1].form, ()):
            end -= 2 if start + 2 < end and words[end - 2].form in (",", "&") else 1
        return start, end

    def bracketed(self, sentence: TaggedSentence) -> dict[tuple[int, int], Known]:
        """Names that the newswire marks itself, with brackets that are asides: <Orlick, Renwald and Co>."""
        found = {}
        starts = [word.start for word in sentence.words]
        for kind, (opening, closing) in self.lexicon.table("name_brackets").items():
            marks = [token for token in sentence.tokens if token.form in (opening, closing)]
            for one, other in pairwise(marks):
                start, end = bisect(starts, one.start), bisect(starts, other.start)
                tight = start < end and one.end == starts[start] and sentence.words[start].form[0].isupper()
                if (one.form, other.form) == (opening, closing) and tight and end - start < LONGEST_BRACKETED:
                    guess = NameGuess(start, end, {kind: 2 * USUAL_WEIGHT})
                    found[self.trimmed(sentence.words, guess)] = Known(guess.types, None)
        return found

    def leaves(self, sentence: TaggedSentence) -> list[list[Item]]:
        words = sentence.words
        guesses = self.mend(sentence) if self.mend else sentence.guesses
        leaves: list[list[Item]] = [
            [(0.0, n, n + 1, n, step, None, None)] if (step := self.word_leaf(w.form, w.lemma, w.tag, n == 0)) else []
            for n, w in enumerate(words)
        ]

        def add(start: int, end: int, terminal: str, known: Known | None) -> None:
            in_case = terminal.replace("NAME", CASES.get(words[start].features.get("Case", "Gen"), "NAME"))
            if step := self.automaton.leaf(self.grammar.terminals & {terminal, in_case}):
                leaves[end - 1].insert(0, (0.0, start, end, end - 1, step, known, None))

        known = {self.trimmed(words, guess): Known(guess.types, None) for guess in guesses}
        if len(sentence.tokens) > len(words):
            known |= self.bracketed(sentence)
        guessed = {n for start, end in known for n in range(start, end)}
        for start, end, found in self.lexicon.phrases_in(words):
            if found == "NO_NAME":
                cut_short(known, start, end)
            elif isinstance(found, str):
                add(start, end, found, None)
            elif found["certain"]:
                known = {span: other for span, other in known.items() if not gives_way(span, other, start, end)}
                known[start, end] = Known({type_of(found): 100.0}, found)
            elif (start, end) in known and is_certain(known[start, end]):
                continue
            elif (start, end) in known or end - start > 1 or (start not in guessed and words[start].tag.pos == "PROPN"):
                is_given = fold(words[start].form) in self.lexicon.sexes
                known[start, end] = with_entry(known.get((start, end), Known({}, None)), found, is_given)
        for (start, end), name in known.items():
            add(start, end, f"{likeliest(name.types).upper()}_NAME", name)
        return leaves

    def __call__(self, sentence: TaggedSentence) -> list[Name]:
        words, leaves = sentence.words, self.leaves(sentence)
        rank, added = self.automaton.rank, self.grammar.added

        def cost(item: Item) -> float:
            """The longest names win; of two as long, a pack's, the leftmost, the earlier alternative of `start`."""
            rules = item[4].trace("start")[0]
            is_users = (added and not added.isdisjoint(rules)) or (item[6] is None and is_certain(item[5]))
            return (0.3 if is_users else 0.5) + 1e-3 * item[1] + 1e-6 * rank[rules[0]]

        cover = best_cover(fill(self.automaton, leaves) or [[]], cost, skip=1.0)
        return [name_of(derive(item), words) for item in cover]


def marked(phrase: Derivation) -> Iterator[tuple[Marker, int, int, Derivation | None]]:
    """Each marker with the words that it covers. A dependent comes with its derivation, and before its own parts."""
    for step in phrase.steps:
        if isinstance(step, Rule):
            yield step.head.marker, phrase.leaf[1], phrase.leaf[2], None
        else:
            yield step[0], step[1].start, step[1].end, step[1]
            yield from marked(step[1])


def name_of(derivation: Derivation, words: list[Token]) -> Name:
    rules = [step for step in derivation.steps if isinstance(step, Rule)]
    parts: dict[str, str] = {}
    inner: list[tuple[str, Name]] = []
    inside = set(range(derivation.start, derivation.end))
    for marker, start, end, dependent in marked(derivation):
        parts.update(marker.sets)
        if marker.word:
            text = " ".join(word.form for word in words[start:end])
            parts[marker.word] = f"{text} {parts[marker.word]}" if marker.word in parts else text
        if marker.outside:
            inside.difference_update(range(start, end))
        if marker.relation and dependent and (known := dependent.leaf[5]):
            own = [replace(word) for word in words[start:end]]  # it is cited in its own way
            part = Name(likeliest(known.types), own, start, end, own[0].start, own[-1], {}, None, entry=known.entry)
            inner.append((marker.relation, part))
    kind = rules[1].category if len(rules) > 1 else "other"
    own = [words[n] for n in sorted(inside)] or words[derivation.start : derivation.end]
    first, last = derivation.start, derivation.end
    head = words[derivation.leaf[3]] if derivation.leaf[3] in inside else own[-1]
    name = Name(kind, own, first, last, words[first].start, head, parts, derivation, inner=inner)
    if derivation.leaf[5] and derivation.leaf[2] - derivation.leaf[1] == len(own):
        types, name.entry = derivation.leaf[5]
        name.types = types if len(own) == last - first else None
    elif "legal" in parts:  # a pack's "Halvex" is also "Halvex Corp."
        stems = (part.leaf for _, part in derivation.dependents() if (part.start, part.end) == part.leaf[1:3])
        name.entry = next((leaf[5].entry for leaf in stems if leaf[1] == first and is_certain(leaf[5])), None)
    return name
