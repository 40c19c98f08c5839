"""What asking gives back. `to_json` is a line of `mlasie ask --format jsonl`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from mlasie.store import Entity, Source

Json = dict[str, Any]
Status = Literal["answered", "unknown", "ambiguous", "not_understood"]


@dataclass
class Answer:
    answer: str | int | float | bool  # canonical: the fullest name, an ISO date, a number
    text: str  # as its first source has it
    sources: Sequence[Source]  # the first few
    independent: int
    confidence: float
    entity: Entity | None = None
    slots: Mapping[str, Any] = field(default_factory=dict)  # the whole fact or event
    inferred: str | None = None  # the implication, where no source states it as such
    unchecked: Sequence[str] = ()  # the question's words that nothing in the store bears out
    notes: Sequence[str] = ()

    def to_json(self) -> Json:
        return {
            "answer": self.answer,
            "text": self.text,
            "document": self.sources[0].document.id,
            "independent": self.independent,
            "confidence": self.confidence,
            "entity": self.entity and self.entity.id,
            "slots": dict(self.slots),
            "inferred": self.inferred,
            "unchecked": list(self.unchecked),
            "notes": list(self.notes),
            "sources": [source.to_json() for source in self.sources],
        }


@dataclass
class Understanding:
    rule: str
    table: str
    asked: str | None  # the slot; None in a question that asks for a yes
    given: Mapping[str, str]
    kind: str | None = None  # "city", in "which city"
    conditions: Sequence[str] = ()  # words that a source must also have
    entities: Mapping[str, Sequence[Entity]] = field(default_factory=dict)  # what each name may mean, by its slot

    def __str__(self) -> str:
        slots = {**self.given, **({self.asked: f"which {self.kind}?" if self.kind else "?"} if self.asked else {})}
        order = sorted(slots, key=lambda slot: (slot != "subject", slot != "object"))
        text = f"{self.table}({', '.join(f'{slot}: {slots[slot]}' for slot in order)})"
        return f"{text}, in a sentence that has: {', '.join(self.conditions)}" if self.conditions else text

    def to_json(self) -> Json:
        entities = {slot: [{"id": e.id, "name": e.name} for e in found] for slot, found in self.entities.items()}
        return vars(self) | {"conditions": list(self.conditions), "entities": entities, "text": str(self)}


@dataclass
class Reply:
    question: str
    lang: str
    status: Status
    message: str | None = None  # why there is no answer
    answers: Sequence[Answer] = ()
    understood: Sequence[Understanding] = ()  # more than one where a question holds another
    qlf: Sequence[Sequence[str]] = ()

    def to_json(self) -> Json:
        return vars(self) | {
            "answers": [answer.to_json() for answer in self.answers],
            "understood": [step.to_json() for step in self.understood],
            "qlf": [list(term) for term in self.qlf],
        }
