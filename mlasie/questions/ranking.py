"""From the rows that fit a question to its answers: each value once, the best attested first."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from mlasie.questions.evidence import Found
from mlasie.questions.givens import AnyOf, Cell, GivenName
from mlasie.questions.lookup import Lookup
from mlasie.questions.model import Unit
from mlasie.questions.replies import Answer
from mlasie.store import Entity, Source
from mlasie.store.model import shown
from mlasie.store.naming import grouped, plain
from mlasie.store.vocabulary import ISO_DATE

MOST_ANSWERS = 10
MOST_WEIGHED = 12  # candidates whose sources are read
MOST_CITED = 5
GRAINS = {"year": len("2000"), "month": len("2000-01")}
SIZES = ("city", "province", "country")


@dataclass
class Candidate:
    cell: Cell
    rows: list[Found]  # the first has this very value, and states it if any does
    note: str | None = None

    def strength(self) -> tuple[int, float]:
        """Before any source is read."""
        claims = [claim for found in self.rows for claim in found.row.claims]
        return -max(claim.independent for claim in claims), -max(claim.confidence for claim in claims)

    @cached_property
    def cited(self) -> list[Source]:
        """A row that needs two claims cites each in turn."""
        found: list[Source] = []
        for each in self.rows[:MOST_CITED]:
            turns = zip_longest(*(claim.sources for claim in each.row.claims))
            found += each.sources or [source for turn in turns for source in turn if source]
        return [own[0] for own in grouped(((s.document.graph, s.start), s) for s in found).values()][:MOST_CITED]

    @cached_property
    def said(self) -> str:
        values = (str(cell.value) for cell in self.rows[0].row.cells.values())
        return " ".join([*(source.sentence for source in self.cited), *values])


class Ranking:
    def __init__(self, lookup: Lookup) -> None:
        self.lookup, self.reading, self.evidence, self.model = lookup, lookup.reading, lookup.evidence, lookup.model
        self.names = [given for given in lookup.given.values() if isinstance(given, GivenName)]

    def answers(self, found: Sequence[Found]) -> list[Answer]:
        found = [each for each in found if each.row.rule and each.row.rule.get("supersedes")] or found
        candidates = sorted(self.candidates(found), key=Candidate.strength)[:MOST_WEIGHED]
        typed = {plain(str(given.value)) for given in self.names}
        if self.reading.rule.get("either_way") and any(plain(str(c.cell.value)) in typed for c in candidates):
            return []  # one entity has both forms, and the question's is on the other side
        ended, is_past = self.ended(candidates), self.model.question.get("tense") == "past"
        scored = []
        for candidate in candidates:
            if (is_of_kind := self.is_of_kind(candidate)) is not None:
                answer, remark = self.answer(candidate, is_of_kind), ended.get(key_of(candidate.cell))
                answer.notes = [*answer.notes, *filter(None, [remark])]
                source = answer.sources[0]
                # Of "born in Norbury, England", the town.
                place = source.start + source.sentence.find(answer.text) % (len(source.sentence) + 1)
                doubts = (bool(remark) and not is_past, not is_of_kind, len(answer.unchecked))
                scored.append(
                    ((*doubts, -answer.independent, bool(answer.inferred), -answer.confidence, place), answer)
                )
        ranked = (answer for _, answer in sorted(scored, key=lambda pair: pair[0]))
        return [same[0] for same in grouped(((a.entity, a.answer), a) for a in ranked).values()][:MOST_ANSWERS]

    def cell(self, found: Found) -> Cell:
        return found.row.cells[self.reading.asked] if self.reading.asked else Cell(True)

    def candidates(self, found: Sequence[Found]) -> list[Candidate]:
        """A year is the same answer as a day in it. Nobody that a condition names is an answer."""
        named = [e for unit in self.reading.conditions if unit.name for e in self.lookup.directory.bearers(unit.name)]
        stated_first = sorted(found, key=lambda each: bool(each.row.rule))
        groups = grouped((key_of(self.cell(f)), f) for f in stated_first if self.cell(f).value not in named)
        dates = sorted((key for key in groups if isinstance(key, str) and ISO_DATE.fullmatch(key)), key=len)
        for vague in dates:
            if len(exact := [key for key in dates if key.startswith(f"{vague}-") and key in groups]) == 1:
                groups[exact[0]] += groups.pop(vague)
        return [Candidate(self.cell(rows[0]), rows) for rows in groups.values()]

    def ended(self, candidates: Sequence[Candidate]) -> dict[Hashable, str]:
        """The answers that the rule's `:last` table also gives, each with that implication's remark."""
        table, asked = self.reading.rule.get("last"), self.reading.asked
        if not (table and asked and candidates):
            return {}
        entities = [c.cell.value for c in candidates if isinstance(c.cell.value, Entity)]
        rows = self.lookup.not_against(table, {asked: AnyOf("", entities)} if entities else {})
        return {key_of(row.cells[asked]): (row.rule or {}).get("remark", table) for row in rows if asked in row.cells}

    def is_of_kind(self, candidate: Candidate) -> bool | None:
        """None if it cannot be what "which city" or "which bank" asks for, and False if nothing says that it is."""
        kind, value, evidence = self.lookup.kind, candidate.cell.value, self.evidence
        if kind is None or kind.node.get("kind_of"):
            return True
        if not isinstance(value, Entity) or kind.name:
            is_doubtful = kind.name or self.model.unknown.get("wants") == "named"
            return evidence.says(candidate.said, kind) or (None if is_doubtful else False)
        if evidence.is_a(value, kind):
            return True
        wanted, own = kind.node.concept, evidence.concept(value)
        if wanted.name == "country" and value.kind == "place" and value.country:
            candidate.note = f"the gazetteer puts {value.name} there"
            candidate.cell = Cell(self.country_of(value))
            return True
        sizes = [next(filter(concept.is_a, SIZES), None) for concept in (wanted, own)]
        if sizes[1] and (wanted.is_a("organization") or (sizes[0] and sizes[0] != sizes[1] and "country" in sizes)):
            return None
        return not kind.words[0].concept and evidence.says(candidate.said, kind)

    def country_of(self, place: Entity) -> str:
        code = str(place.country)
        return str(self.model.language.interpret.countries.get(code, code))

    def answer(self, candidate: Candidate, is_of_kind: bool) -> Answer:
        cell, first, kind = candidate.cell, candidate.rows[0], self.lookup.kind
        value = cell.value.name_in(self.model.vocabulary.lexicon.lang) if isinstance(cell.value, Entity) else cell.value
        text = str(value)
        if cell.claim:
            source = next((s for s in candidate.cited if s in cell.claim.sources), cell.claim.sources[0])
            text = source.written.get(cell.slot) or str(source.values.get(cell.slot, value))
        if (size := GRAINS.get(str(self.model.unknown.get("grain")))) and ISO_DATE.fullmatch(str(value)):
            value = str(value)[:size]
            text = value if size == GRAINS["year"] else text
        unchecked = [*first.unchecked, *(u.text for u in self.reading.hints if not self.bears_out(u, candidate))]
        if kind and not is_of_kind and not kind.words[0].concept:
            unchecked.append(kind.text)
        remark = None if first.row.rule else self.reading.rule.get("remark")
        return Answer(
            value,
            text,
            candidate.cited,
            self.independent(candidate.rows),
            max(min(claim.confidence for claim in found.row.claims) for found in candidate.rows),
            cell.value if isinstance(cell.value, Entity) else None,
            {slot: shown(other.value) for slot, other in first.row.cells.items()},
            first.row.rule["name"] if first.row.rule else None,
            unchecked,
            list(filter(None, (first.row.note, candidate.note, remark, *self.namesake_notes(first)))),
        )

    def namesake_notes(self, found: Found) -> list[str]:
        """The store keeps two people of one name apart, and so must whoever reads the answer."""
        values = [cell.value for cell in found.row.cells.values()]
        people = [[e for e in given.bearers if e.kind == "person" and " " in e.name] for given in self.names]
        own = [(e, len(others)) for others in people for e in others if e in values and len(others) > 1]
        return [f"of {count} people with this name, it is about {entity.id}" for entity, count in own]

    def bears_out(self, hint: Unit, candidate: Candidate) -> bool:
        bearers = (entity for given in self.names for entity in given.bearers)
        return self.evidence.says(candidate.said, hint) or any(self.evidence.is_a(entity, hint) for entity in bearers)

    def independent(self, rows: Sequence[Found]) -> int:
        """What is worked out from two claims is as well attested as the weaker."""
        if self.reading.conditions:
            return max(len({source.story for source in found.sources or ()}) for found in rows)
        weakest = {min(found.row.claims, key=lambda claim: claim.independent) for found in rows}
        together = self.lookup.store.independent(weakest) if len(weakest) > 1 else 0
        return max(together, *(claim.independent for claim in weakest))


def key_of(cell: Cell) -> Hashable:
    """A post is the same in any wording. A name is the same whether or not a story made an entity of it."""
    if isinstance(cell.value, Entity) and cell.value.kind != "thing":
        return cell.value
    text = str(cell.value)
    return min(cell.senses) if cell.senses else text if ISO_DATE.fullmatch(text) else plain(text)
