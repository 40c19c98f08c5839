"""The fact table: each statement that a rule found, under canonical names and values, and each fact once."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from mlasie.discourse.matcher import Bindings
from mlasie.discourse.model import Node, position
from mlasie.lexical.normalise import fold
from mlasie.results.arguments import Argument, Arguments
from mlasie.results.templates import CONFIDENCE, EVIDENCE, Record, Template
from mlasie.results.wording import Wording

SIDES = ("subject", "object")
QUALIFIERS = ("organization", "date", "year")
THROUGH_COREFERENCE = 0.85  # what is left of a rule's confidence when a pronoun or a description had to be resolved


@dataclass
class Statement:
    row: Bindings
    arguments: dict[str, Argument]
    by_coreference: bool
    confidence: float

    @property
    def nodes(self) -> dict[str, Node]:
        return {name: argument.entity or argument.node for name, argument in self.arguments.items()}

    @property
    def words(self) -> list[str]:
        return fold(str(self.arguments["object"].value)).replace("-", " ").split()


class Fact(Record):
    def to_json(self) -> dict[str, Any]:
        """A table has a column for each kind of third argument, and JSON has them together."""
        qualifiers = {name: self.fields[name] for name in QUALIFIERS if self.fields[name] is not None}
        return {name: value for name, value in self.fields.items() if name not in QUALIFIERS} | {
            "qualifiers": qualifiers
        }


class FactTable(Template):
    """Its query selects a `?fact`, whose concept says what each argument must be."""

    def __init__(self, data: Mapping[str, Any]) -> None:
        super().__init__(data)
        self.slots.append("by_coreference")

    def merge(self, rows: list[Bindings], wording: Wording) -> list[Record]:
        read = Arguments(wording)
        statements = [statement for row in rows if (statement := stated(row, read))]
        statements.sort(key=lambda s: (-s.confidence, position(s.row[EVIDENCE])))
        about: defaultdict[tuple[str, Any], list[Statement]] = defaultdict(list)
        for statement in statements:
            about[statement.row["relation"], statement.arguments["subject"].value].append(statement)
        records = [self.fact(group) for found in about.values() for group in facts_among(found)]
        return sorted(records, key=lambda record: position(record.evidence[0]))

    def fact(self, group: list[Statement]) -> Record:
        """The first statement is cited, and the others add the qualifiers that it lacks."""
        cited = group[0]
        arguments = {name: value for statement in reversed(group) for name, value in statement.arguments.items()}
        sentence = cited.row[EVIDENCE].links["sentence"][0].attributes
        fields = {
            "relation": cited.row["relation"],
            **{side: arguments[side].value for side in SIDES},
            **{f"{side}_text": arguments[side].text for side in SIDES},
            **{name: arguments[name].value if name in arguments else None for name in QUALIFIERS},
            "by_coreference": all(statement.by_coreference for statement in group),
            "start": sentence["start"],
            "end": sentence["end"],
            CONFIDENCE: max(statement.confidence for statement in group),
            "entities": {name: found.entity.id for name, found in sorted(arguments.items()) if found.entity},
        }
        nodes = {name: found.entity or found.node for name, found in arguments.items()}
        evidence = list(dict.fromkeys(statement.row[EVIDENCE] for statement in group))
        # As in a template's row, so that an explanation goes on from the mention to the entity.
        rows = [statement.row | dict.fromkeys(QUALIFIERS) | statement.nodes for statement in group]
        return Fact(self.name, fields, nodes, evidence, rows)


def stated(row: Bindings, read: Arguments) -> Statement | None:
    """None if the subject or the object is not what the relation takes, or has no name."""
    fact: Node = row["fact"]
    arguments = {}
    for name in (*SIDES, *QUALIFIERS):
        if (node := row.get(name)) and (argument := read(node, str(fact.get(f"{name}_is") or "words"))):
            arguments[name] = argument
        elif name in SIDES:
            return None
    subject, object = arguments["subject"], arguments["object"]
    if subject.entity is object.entity and subject.entity:
        return None
    resolved = subject.by_coreference or object.by_coreference
    return Statement(row, arguments, resolved, round(row[CONFIDENCE] * (THROUGH_COREFERENCE if resolved else 1), 2))


def facts_among(statements: list[Statement]) -> Iterator[list[Statement]]:
    """Statements of one relation and subject, surest first, in groups that say the same, the fullest wording first."""
    by_first_word: defaultdict[str, list[list[Statement]]] = defaultdict(list)
    groups = []
    for statement in statements:
        words = statement.words
        similar = by_first_word[words[0] if words else ""]
        group = next((group for group in similar if agree(group[0], statement)), None)
        if group is None:
            similar.append([statement])
            groups.append(similar[-1])
        elif fullness(statement) > fullness(group[0]):
            group.insert(0, statement)
        else:
            group.append(statement)
    yield from groups[:1] if statements[0].row["fact"].get("single") else groups


def fullness(statement: Statement) -> tuple[int, int]:
    return len(statement.words), len(statement.arguments)


def agree(one: Statement, other: Statement) -> bool:
    """One object starts as the other does (1968 and 1968-05-03), and no qualifier differs."""
    short, long = sorted((one.words, other.words), key=len)
    if long[: len(short)] != short or (short != long and one.arguments["object"].entity):
        return False
    shared = (name for name in QUALIFIERS if name in one.arguments and name in other.arguments)
    return one.row["fact"].get("single") is True or all(
        one.arguments[n].value == other.arguments[n].value for n in shared
    )
