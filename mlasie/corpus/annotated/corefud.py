"""The Entity attribute of CorefUD: (e1-person-2 opens a mention, e1) closes it, and e1[1/2] is one part of one."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mlasie.corpus.annotated.annotations import Brackets, Json, Malformed, ordered_chains
from mlasie.lexical.given import Span
from mlasie.lexical.trees import Row

USUAL_FIELDS = "eid-etype-head-other"
BRACKET = re.compile(r"\((?P<opening>[^()]+)(?P<single>\))?|(?P<closing>[^()]+)\)")
PART = re.compile(r"(.*)\[(\d+)/(\d+)\]")
KINDS = {"PROPN": "name", "PRON": "pronoun", "DET": "pronoun", "_": None}


class Node(NamedTuple):
    """A word, or an empty node, which has no span."""

    line: int
    sentence: int
    row: Row
    span: Span | None

    def misc(self, attribute: str) -> str:
        return (self.row["misc"] or {}).get(attribute) or ""


def bracketed(nodes: Sequence[Node], fields: Sequence[str]) -> Iterator[tuple[str, dict[str, str], Sequence[Node]]]:
    """Each pair of brackets: its entity, its fields and its nodes."""
    brackets: Brackets[tuple[int, dict[str, str]]] = Brackets()
    for at, node in enumerate(nodes):
        if BRACKET.sub("", node.misc("Entity")):
            raise Malformed(node.line, f"Entity={node.misc('Entity')} is not a series of brackets")
        for match in BRACKET.finditer(node.misc("Entity")):
            entity = match["closing"]
            if match["opening"]:
                values = dict(zip(fields, match["opening"].split("-", len(fields) - 1), strict=False))
                entity = values.get("eid") or values.get("GRP") or values[fields[0]]
                brackets.open(entity, node.line, (at, values))
            if match["closing"] or match["single"]:
                first, values = brackets.close(entity, node.line)
                yield entity, values, nodes[first : at + 1]
    brackets.finish()


def chains(nodes: Sequence[Node], fields: Sequence[str]) -> list[list[Json]]:
    found: defaultdict[str, list[Json]] = defaultdict(list)
    earlier_parts: defaultdict[str, list[Node]] = defaultdict(list)
    for entity, values, inside in bracketed(nodes, fields):
        if part := PART.fullmatch(entity):
            entity = part[1]
            earlier_parts[entity] += inside
            if part[2] != part[3]:
                continue
            inside = earlier_parts.pop(entity)
        if record := mention(inside, values):
            found[entity].append(record)
    return ordered_chains(found.values())


def mention(nodes: Sequence[Node], values: dict[str, str]) -> Json | None:
    """A mention in parts spans them all. One of empty nodes alone has no place in the text, and is left out."""
    spans = [node.span for node in nodes if node.span]
    if not spans:
        return None
    record: Json = {"start": spans[0][0], "end": spans[-1][1]}
    if (head := head_of(nodes, values.get("head", ""))) and head.span:
        record["head"] = list(head.span)
        if kind := KINDS.get(head.row["upos"], "nominal"):
            record["kind"] = kind
    other = dict(pair.partition(":")[::2] for pair in values.get("other", "").split(","))
    return record | {name: other[name] for name in ("kind", "role") if other.get(name)}


def head_of(nodes: Sequence[Node], stated: str) -> Node | None:
    """The node that the mention names by its place, else the first word that depends on one outside."""
    if stated.isdecimal() and 1 <= int(stated) <= len(nodes) and nodes[int(stated) - 1].span:
        return nodes[int(stated) - 1]
    inside = {(node.sentence, node.row["id"]) for node in nodes}
    words = [node for node in nodes if node.span and node.row["head"] is not None]
    outward = [node for node in words if (node.sentence, node.row["head"]) not in inside]
    return min(outward, key=lambda node: node.row["upos"] == "PUNCT", default=None)
