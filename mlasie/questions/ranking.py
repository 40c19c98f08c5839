"""From the rows that fit a question to its answers: each value once, the best attested first."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import zip_longest

from mlasie.discourse.ontology import Concept
from mlasie.questions.givens import Cell, GivenName
from mlasie.questions.lookup import Found, Lookup
from mlasie.questions.model import Unit
from mlasie.questions.replies import Answer
from mlasie.store import Entity, Source
from mlasie.store.model import shown
from mlasie.store.naming import grouped, plain
from mlasie.store.vocabulary import ISO_DATE

MOST_ANSWERS = 10
MOST_CITED = 5
GRAINS = {"year": len("2000"), "month": len("2000-01")}
SIZES = ("city", "province", "country")


@dataclass
class Candidate:
    cell: Cell
    rows: list[Found]

    def strength(self) -> tuple[int, float]:
        """Before any source is read."""
        claims = [claim for found in self.rows for claim in found.row.claims]
        return -max(claim.independent for claim in claims), -max(claim.confidence for claim in claims)


class Ranking:
    def __init__(self, lookup: Lookup, lang: str) -> None:
        self.lookup, self.lang, self.reading = lookup, lang, lookup.reading
        self.ontology, self.unknown = lookup.model.ontology, lookup.model.unknown

    def answers(self, found: Sequence[Found]) -> list[Answer]:
        if any(f.row.rule and f.row.rule.get("supersedes") for f in found):
            found = [f for f in found if f.row.rule and f.row.rule.get("supersedes")]
        candidates = sorted(self.candidates(found), key=Candidate.strength)
        typed = {plain(str(given.value)) for given in self.lookup.given.values() if isinstance(given, GivenName)}
        if self.reading.rule.get("either_way") and any(plain(str(c.cell.value)) in typed for c in candidates):
            return []  # one entity has both forms, and the question's is on the other side
        ended = self.ended() if len(candidates) else set()
        scored = []
        for number, candidate in enumerate(candidates[: 2 * MOST_ANSWERS]):
            if (is_of_kind := self.is_of_kind(candidate)) is None:
                continue
            answer = self.answer(candidate, is_of_kind)
            is_over = key_of(candidate.cell) in ended
            answer.notes = [*answer.notes, *["is reported to leave this post"] * is_over]
            is_past = self.lookup.model.question.get("tense") == "past"
            doubts = (is_over and not is_past, not is_of_kind, len(answer.unchecked))
            merit = (-answer.independent, bool(answer.inferred), -answer.confidence, answer.sources[0].start)
            scored.append(((*doubts, *merit, self.place_in_sentence(answer), number), answer))
        return [answer for _, answer in sorted(scored, key=lambda pair: pair[0])][:MOST_ANSWERS]

    def place_in_sentence(self, answer: Answer) -> int:
        """Of "born in Norbury, England", the town."""
        return answer.sources[0].sentence.find(answer.text) % (len(answer.sources[0].sentence) + 1)

    def ended(self) -> set[Hashable]:
        table = self.reading.rule.get("last")
        return (
            {key_of(self.cell(found)) for found in self.lookup.found(table)} if table and self.reading.asked else set()
        )

    def cell(self, found: Found) -> Cell:
        return found.row.cells[self.reading.asked] if self.reading.asked else Cell(True)

    def candidates(self, found: Sequence[Found]) -> list[Candidate]:
        """A year is the same answer as a day in it. Nothing that the question names is an answer to it."""
        named = [e for unit in self.reading.conditions if unit.name for e in self.lookup.directory.bearers(unit.name)]
        groups = grouped((key_of(self.cell(f)), f) for f in found if self.cell(f).value not in named)
        dates = sorted((key for key in groups if isinstance(key, str) and ISO_DATE.fullmatch(key)), key=len)
        for vague in dates:
            if len(exact := [key for key in dates if key.startswith(f"{vague}-") and key in groups]) == 1:
                groups[exact[0]] += groups.pop(vague)
        return [Candidate(self.cell(rows[0]), rows) for rows in groups.values()]

    def is_of_kind(self, candidate: Candidate) -> bool | None:
        """None if it cannot be what "which city" or "which bank" asks for, and False if nothing says that it is."""
        kind, value = self.lookup.kind, candidate.cell.value
        if kind is None or kind.node.get("kind_of"):
            return True
        wanted, sentences = kind.node.concept, " ".join(s.sentence for s in self.sources(candidate)[:MOST_CITED])
        if not isinstance(value, Entity):
            is_said = self.lookup.says(f"{value} {sentences}", kind)
            return is_said or (None if self.unknown.get("wants") == "named" else False)
        if self.lookup.is_a(value, kind):
            return True
        if wanted.name == "country" and value.kind == "place" and (country := self.country_of(value)):
            candidate.cell = Cell(country)
            return True
        sizes = [next((n for n, size in enumerate(SIZES) if c.is_a(size)), None) for c in (wanted, self.concept(value))]
        if None not in sizes and sizes[0] != sizes[1] and "country" in (wanted.name, value.concept):
            return None
        if wanted.is_a("organization") and value.kind != "thing" and value.kind != "organization":
            return None if value.concept in SIZES else False
        return not kind.words[0].concept and self.lookup.says(sentences, kind)

    def concept(self, entity: Entity) -> Concept:
        return self.ontology[entity.concept if entity.concept in self.ontology.declared else "object"]

    def country_of(self, place: Entity) -> str | None:
        countries = self.lookup.model.language.interpret.countries
        return countries.get(place.country) if place.country else None

    def sources(self, candidate: Candidate) -> list[Source]:
        """What states the answer comes before what implies it. A row that needs two claims cites each in turn."""
        found = []
        for each in sorted(candidate.rows, key=lambda f: bool(f.row.rule)):
            turns = zip_longest(*(claim.sources for claim in each.row.claims))
            found += each.sources or [source for turn in turns for source in turn if source]
        return first_of_each(found)

    def answer(self, candidate: Candidate, is_of_kind: bool) -> Answer:
        lookup, cell = self.lookup, candidate.cell
        rows = sorted(candidate.rows, key=lambda f: (self.cell(f).value != cell.value, bool(f.row.rule)))
        first, sources = rows[0], self.sources(Candidate(cell, rows))
        value = cell.value.name_in(self.lang) if isinstance(cell.value, Entity) else cell.value
        own = self.cell(first)
        text = str(value)
        if cell.claim and own.claim:
            source = next((s for s in sources if s in own.claim.sources), own.claim.sources[0])
            text = source.written.get(own.slot) or str(source.values.get(own.slot, value))
        if (size := GRAINS.get(str(self.unknown.get("grain")))) and ISO_DATE.fullmatch(str(value)):
            value, text = str(value)[:size], str(value)[:size] if size == GRAINS["year"] else text
        said = " ".join(
            [*(s.sentence for s in sources[:MOST_CITED]), *map(str, (c.value for c in first.row.cells.values()))]
        )
        unchecked = [*first.unchecked, *(u.text for u in self.reading.hints if not self.bears_out(u, said))]
        if lookup.kind and not is_of_kind and not lookup.kind.words[0].concept:
            unchecked.append(lookup.kind.text)
        return Answer(
            value,
            text,
            sources[:MOST_CITED],
            self.independent(rows),
            max(min(claim.confidence for claim in f.row.claims) for f in rows),
            cell.value if isinstance(cell.value, Entity) else None,
            {slot: shown(other.value) for slot, other in first.row.cells.items()},
            first.row.rule["name"] if all(f.row.rule for f in rows) and first.row.rule else None,
            unchecked,
            [first.row.note] if first.row.note else [],
        )

    def bears_out(self, hint: Unit, said: str) -> bool:
        givens = self.lookup.given.values()
        bearers = [entity for given in givens if isinstance(given, GivenName) for entity in given.bearers]
        return self.lookup.says(said, hint) or any(self.lookup.is_a(entity, hint) for entity in bearers)

    def independent(self, rows: Sequence[Found]) -> int:
        """What is worked out from two claims is as well attested as the weaker."""
        if self.reading.conditions:
            return max(len({source.story for source in found.sources or ()}) for found in rows)
        weakest = {min(found.row.claims, key=lambda claim: claim.independent) for found in rows}
        return self.lookup.store.independent(weakest) if len(weakest) > 1 else weakest.pop().independent


def first_of_each(sources: Sequence[Source]) -> list[Source]:
    return [own[0] for own in grouped(((s.document.graph, s.start), s) for s in sources).values()]


def key_of(cell: Cell) -> Hashable:
    """A post is the same in any wording. A name is the same whether or not a story made an entity of it."""
    if isinstance(cell.value, Entity) and cell.value.kind != "thing":
        return cell.value
    text = str(cell.value)
    return min(cell.senses) if cell.senses else text if ISO_DATE.fullmatch(text) else plain(text)
