"""Replacing a pronoun in a language that declines names: the name takes the pronoun's case."""

import re
from collections.abc import Callable
from functools import partial

from mlasie.coreference.entities import Entity
from mlasie.coreference.mentions import Mention
from mlasie.lexical.declension import Declension
from mlasie.lexical.morphology import Morphology
from mlasie.parsing.citation import OPENING_QUOTES
from mlasie.parsing.qlf import Name, Sentence
from mlasie.results.draft import Draft, Piece, cased_like
from mlasie.results.placing import Places

Edit = list[Callable[[], None]]


def declined(name: Name, case: str, declension: Declension) -> str | None:
    """None for a name that may decline in a way that is not known."""
    head, words = name.head, {word.start: word.plain for word in name.words}
    if name.type == "person":
        gender = head.features.get("Gender", "")
        words |= {w.start: declension.in_case(w.nominative, case, gender) for w in name.words if w.nominative}
    elif head.analysis and not head.form.isupper() and case != "Nom":
        if (noun := in_case(head.plain, case, declension.morphology)) is None:
            return None
        before = (word for word in name.words if word.start < head.start)
        words |= {word.start: declension.morphology.agreeing(word.plain, head.features, case) for word in before}
        words[head.start] = noun
    ends = [name.start, *(word.end for word in name.words)]
    return "".join(" " * (end < word.start) + words[word.start] for word, end in zip(name.words, ends, strict=False))


def in_case(nominative: str, case: str, morphology: Morphology) -> str | None:
    nouns = [a for a in morphology.analyses(nominative) if (a.tags.pos, a.tags.features.get("Case")) == ("NOUN", "Nom")]
    things = [a for a in nouns if a.known or a.tags.features.get("Animacy") == "Inan"]
    return things[0].in_case(nominative, case) if things else None


def in_its_marks(text: str, name: Name, sentence: Sentence) -> str:
    """In the quotation marks that the story gives the name."""
    words = sentence.tagged.words
    marks = [words[n].form for n in (name.first - 1, name.last) if 0 <= n < len(words)]
    return text.join(marks) if len(marks) == 2 and marks[0] in OPENING_QUOTES and marks[1] in ('"', "»") else text


class Declining:
    """One sentence's rules. Each gives the edit for one use of a pronoun, or abstains."""

    def __init__(self, draft: Draft, places: Places, declension: Declension, sentences: list[Sentence]) -> None:
        self.draft, self.places, self.declension, self.sentences = draft, places, declension, sentences
        self.rules = places.rules

    def __call__(self, n: int, pronoun: Mention, uses: set[str]) -> Edit | None:
        if pronoun.index.relation == "poss":
            return self.possessor(n, pronoun) if "possessive" in uses else None
        case = "Nom" if "subject" in uses else pronoun.head.features.get("Case")
        if not case or uses.isdisjoint(("subject", "plain")) or not (pieces := self.phrase(pronoun.entity, case)):
            return None
        if not self.agrees(pronoun, case):
            return None
        return [partial(self.draft.replace, n, pieces), *self.preposition(n - 1, pieces[0].text)]

    def agrees(self, pronoun: Mention, case: str) -> bool:
        """A verb agrees with its subject, and "компания" may be "она" where its name is masculine."""
        name = pronoun.entity.fullest
        if case != "Nom" or name is None or any(mention.members for mention in pronoun.entity.mentions):
            return True
        undeclined = name.head.analysis is None
        same_gender = pronoun.number == "plural" or name.gender in (None, pronoun.gender)
        return (undeclined and pronoun.number == "singular") or (same_gender and name.number in (None, pronoun.number))

    def possessor(self, n: int, pronoun: Mention) -> Edit | None:
        """The owner follows the noun, in the genitive, unless something else already does: "его преемник Иванов"."""
        noun = pronoun.index.parent
        if noun is None or noun.kind != "nominal" or not (pieces := self.phrase(pronoun.entity, "Gen")):
            return None
        end = noun.name.end if noun.name else noun.head.end
        after = self.places.ending_at[end]
        taken = any(r in ("of", "called", "coord") and part.parent is noun for r, part in noun.links)
        if taken or after < n or any(self.places.pos(at) == "PUNCT" for at in range(n, after)):
            return None
        mended = self.preposition(n - 1, self.places.form(n + 1))
        return [partial(self.draft.remove, n), partial(self.draft.add_after, after, pieces), *mended]

    def preposition(self, n: int, following: str) -> Edit:
        """A preposition's form depends on the next word's first sounds: "о нем", but "об Ирине"."""
        for rule in self.rules.get("preposition_forms", ()):
            if self.places.form(n) in (rule["word"], rule["becomes"]):
                word = rule["becomes" if re.match(rule["before"], following.lstrip('«"').lower()) else "word"]
                return [partial(self.draft.replace, n, [Piece(cased_like(self.places.at(n).form, word))])]
        return []

    def phrase(self, entity: Entity, case: str) -> list[Piece]:
        members = next((mention.members for mention in entity.mentions if mention.members), ())
        names = [self.name(one, case) for one in [member.entity for member in members] or [entity]]
        if not all(names):
            return []
        *first, last = filter(None, names)
        return [Piece(f"{', '.join(first)} {self.rules['conjunction']} {last}" if first else last, is_name=True)]

    def name(self, entity: Entity, case: str) -> str | None:
        mention = entity.fullest
        if mention is None or (name := mention.index.name) is None:
            return None
        text = declined(name, case, self.declension)
        return text and in_its_marks(text, name, self.sentences[mention.sentence])
