"""What a question gives for a slot: how the store is searched for it, and how well a stored value fits it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import ClassVar, NamedTuple

from mlasie.lexical.normalise import fold
from mlasie.questions.meanings import Meanings
from mlasie.store import Claim, Entity, Value
from mlasie.store.naming import Naming, words
from mlasie.store.titles import senses

EXACT, LOOSE = 0, 1


class Cell(NamedTuple):
    """A slot's value, and the claim and slot that it comes from, unless a rule worked it out."""

    value: Value
    claim: Claim | None = None
    slot: str = ""

    @property
    def senses(self) -> frozenset[str]:
        return self.claim.senses.get(self.slot, frozenset()) if self.claim else frozenset()


@dataclass
class Given:
    """A value that must simply be equal, such as a direction or an age."""

    value: Value
    titles: frozenset[str] = field(default=frozenset(), init=False)  # the senses of a post
    narrows: ClassVar[bool] = True  # its seeds are few enough to test each claim against

    @property
    def seeds(self) -> Sequence[Value]:
        return [self.value]

    @property
    def breadth(self) -> int:
        """The narrowest of a question's givens is looked up, and the others are tested."""
        return 3 if isinstance(self.value, str) else 2

    def fit(self, cell: Cell) -> int | None:
        return EXACT if cell.value == self.value else None


@dataclass
class AnyOf(Given):
    entities: Sequence[Entity]

    @property
    def seeds(self) -> Sequence[Value]:
        return self.entities

    @property
    def breadth(self) -> int:
        return -1

    def fit(self, cell: Cell) -> int | None:
        return EXACT if cell.value in self.entities else None


class GivenDate(Given):
    narrows = False

    @property
    def seeds(self) -> Sequence[Value]:
        """A year, and each of its months and days."""
        found = [str(self.value)]
        for iso in found:
            count = {len("2000"): 12, len("2000-01"): 31}.get(len(iso), 0)
            found += [f"{iso}-{number:02}" for number in range(1, count + 1)]
        return found

    @property
    def breadth(self) -> int:
        return 2

    def fit(self, cell: Cell) -> int | None:
        asked, stated = str(self.value), str(cell.value)
        return EXACT if stated.startswith(asked) else None


@dataclass
class GivenName(Given):
    bearers: Sequence[Entity]
    spellings: Sequence[str]
    naming: Naming
    meanings: Meanings
    generic: frozenset[str] | None = None  # where a part of a name will do, the words that do not count: "prize"
    longer: Sequence[Entity] = ()  # who may be meant, if no bearer has the fact

    @property
    def breadth(self) -> int:
        return int(self.generic is not None)

    def needles(self, text: str) -> list[str]:
        """The words that tell: of "Nobelprijs" and of "Nobel Prize", "nobel"."""
        generic = sorted(self.generic or (), key=lambda word: (-len(word), word))
        own = (word for word in self.naming.significant(words(text)) if word not in generic)
        return [next((w.removesuffix(g) for g in generic if w.endswith(g) and len(w) > len(g) + 2), w) for w in own]

    @property
    def seeds(self) -> Sequence[Value]:
        found: list[Value] = [*self.bearers, *self.longer, *self.spellings]
        for needle in self.needles(self.spellings[0])[:1] if self.generic is not None else ():
            found += [needle, *(needle + word for word in sorted(self.generic or ()) if word.isalpha())]
        return list(dict.fromkeys(found))

    def fit(self, cell: Cell) -> int | None:
        if cell.value in self.bearers:
            return EXACT
        if cell.value in self.longer:
            return LOOSE
        if isinstance(cell.value, Entity) and cell.value.kind != "thing" and self.generic is None:
            return None
        stated = self.needles(str(cell.value))
        wanted = [own for own in map(self.needles, self.spellings) if own]
        if stated in wanted:
            return EXACT
        return EXACT if self.generic is not None and any(self.meanings.covers(stated, w) for w in wanted) else None


@dataclass
class GivenPost(Given):
    """`value` is its words. "Boss" and "leads" give none, but stand for each of the titles in `covered`."""

    naming: Naming
    meanings: Meanings
    covered: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        self.titles = self.covered or frozenset(senses(self.naming, str(self.value)))

    @property
    def breadth(self) -> int:
        return 2

    def fit(self, cell: Cell) -> int | None:
        text = str(cell.value)
        stated, wanted = (self.naming.significant(words(own)) for own in (text, str(self.value)))
        if any(self.is_subordinate(word) and not self.meanings.covers(wanted, [word]) for word in stated):
            return EXACT if self.titles & cell.senses and not self.covered else None
        if self.covered:
            if self.covered & (cell.senses | self.meanings.of(text)):
                return EXACT
            has_field = any("+" in sense for sense in cell.senses)  # a director of sales heads only the sales
            return LOOSE if not has_field and any(self.covered & self.meanings.of(w) for w in stated) else None
        if stated == wanted or self.titles & cell.senses or self.meanings.same(fold(text), fold(str(self.value))):
            return EXACT
        narrower = any(set(own.split("+")) <= set(other.split("+")) for own in self.titles for other in cell.senses)
        return LOOSE if narrower or self.meanings.covers(stated, wanted) else None

    def is_subordinate(self, word: str) -> bool:
        joined = (prefix for prefix in self.meanings.question_words["subordinate_word"] if word.startswith(prefix))
        return any(word == prefix or self.meanings.is_a(word.removeprefix(prefix), "post") for prefix in joined)
