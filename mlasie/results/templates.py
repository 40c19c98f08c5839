"""Filling templates: a SPARQL SELECT over the discourse model gives rows, and rows that agree become one record."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from mlasie.discourse.matcher import Bindings
from mlasie.discourse.model import Discourse, Node, position
from mlasie.discourse.rules import Query
from mlasie.lexical.normalise import fold
from mlasie.results.wording import PARTS, Wording

EVIDENCE, CONFIDENCE = "evidence", "confidence"  # the two variables that are not slots
USUAL_CONFIDENCE = 0.5


@dataclass
class Record:
    """One filled template, with the nodes behind its slots."""

    template: str
    fields: dict[str, Any]
    nodes: dict[str, Node]
    evidence: list[Node]
    rows: list[Bindings]

    def to_json(self) -> dict[str, Any]:
        return self.fields


def entity_of(node: Node) -> Node:
    return node.first("refers_to") or node


class Template(Query):
    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.slots = [name for name in data["select"] if name not in (EVIDENCE, CONFIDENCE)]
        self.key: list[str] = data["key"] or self.slots
        self.reports_unconfirmed = bool(data.get("unconfirmed"))
        self.whole = {name for name, slot in data["slots"].items() if slot.get("whole")}
        # The relation that marks a slot's further words, where other templates would word the same noun otherwise.
        self.parts: dict[str, str] = {name: slot["parts"] for name, slot in data["slots"].items() if "parts" in slot}
        self.order: int = data.get("order", 0)
        self.on_request = bool(data.get("on_request"))  # too many records for a table that nobody asked them of
        self.defaults = {name: slot.get("default") for name, slot in data["slots"].items()}

    def fill(self, discourse: Discourse, wording: Wording) -> list[Record]:
        return self.merge(self.solutions(discourse), wording)

    def merge(self, rows: list[Bindings], wording: Wording) -> list[Record]:
        # The fullest and surest row comes first, and the others add what it lacks.
        rows.sort(key=lambda row: (sum(row.get(name) is None for name in self.key), -row.get(CONFIDENCE, 0)))
        by_subject: defaultdict[Any, list[list[Bindings]]] = defaultdict(list)
        words = {name: partial(wording, parts=self.parts.get(name, PARTS)) for name in self.key}
        for row in rows:
            groups = by_subject[row.get(self.key[0])]
            agreeing = [g for g in groups if all(covers(g[0].get(n), row.get(n), words[n]) for n in self.key)]
            for group in agreeing:
                group.append(row)
            if not agreeing:
                groups.append([row])
        records = [self.record(group, wording) for groups in by_subject.values() for group in groups]
        return sorted(records, key=lambda r: (r.fields["start"], [position(node) for node in r.nodes.values()]))

    def record(self, rows: list[Bindings], wording: Wording) -> Record:
        fields: dict[str, Any] = {}
        nodes: dict[str, Node] = {}
        for name in self.slots:
            value = next((row[name] for row in rows if row.get(name) is not None), self.defaults.get(name))
            if isinstance(value, Node):
                nodes[name] = value
                value = wording.whole(value) if name in self.whole else wording(value, self.parts.get(name, PARTS))
            fields[name] = value
        evidence = list(dict.fromkeys(row[EVIDENCE] for row in rows if isinstance(row.get(EVIDENCE), Node)))
        sentences = [s for node in [*evidence, *nodes.values()] for s in node.links.get("sentence", ())]
        fields["start"], fields["end"] = (
            sentences[0].attributes[edge] if sentences else 0 for edge in ("start", "end")
        )
        if evidence and evidence[0] in (nodes.get(name) for name in self.whole) and (span := wording.span(evidence[0])):
            fields["start"], fields["end"] = span
        fields[CONFIDENCE] = float(max(row.get(CONFIDENCE) or USUAL_CONFIDENCE for row in rows))
        fields["entities"] = {n: entity_of(node).id for n, node in nodes.items() if "mention" in entity_of(node).links}
        return Record(self.name, fields, nodes, evidence, rows)


def covers(kept: Any, new: Any, wording: Callable[[Node], str | None]) -> bool:
    """Whether a slot's new value says no more than the kept one: it is missing, the same, or reworded."""
    if new is None or new == kept:
        return True
    if not (isinstance(kept, Node) and isinstance(new, Node) and kept.index and new.index):
        return False
    if kept.concept is new.concept and kept.get("synonyms"):
        return True
    if (kept.get("any_title") or new.get("any_title")) and kept.first("sentence") is not new.first("sentence"):
        return True
    short, long = sorted((fold(wording(node) or "").replace("-", " ").split() for node in (kept, new)), key=len)
    return long[: len(short)] == short or short == ["".join(word[0] for word in long)]
