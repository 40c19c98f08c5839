"""A name as a question has it, and the store's entities that it may mean."""

from collections.abc import Callable, Sequence
from itertools import islice, pairwise, product
from typing import NamedTuple

from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.tokens import Token
from mlasie.store import Entity, Store
from mlasie.store.naming import plain, words
from mlasie.store.search import Fit, all_words

SPELLINGS = 12  # of a name that declines
BEARERS = 12
DOMINANT = 3  # times as many documents as a namesake has, for a surname alone to mean this person


class Name(NamedTuple):
    text: str
    spellings: tuple[str, ...]  # as typed, and then as it would be in the nominative


def text_of(tokens: Sequence[Token]) -> str:
    return tokens[0].form + "".join(" " * (a.end < b.start) + b.form for a, b in pairwise(tokens))


def name_of(tokens: Sequence[Token], lexicon: Lexicon) -> Name:
    text = text_of(tokens)
    spellings = [text]
    if morphology := lexicon.morphology:
        forms = [morphology.nominatives(token.form.title()) for token in tokens]
        # Every word declines, as in a person's name, or the first few do: "Банка России".
        ranks = sorted(islice(product(*(range(len(own)) for own in forms)), 200), key=lambda ns: sorted(ns)[::-1])
        spellings += [" ".join(own[n] for own, n in zip(forms, ns, strict=True)) for ns in ranks[1:SPELLINGS]]
    for ending in lexicon.words("genitive_endings") | lexicon.words("possessive_endings"):
        if text.lower().endswith(ending) and (len(tokens) > 1 or not ending.isalpha()):  # Williams is not William
            spellings.append(text[: -len(ending)])
    return Name(text, tuple(sorted(set(spellings), key=lambda s: (s != text, -len(s), s))))


class Directory:
    """Lives for one question."""

    def __init__(self, store: Store, is_generic: Callable[[str, str], bool]) -> None:
        self.store, self.is_generic = store, is_generic
        self.found: dict[Name, list[Entity]] = {}
        self.pinned: dict[str, Entity] = {}
        self.words: dict[str, bool] = {}

    def significant(self, text: str) -> list[str]:
        return self.store.naming.significant(words(text))

    def has_word(self, word: str) -> bool:
        if word not in self.words:
            self.words[word] = self.store.has_word(word)
        return self.words[word]

    def is_known(self, name: Name) -> bool:
        """Whether it is a whole name in the store, word for word."""
        for spelling in name.spellings:
            if (own := self.significant(spelling)) and all(map(self.has_word, own)):
                matches = self.store.matches(spelling, limit=1)
                if any(m.fit == Fit.NAME and all_words(m.entity).issuperset(words(spelling)) for m in matches):
                    return True
        return False

    def concept(self, name: Name) -> str | None:
        bearers = self.bearers(name)
        return bearers[0].concept if len({entity.kind for entity in bearers}) == 1 else None

    def pin(self, entity: Entity) -> None:
        """From now on its name means this one, and no namesake."""
        self.pinned[plain(entity.name)] = entity

    def bearers(self, name: Name) -> list[Entity]:
        if pinned := self.pinned.get(plain(name.text)):
            return [pinned]
        if name not in self.found:
            self.found[name] = without_obscure(
                self.best_fitting(name.spellings) or self.long_forms(name) or self.shortened(name)
            )
        return self.found[name]

    def long_forms(self, name: Name) -> list[Entity]:
        facts = self.store.facts("abbreviation", object=name.text)
        return [f.subject for f in facts if isinstance(f.subject, Entity) and words(str(f.object)) == words(name.text)]

    def longer(self, name: Name) -> list[Entity]:
        """People whose name goes on from a full one, as a married name does. A "Jr." is someone else."""
        naming, typed = self.store.naming, words(name.text)
        people = (match.entity for match in self.store.matches(name.text, "person")) if len(typed) > 1 else ()
        return [
            e for e in people if words(e.name)[: len(typed)] == typed and not naming.parts(e.name, e.kind).generation
        ]

    def shortened(self, name: Name) -> list[Entity]:
        """Less a word that only says what it is: "Norbury Region", "Lake Norbury"."""
        own = name.text.split()
        ends = ((own[-1], own[:-1]), (own[0], own[1:])) if len(own) > 1 else ()
        rests = [" ".join(rest) for word, rest in ends if self.is_generic(word, "polity")]
        return [entity for entity in self.best_fitting(rests) if entity.kind == "place"]

    def best_fitting(self, spellings: Sequence[str]) -> list[Entity]:
        scored: dict[Entity, tuple[int, int]] = {}
        for spelling in spellings:
            typed = self.significant(" ".join(self.store.naming.untitled(spelling.split())))
            for entity, fit in self.store.matches(spelling, limit=BEARERS) if typed else ():
                if self.may_mean(typed, entity, fit):
                    score = (int(fit), len(set(typed) - all_words(entity)) * (entity.kind != "place"))
                    scored[entity] = min(score, scored.get(entity, score))
        return [entity for entity, score in scored.items() if score == min(scored.values())]

    def may_mean(self, typed: list[str], entity: Entity, fit: Fit) -> bool:
        names = [self.significant(name) for name in (entity.name, *entity.aliases)]
        if fit == Fit.NAME:  # Tom R. Orlick is not Tom J. Orlick
            missing = set(typed) - all_words(entity)
            extra = set(names[0]) - set(typed)
            initials = [{word[0] for word in side} for side in (missing, extra)]
            return entity.kind != "person" or not (missing and extra) or not initials[0].isdisjoint(initials[1])
        if fit == Fit.WORDS:  # York is not New York, but Yale is Yale University
            rests = [[word for word in name if word not in typed] for name in names if set(typed) <= set(name)]
            if entity.kind == "person":
                return bool(rests)
            kind = "polity" if entity.kind == "place" else "organization"
            opens = entity.kind == "place" or any(name[: len(typed)] == typed for name in names)
            is_most = any(len(typed) > max(1, len(rest)) for rest in rests)
            return is_most or (opens and any(rest and self.is_generic(rest[-1], kind) for rest in rests))
        if fit == Fit.SOUND:  # within one script, a short name that sounds alike is another name
            is_foreign = self.store.naming.sounds.is_foreign
            return len(typed) > 1 or all(is_foreign("".join(name)) != is_foreign(typed[0]) for name in names)
        return True


def without_obscure(bearers: list[Entity]) -> list[Entity]:
    """Of the people with one surname, the one that the collection is mostly about. Others keep their claim."""
    people = [entity for entity in bearers if entity.kind == "person" and " " in entity.name]
    most = max((entity.documents for entity in people), default=0)
    return [entity for entity in bearers if entity not in people or entity.documents * DOMINANT > most]
