"""Whether the store bears out a question's other words: its conditions, and what it calls someone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from mlasie.discourse.ontology import Concept
from mlasie.questions.givens import Cell
from mlasie.questions.meanings import Meanings
from mlasie.questions.model import Unit
from mlasie.questions.names import Directory
from mlasie.questions.tables import Row
from mlasie.store import Entity, Source
from mlasie.store.naming import words

NEAR = 2  # words from a post to what qualifies it: "first elected president"
NEAR_NAME = 5  # and from a name to its verb: "à la tête de la Halvex"


@dataclass
class Found:
    row: Row
    sources: list[Source] | None = None  # those that meet the conditions, if there are any
    unchecked: list[str] = field(default_factory=list)


def sources_of(row: Row) -> Iterator[Source]:
    return (source for claim in row.claims for source in claim.sources)


class Evidence:
    def __init__(self, directory: Directory, meanings: Meanings) -> None:
        self.directory, self.meanings, self.ontology = directory, meanings, meanings.ontology

    def concept(self, entity: Entity) -> Concept:
        """A store may have been made with a pack that the question is asked without."""
        return self.ontology[entity.concept if entity.concept in self.ontology.declared else "object"]

    def is_a(self, entity: Entity, noun: Unit) -> bool:
        """By its concept, a word of its name, or a post that it holds."""
        if self.concept(entity).is_a(noun.node.concept.name) and (noun.words[0].concept or entity.kind != "person"):
            return True
        posts = self.directory.store.facts("position", subject=entity) if entity.kind == "person" else []
        return self.says(" ".join([entity.name, *(str(fact.object) for fact in posts)]), noun)

    def says(self, text: str, unit: Unit) -> bool:
        """Whether a text has these words, in any form or language."""
        stated, covers = words(text), self.meanings.covers
        if unit.name:
            aliases = (name for entity in self.directory.bearers(unit.name) for name in (entity.name, *entity.aliases))
            names = map(self.directory.significant, (*unit.name.spellings, *aliases))
            return any(covers(stated, name) for name in names if name)
        if iso := str(unit.node.get("iso") or ""):
            return iso in stated or covers(stated, words(unit.text))
        others = self.meanings.question_words.get(unit.words[0].concept or "", ())  # "headed", "à la tête"
        if any(f" {' '.join(words(other))} " in f" {' '.join(stated)} " for other in others):
            return True
        return all(any(covers(stated, words(key)) for key in word.keys) for word in unit.words)

    def meeting(self, row: Row, conditions: Sequence[Unit], beside: dict[Unit, str]) -> Found | None:
        """Of a clause's ordinary words half will do, since it may be worded otherwise. The rest are reported.

        `beside` has the conditions that must stand beside a slot's words, each with its slot.
        """
        if not conditions:
            return Found(row)
        values = " ".join(str(cell.value) for cell in row.cells.values())
        met = []
        for source in sources_of(row):
            whole = f"{source.sentence} {values} {(source.document.date or '')[:4]}"
            texts = {unit: around(source, row.cells[slot]) for unit, slot in beside.items()}
            missing = [unit for unit in conditions if not self.says(texts.get(unit, whole), unit)]
            if 2 * len(missing) <= len(conditions) and not any(map(is_exact, missing)):
                met.append((source, missing))
        least = min((len(missing) for _, missing in met), default=0)
        best = [(source, missing) for source, missing in met if len(missing) == least]
        return Found(row, [source for source, _ in best], [unit.text for unit in best[0][1]]) if best else None


def around(source: Source, cell: Cell) -> str:
    """The words on either side of a value in its sentence, which is found by the stem of its first word."""
    stated, own = words(source.sentence), words(source.written.get(cell.slot) or str(cell.value))
    near = NEAR_NAME if isinstance(cell.value, Entity) else NEAR
    places = [n for n, word in enumerate(stated) if own and word.startswith(own[0][:-2] or own[0])]
    return " ".join(word for n in places for word in stated[max(n - near, 0) : n + len(own) + 1])


def is_exact(unit: Unit) -> bool:
    """No other wording could stand for it."""
    is_figure = unit.text[0].isdigit() or any(map(unit.node.concept.is_a, ("date", "ordinal")))
    return bool(unit.name) or is_figure or unit.node.concept.is_a("nationality")
