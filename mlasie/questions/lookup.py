"""One reading of a question, looked up: the rows that fit all that it gives, and whose sources meet its conditions."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from mlasie.questions.givens import EXACT, Given, GivenDate, GivenName, GivenPost
from mlasie.questions.meanings import Meanings
from mlasie.questions.model import Model, Unit
from mlasie.questions.names import Directory
from mlasie.questions.readings import Reading, is_post
from mlasie.questions.replies import Understanding
from mlasie.questions.tables import Row, Tables
from mlasie.store import Entity, Source
from mlasie.store.naming import words

MOST_SOURCES = 20  # of a claim, searched for a condition


@dataclass
class Found:
    row: Row
    sources: list[Source] | None = None  # those that meet the conditions, if there are any
    unchecked: list[str] = field(default_factory=list)


class Lookup:
    def __init__(
        self,
        reading: Reading,
        model: Model,
        directory: Directory,
        tables: Tables,
        meanings: Meanings,
        today: datetime.date,
    ) -> None:
        self.reading, self.model, self.directory, self.tables, self.meanings = (
            reading,
            model,
            directory,
            tables,
            meanings,
        )
        self.store, self.today = directory.store, today
        self.kind = next((u for u in model.units if u.node in model.unknown.links.get("kind", ())), None)
        if any(isinstance(units, list) and self.kind in units for units in reading.given.values()):
            self.kind = None
        self.given = {slot: self.given_by(slot, units) for slot, units in reading.given.items()}

    def given_by(self, slot: str, units: list[Unit] | str) -> Given:
        if not isinstance(units, list):
            return Given(units)
        node, naming = units[0].node, self.store.naming
        if is_post(units):
            covered = str(node.get("covers") or "").split() if len(units) == 1 else []
            if node.get("vague") and len(units) == 1:
                covered = str(self.model.ontology["head_word"].attributes["covers"]).split()
            return GivenPost(self.text_of(units), naming, self.meanings, frozenset(covered))
        if name := units[0].name:
            concept = self.reading.rule["slots"].get(slot, {}).get("partly")
            generic = frozenset(self.meanings.question_words[concept]) if concept else None
            bearers = self.described(self.directory.bearers(name), units[0])
            return GivenName(
                name.text, bearers, name.spellings, naming, self.meanings, generic, self.directory.longer(name)
            )
        if iso := node.get("iso"):
            return GivenDate(iso)
        if place := node.get("country"):
            return GivenName(place, self.store.find(str(place), "place"), [str(place)], naming, self.meanings)
        return Given(node.get("value") or units[0].text)

    def text_of(self, units: Sequence[Unit]) -> str:
        """In the dictionary's form, if it is one word."""
        own = self.model.words
        span = own[own.index(units[0].words[0]) : own.index(units[-1].words[-1]) + 1]
        if len(span) == 1:
            forms = (span[0].form.lower(), *sorted(self.model.vocabulary.lemmas(span[0].form.lower())))
            return next((form for form in forms if self.meanings.is_a(form, "post")), units[0].text)
        return self.model.vocabulary.title(span)

    def described(self, bearers: list[Entity], name: Unit) -> list[Entity]:
        """Of namesakes, those that the question's own description fits: the painter Orlick, the city of Norbury."""
        nouns = [unit for unit in self.reading.hints if name.node in unit.node.links.get("describes", ())]
        fitting = [e for e in bearers if all(self.is_a(e, noun) for noun in nouns)] if len(bearers) > 1 else []
        return fitting or bearers

    def is_a(self, entity: Entity, noun: Unit) -> bool:
        ontology = self.model.ontology
        if entity.concept in ontology.declared and ontology[entity.concept].is_a(noun.node.concept.name):
            if noun.words[0].concept or entity.kind != "person":
                return True
        posts = self.store.facts("position", subject=entity) if entity.kind == "person" else []
        return self.says(" ".join([entity.name, *(str(fact.object) for fact in posts)]), noun)

    def says(self, text: str, unit: Unit) -> bool:
        """Whether a text has these words, in any form or language."""
        stated = words(text)
        if unit.name:
            names = [
                *unit.name.spellings,
                *(n for e in self.directory.bearers(unit.name) for n in (e.name, *e.aliases)),
            ]
            return any(self.meanings.covers(stated, own) for name in names if (own := self.directory.significant(name)))
        if iso := unit.node.get("iso"):
            return str(iso)[:4] in stated and (len(str(iso)) == 4 or self.meanings.covers(stated, words(unit.text)))
        return all(any(self.meanings.covers(stated, words(key)) for key in word.keys) for word in unit.words)

    def found(self, table: str | None = None) -> list[Found]:
        """Those that fit best: a "chairman of the board" is the chairman only if nobody is called just that."""
        graded: list[tuple[int, Found]] = []
        for row in self.tables.rows(self.store, table or self.reading.table, self.given, self.today):
            grades = [self.fit(row, slot, given) for slot, given in self.given.items()]
            if None not in grades and (not self.reading.asked or self.reading.asked in row.cells):
                if found := self.with_conditions(row):
                    graded.append((max(grade or EXACT for grade in grades), found))
        best = min((grade for grade, _ in graded), default=EXACT)
        return [found for grade, found in graded if grade == best]

    def fit(self, row: Row, slot: str, given: Given) -> int | None:
        if slot in row.cells:
            return given.fit(row.cells[slot])
        if isinstance(given, GivenDate) and len(year := str(given.value)) == len("2000"):
            sources = self.sources(row)
            return (
                EXACT
                if any(year in words(s.sentence) or (s.document.date or "")[:4] == year for s in sources)
                else None
            )
        return None

    def sources(self, row: Row) -> Iterator[Source]:
        return (source for claim in row.claims for source in claim.sources[:MOST_SOURCES])

    def with_conditions(self, row: Row) -> Found | None:
        """Of a clause's ordinary words, half will do: it may be worded otherwise. The rest are reported."""
        conditions = self.reading.conditions
        if not conditions:
            return Found(row)
        values = " ".join(str(cell.value) for cell in row.cells.values())
        met = []
        for source in self.sources(row):
            text = f"{source.sentence} {values} {(source.document.date or '')[:4]}"
            missing = [unit for unit in conditions if not self.says(text, unit)]
            if 2 * len(missing) <= len(conditions) and not any(map(is_exact, missing)):
                met.append((len(missing), source, missing))
        if not met:
            return None
        least = min(count for count, _, _ in met)
        best = [(source, missing) for count, source, missing in met if count == least]
        return Found(row, [source for source, _ in best], [unit.text for unit in best[0][1]])

    def understanding(self) -> Understanding:
        given = {slot: str(value.value) for slot, value in self.given.items()}
        entities = {slot: g.bearers for slot, g in self.given.items() if isinstance(g, GivenName) and g.bearers}
        reading, kind = self.reading, self.kind and self.kind.text
        conditions = [unit.text for unit in reading.conditions]
        return Understanding(reading.rule["name"], reading.table, reading.asked, given, kind, conditions, entities)


def is_exact(unit: Unit) -> bool:
    """No other wording could stand for it."""
    return (
        bool(unit.name)
        or unit.text[0].isdigit()
        or any(map(unit.node.concept.is_a, ("date", "ordinal", "nationality")))
    )
