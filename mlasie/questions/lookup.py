"""One reading of a question, looked up: the rows that fit all that it gives, and whose sources meet its conditions."""

import datetime
from collections.abc import Mapping, Sequence

from mlasie.questions.evidence import Evidence, Found, sources_of
from mlasie.questions.givens import EXACT, Given, GivenDate, GivenName, GivenPost
from mlasie.questions.model import Model, Unit
from mlasie.questions.readings import Reading, is_post
from mlasie.questions.replies import Understanding
from mlasie.questions.tables import Row, Tables
from mlasie.store import Entity
from mlasie.store.naming import words


class Lookup:
    def __init__(
        self, reading: Reading, model: Model, evidence: Evidence, tables: Tables, today: datetime.date
    ) -> None:
        self.reading, self.model, self.evidence, self.tables, self.today = reading, model, evidence, tables, today
        self.directory, self.meanings, self.store = evidence.directory, evidence.meanings, evidence.directory.store
        parts = {slot: units for slot, units in reading.given.items() if isinstance(units, list)}
        kinds = [unit for unit in model.units if unit.node in model.unknown.links.get("kind", ())]
        self.kind = next((kind for kind in kinds if not any(kind in units for units in parts.values())), None)
        self.given = {slot: self.given_by(slot, units) for slot, units in reading.given.items()}
        self.qualified = {
            unit: slot
            for slot, units in parts.items()
            for unit in reading.conditions
            if (is_post(units) and units[0].node.first("previous") is unit.node)
            or (units[0].name and unit.node.concept.is_a("lead_word"))
        }

    def given_by(self, slot: str, units: list[Unit] | str) -> Given:
        if not isinstance(units, list):
            return Given(units)
        node, naming, meanings = units[0].node, self.store.naming, self.meanings
        if is_post(units):
            head = self.model.ontology["head_word"] if node.get("vague") else node.concept
            covered = str(head.attributes.get("covers", "")).split() if len(units) == 1 else []
            return GivenPost(self.title_of(units), naming, meanings, frozenset(covered))
        concept = self.reading.rule["slots"].get(slot, {}).get("partly")
        generic = frozenset(meanings.question_words[concept]) if concept else None
        if name := units[0].name:
            bearers = self.described(self.directory.bearers(name), units[0])
            return GivenName(name.text, bearers, name.spellings, naming, meanings, generic, self.directory.longer(name))
        if iso := node.get("iso"):
            return GivenDate(iso)
        if place := node.get("country"):
            return GivenName(place, self.store.find(str(place), "place"), [str(place)], naming, meanings)
        if number := node.get("value"):
            return Given(number)
        forms = [units[0].text, *sorted(units[0].words[0].keys)][: 1 if len(units[0].words) > 1 else None]
        return GivenName(forms[0], [], forms, naming, meanings, generic or frozenset())

    def title_of(self, units: Sequence[Unit]) -> str:
        """In the dictionary's form."""
        own, vocabulary = self.model.words, self.model.vocabulary
        span = own[own.index(units[0].words[0]) : own.index(units[-1].words[-1]) + 1]
        if len(span) > 1:
            return vocabulary.title(span)
        forms = (span[0].form.lower(), *sorted(vocabulary.lemmas(span[0].form.lower())))
        return next((form for form in forms if self.meanings.is_a(form, "post")), units[0].text)

    def described(self, bearers: list[Entity], name: Unit) -> list[Entity]:
        """Of namesakes, those that the question's own description fits: the painter Orlick, the city of Norbury."""
        nouns = [unit for unit in self.reading.hints if name.node in unit.node.links.get("describes", ())]
        fitting = [e for e in bearers if len(bearers) > 1 and all(self.evidence.is_a(e, noun) for noun in nouns)]
        return fitting or bearers

    def found(self) -> list[Found]:
        """Those that fit best: a "managing director" is the director only if nobody is called just that."""
        graded: list[tuple[int, Found]] = []
        for row in self.tables.rows(self.store, self.reading.table, self.given, self.today):
            grades = [fit(row, slot, given) for slot, given in self.given.items()]
            if None not in grades and (not self.reading.asked or self.reading.asked in row.cells):
                if found := self.evidence.meeting(row, self.reading.conditions, self.qualified):
                    graded.append((max(grade or EXACT for grade in grades), found))
        best = min((grade for grade, _ in graded), default=EXACT)
        return [found for grade, found in graded if grade == best]

    def not_against(self, table: str, given: Mapping[str, Given]) -> list[Row]:
        """Another table's rows for the same question. They need not have every slot."""
        given = {**self.given, **given}
        rows = self.tables.rows(self.store, table, given, self.today)
        return [row for row in rows if all(given[s].fit(row.cells[s]) is not None for s in given if s in row.cells)]

    def understanding(self) -> Understanding:
        given = {slot: str(value.value) for slot, value in self.given.items()}
        entities = {slot: g.bearers for slot, g in self.given.items() if isinstance(g, GivenName) and g.bearers}
        reading, kind = self.reading, self.kind.text if self.kind and not self.kind.node.get("kind_of") else None
        conditions = [unit.text for unit in reading.conditions]
        return Understanding(reading.rule["name"], reading.table, reading.asked, given, kind, conditions, entities)


def fit(row: Row, slot: str, given: Given) -> int | None:
    """A year that the fact lacks may still stand in its sentence."""
    if slot in row.cells:
        return given.fit(row.cells[slot])
    is_said = isinstance(given, GivenDate) and any(given.value in words(own.sentence) for own in sources_of(row))
    return EXACT if is_said else None
