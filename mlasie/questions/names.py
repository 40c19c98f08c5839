"""A name as a question has it, and the store's entities that it may mean."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import chain, islice, pairwise, product, takewhile
from typing import NamedTuple

from mlasie.lexical.declension import Declension
from mlasie.lexical.lexicon import Lexicon
from mlasie.lexical.normalise import fold
from mlasie.lexical.tokens import Token
from mlasie.store import Entity, Store
from mlasie.store.naming import plain, words
from mlasie.store.search import Fit, all_words

SPELLINGS = 16  # of a name that declines
FORMS = 4  # of each of its words
BEARERS = 12
DOMINANT = 3  # times as many documents as a namesake has, for a surname alone to mean this person


class Name(NamedTuple):
    text: str
    spellings: tuple[str, ...]  # as typed, and then as it would be in the nominative


def text_of(tokens: Sequence[Token]) -> str:
    return tokens[0].form + "".join(" " * (a.end < b.start) + b.form for a, b in pairwise(tokens))


def nominatives(form: str, lexicon: Lexicon) -> list[str]:
    """By the dictionary, and by the paradigms of the names that it lacks. The form itself comes first."""
    assert lexicon.morphology and isinstance(lexicon.declension, Declension)
    readings = sorted(chain(*lexicon.declension.readings(form).values()), key=lambda reading: reading.cost)
    listed = lexicon.morphology.nominatives(form)
    return list(dict.fromkeys([*listed[:2], *(fold(reading.nominative) for reading in readings), *listed]))[:FORMS]


def name_of(tokens: Sequence[Token], lexicon: Lexicon) -> Name:
    text = text_of(tokens)
    spellings = [text]
    if lexicon.morphology:
        forms = [nominatives(token.form.title(), lexicon) for token in tokens]
        # Every word declines, as in a person's name, or the first few do: "Банка России".
        ranks = sorted(islice(product(*(range(len(own)) for own in forms)), 200), key=max)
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
        self.has_word = cache(store.has_word)
        self.matches = cache(partial(store.matches, limit=BEARERS))

    def significant(self, text: str) -> list[str]:
        return self.store.naming.significant(words(text))

    def is_filed(self, spelling: str) -> bool:
        """As a whole name. This spares most stretches of a question the search by words and by sound."""
        ways = takewhile(lambda way: way[0] == Fit.NAME, self.store.search.ways(spelling.split()))
        return any(next(nodes, None) for _, nodes in ways)

    def is_known(self, name: Name) -> bool:
        """Whether it is a whole name in the store, word for word."""
        for spelling in name.spellings:
            if (own := self.significant(spelling)) and all(map(self.has_word, own)) and self.is_filed(spelling):
                matches = self.matches(spelling)[:1]
                if any(m.fit == Fit.NAME and all_words(m.entity).issuperset(words(spelling)) for m in matches):
                    return True
        return " " not in name.text and not name.text.isalpha() and bool(self.long_forms(name))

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

    def other_forms(self, name: Name) -> list[Entity]:
        """An organization whose long form and abbreviation the store has as two entities."""
        bodies = [entity for entity in self.bearers(name) if entity.kind == "organization"]
        facts = (
            f
            for body in bodies
            for side in ("subject", "object")
            for f in self.store.facts("abbreviation", **{side: body})
        )
        others = {value for fact in facts for value in fact.slots.values() if isinstance(value, Entity)} - set(bodies)
        return list(others) if len(others) == 1 else []

    def longer(self, name: Name) -> list[Entity]:
        """Those with a fuller form of the name: a middle name, a married one, "Republic of" before a country."""
        typed = self.significant(name.text)
        countries = {entity.country for entity in self.bearers(name) if entity.concept == "country"}
        found = self.other_forms(name)
        for entity, _ in self.matches(name.text) if len(typed) > 1 or countries else ():
            own = self.significant(entity.name)
            if set(typed) <= set(own) and not self.store.naming.parts(entity.name, entity.kind).generation:
                is_framed = len(typed) > 1 and own[0] == typed[0] and (own[-1] == typed[-1] or entity.kind == "person")
                is_state = bool(countries) and own[1:] == typed and self.is_generic(own[0], "state_form_word")
                found += [entity] * (is_framed or is_state)
        return found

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
            for entity, fit in self.matches(spelling) if typed else ():
                if self.may_mean(typed, entity, fit):
                    score = (int(fit), len(set(typed) - all_words(entity)) * (entity.kind != "place"))
                    scored[entity] = min(score, scored.get(entity, score))
        return [entity for entity, score in scored.items() if score == min(scored.values())]

    def may_mean(self, typed: list[str], entity: Entity, fit: Fit) -> bool:
        names = [self.significant(name) for name in (entity.name, *entity.aliases)]
        if fit == Fit.NAME:  # Tom R. Orlick is not Tom J. Orlick, nor is Tom Orlick Jr.
            generation = self.store.naming.parts(typed, "person").generation
            if entity.kind == "person" and generation and generation not in all_words(entity):
                return False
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
