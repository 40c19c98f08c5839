"""What a question may be asking: a table, what it gives of the slots, and every word that is left over."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from mlasie.discourse.model import Node
from mlasie.discourse.ontology import Ontology
from mlasie.discourse.rules import Query, rules_of
from mlasie.questions.model import Model, Unit

# Two variables are no slots: a word that a rule knowingly passes over, and one that the source must have.
UNCHECKED, STATED = "unchecked", "stated"
Json = Mapping[str, Any]


@dataclass
class Reading:
    rule: Json
    asked: str | None  # the slot; None if the question only asks whether it is so
    given: dict[str, list[Unit] | str]  # a post may have several words; a rule may give a value of its own
    conditions: list[Unit] = field(default_factory=list)  # what a source must say too
    hints: list[Unit] = field(default_factory=list)  # what only describes, so that an answer may go without

    @property
    def table(self) -> str:
        return str(self.rule["table"])

    def doubt(self) -> int:
        """A name with no preposition is a poor condition: it is more likely what the question is about."""
        return sum(1 + bool(unit.name and not unit.node.get("case")) for unit in self.conditions)


class Reader:
    def __init__(self, ontology: Ontology) -> None:
        self.interpretations = rules_of(ontology, "Interpretation")
        self.rules = [(data, Query(data)) for data in ontology.queries if data["kind"] == "Question"]

    def is_bare(self, name: str) -> bool:
        return any(data["name"] == name and data.get("bare") for data, _ in self.rules)

    def __call__(self, model: Model) -> tuple[list[Reading], list[Unit]]:
        """The readings that leave least over come first. With none, the words that the best attempt left."""
        for rule in self.interpretations:
            rule.apply(model.discourse)
        found: list[Reading] = []
        strays: list[list[Unit]] = []
        for data, query in self.rules:
            for reading, used in attempts(data, query.solutions(model.discourse), model):
                for variant in [reading, *with_names_in_post(reading)]:
                    if left := place_leftovers(variant, used, model):
                        strays.append(left)
                    elif variant.given:
                        found.append(variant)
        found.sort(key=lambda r: (r.doubt(), len(r.hints), bool(r.asked) == is_statement(model)))
        unplaced = [unit for unit in model.units if not unit.name and not unit.node.get("goes_unsaid")]
        return found, [] if found else min(strays, key=len, default=unplaced)


def is_statement(model: Model) -> bool:
    """With a verb and no question word, it asks for a yes."""
    return "tense" in model.question.attributes and not model.unknown.links.get("asked_by")


def attempts(rule: Json, solutions: list[dict[str, Any]], model: Model) -> Iterator[tuple[Reading, set[Node]]]:
    """Solutions that fill the slots alike are one reading, which accounts for all the words of each."""
    units = {unit.node: unit for unit in model.units}
    merged: dict[tuple[Any, ...], set[Node]] = {}
    slots = [slot for slot in rule["select"] if slot not in (UNCHECKED, STATED)]
    for solution in solutions:
        bound = {value for name, value in solution.items() if isinstance(value, Node) and name != UNCHECKED}
        key = (solution.get(UNCHECKED), solution.get(STATED), *(solution.get(slot) for slot in slots))
        merged.setdefault(key, set()).update(bound)
    for (unchecked, stated, *values), used in merged.items():
        nodes = [value for value in values if isinstance(value, Node)]
        is_asked = model.unknown in nodes
        if len(set(nodes)) < len(nodes) or not (is_asked or not model.unknown.links.get("asked_by")):
            continue
        if all(node in units or node is model.unknown for node in nodes):
            filled = {slot: value for slot, value in zip(slots, values, strict=True) if value is not None}
            asked = next((slot for slot, value in filled.items() if value is model.unknown), None)
            given = {s: [units[v]] if isinstance(v, Node) else v for s, v in filled.items() if s != asked}
            hints = [units[unchecked]] if unchecked in units else []
            conditions = [units[stated]] if stated in units else []
            yield Reading(rule, asked, given, conditions, hints), used | {unit.node for unit in hints}


def is_post(given: list[Unit] | str) -> bool:
    return isinstance(given, list) and not given[0].name and given[0].node.concept.is_a("post")


def with_names_in_post(reading: Reading) -> Iterator[Reading]:
    """In "Minister of Transport" the name is a part of the title."""
    for slot, post in reading.given.items():
        for other, name in reading.given.items() if is_post(post) else ():
            if isinstance(post, list) and isinstance(name, list) and name[0].name and other != slot:
                if name[0].node.first("beside") is post[0].node and not name[0].node.concept.is_a("person"):
                    rest = {s: list(g) if isinstance(g, list) else g for s, g in reading.given.items() if s != other}
                    yield replace(reading, given=rest | {slot: [*post, *name]}, conditions=[], hints=[])


def place_leftovers(reading: Reading, used: set[Node], model: Model) -> list[Unit]:
    """Make each word that the rule does not account for a part of a post, a condition or a hint. Return the others."""
    kinds = model.unknown.links.get("kind", ())
    left = [u for u in model.units if u.node not in used and not u.node.get("goes_unsaid") and u.node not in kinds]
    if reading.rule.get("bare") and any(kind not in used for kind in kinds if not kind.concept.is_a("group")):
        if model.unknown.get("wants") != "place":
            return [unit for unit in model.units if unit.node in kinds]
    for given in filter(is_post, reading.given.values()):
        assert isinstance(given, list)
        while part := next((unit for unit in left if extends(given, unit)), None):
            left.remove(part)
            given.append(part)
        given.sort(key=model.units.index)
    strays = []
    for unit in left:
        if is_hint(unit, model):
            reading.hints.append(unit)
        elif not reading.rule.get("bare") and is_condition(unit, reading, used, model):
            reading.conditions.append(unit)
        elif is_adverb(unit, model):
            reading.hints.append(unit)
        else:
            strays.append(unit)
    return strays


def is_adverb(unit: Unit, model: Model) -> bool:
    """Before a name it is more likely a preposition: outside Leeds."""
    governs = any(node.get("is_name") for node in unit.node.backlinks.get("previous", ()))
    return unit.pos == "ADV" and not (governs or unit.words[0].concept or model.vocabulary.prepositions(unit.words[0]))


def extends(post: list[Unit], unit: Unit) -> bool:
    """Vice president, minister of transport."""
    node, own = unit.node, [part.node for part in post]
    is_beside = any(node is part.first("previous") for part in own) or (
        node.first("beside") in own and (node.first("previous") or node.get("case") in ("of", "for"))
    )
    apart = ("standing", "nationality", "date", "quantity")
    is_plain = not unit.name and not node.get("decisive") and not node.links.get("describes")
    is_cue = unit.words[0].concept and not node.concept.is_a("subordinate_word") and not node.concept.is_a("post")
    is_verb = unit.pos == "VERB" and not unit.words[0].concept
    return bool(is_beside) and is_plain and not (is_cue or is_verb or any(map(node.concept.is_a, apart)))


def is_hint(unit: Unit, model: Model) -> bool:
    """A noun that describes a name, or a word that qualifies such a noun or the kind of thing asked for."""
    node = unit.node
    if node.links.get("describes") or node.links.get("qualifies") or (unit.name and node.links.get("bracketed_in")):
        return True
    if unit.pos == "ADV" and node.concept.is_a("ordinal"):
        return True  # where did she first see the light
    if unit.name or node.get("decisive") or node.concept.is_a("ordinal") or node.concept.is_a("date"):
        return False
    neighbours = [*node.links.get("previous", ()), *node.backlinks.get("previous", ())]
    kinds = model.unknown.links.get("kind", ())
    qualifies = unit.pos == "ADJ" or node.concept.is_a("property")
    before_noun = unit.pos == "NOUN" and not unit.words[0].concept
    return (qualifies and any(n.links.get("describes") or n in kinds for n in neighbours)) or (
        before_noun and any(n.links.get("describes") or n in kinds for n in node.backlinks.get("previous", ()))
    )


def is_condition(unit: Unit, reading: Reading, used: set[Node], model: Model) -> bool:
    """What adds to a question, as "in 1994" does. "The wife of" makes it another."""
    node, before = unit.node, unit.node.first("beside")
    after = node.backlinks.get("beside", [None])[0]
    if node.get("decisive") or (after in used and after and after.get("case") == "of" and unit.pos == "NOUN"):
        return False
    earlier = model.units[: model.units.index(unit)]
    if any(u.node.get("opens_clause") and u.node not in model.unknown.links.get("asked_by", ()) for u in earlier):
        return True
    continues = any(before is other.node for other in reading.conditions) and unit.pos != "VERB"
    follows_name = any(before is other.node and other.name for other in earlier)
    if unit.name:  # Norbury, England
        continues |= before in model.unknown.links.get("kind", ()) and node.get("case") == "of"
        return continues or node.get("case") not in (None, "of") or (follows_name and not node.first("previous"))
    if node.links.get("poss") or unit.pos == "VERB":
        return False
    modifies = after in used and after is not None and after.first("previous") is node and not after.get("is_name")
    is_quality = unit.pos == "ADJ" or node.concept.is_a("property") or node.concept.is_a("date")
    touches = (*node.links.get("previous", ()), *node.backlinks.get("previous", ()))
    in_name = unit.pos == "NOUN" and not node.concept.is_a("person") and any(n.get("is_name") for n in touches)
    is_figure = node.concept.is_a("quantity") or unit.pos == "NUM"
    return (
        continues
        or bool(node.get("case"))
        or modifies
        or is_quality
        or is_figure
        or (in_name and not unit.words[0].concept)
    )
