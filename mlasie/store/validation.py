"""Whether a graph from outside is a document's, as this format writes one. Linking trusts whatever passes."""

import json
import re
from collections.abc import Callable, Sequence
from typing import Any

from pyoxigraph import Literal, NamedNode, Quad

from mlasie.store import vocabulary as v
from mlasie.store.naming import grouped
from mlasie.store.profiles import Profile
from mlasie.store.quads import Properties, properties
from mlasie.store.statements import family
from mlasie.store.vocabulary import PREFIXES, plain_value

SOURCE = {"schema:identifier": str, "schema:inLanguage": str, "index:fingerprint": str}
STATEMENT = {":sentence": str, ":start": int, ":end": int, ":confidence": float}
LANGUAGE = re.compile(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})?")
LISTS = ("middle", "birthplace")


class Fault(Exception):
    pass


def fault_in(graph: Any, quads: Sequence[Quad]) -> str | None:
    nodes = {node: properties(own) for node, own in grouped((quad.subject, quad) for quad in quads).items()}
    source = nodes.pop(graph, properties(()))
    if not str(graph).startswith(f"<{PREFIXES['document']}") or "#" in str(graph) or not source[":format"]:
        return "is no document of a store"
    if source[":format"] != [Literal(v.FORMAT)]:
        return f"has format {source[':format'][0].value}, and this mlasie reads format {v.FORMAT}"
    try:
        check_source(source)
        for node, said in nodes.items():
            require(str(node).startswith(f"<{graph.value}#"), f"describes {node}, which is no part of it")
            if "index:profile" in said:
                check_entity(said)
            else:
                check_statement(said, lambda value: "index:profile" in nodes.get(value, ()))
    except Fault as fault:
        return str(fault)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        return "has a damaged value"
    return None


def require(condition: object, fault: str = "has a damaged value") -> None:
    if not condition:
        raise Fault(fault)


def check_fields(said: Properties, fields: dict[str, type]) -> None:
    for name, kind in fields.items():
        require(len(said[name]) == 1, f"lacks {name} on one of its nodes, or has two")
        require(isinstance(plain_value(said[name][0]), int | float if kind is float else kind))


def check_source(said: Properties) -> None:
    optional = ("schema:datePublished", "schema:headline", "schema:creditText")
    check_fields(said, SOURCE | {name: str for name in optional if name in said})
    require(all(isinstance(address, NamedNode) for address in said["prov:atLocation"]))
    require(":start" not in said and "index:profile" not in said and "index:block" not in said)


def is_texts(values: Any) -> bool:
    return isinstance(values, list) and all(isinstance(value, str) for value in values)


def check_entity(said: Properties) -> None:
    check_fields(said, {"index:profile": str, "schema:name": str})
    profile = Profile.read(said["index:profile"][0].value)
    str(profile).encode()
    require(is_texts([profile.name, profile.concept, profile.spelling]) and profile.kind in v.CLASSES)
    require(all(map(is_texts, (profile.aliases, profile.acronyms, profile.ties))) and LANGUAGE.fullmatch(profile.lang))
    require(":start" not in said and set(said["index:block"]) == set(map(Literal, profile.keys)))
    for name, value in profile.traits.items():
        require(value and (is_texts(value) if name in LISTS else type(value) is (int if name == "aged" else str)))
        require(name not in ("born", "died") or v.ISO_DATE.fullmatch(value))


def check_statement(said: Properties, is_entity: Callable[[Any], bool]) -> None:
    slots = family(said, "slot:")
    require("index:block" not in said)
    check_fields(said, STATEMENT)
    if ":relation" in said:
        check_fields(said, {":relation": str})
        require({"subject", "object"} <= slots.keys(), "has a fact with no subject or no object")
        v.term(f":{said[':relation'][0].value}")
    else:
        check_fields(said, {":template": str, "index:shape": str})
        shape = json.loads(said["index:shape"][0].value)
        require(
            is_texts(shape["slots"]) and is_texts(shape["key"]) and shape["key"] and type(shape["defaults"]) is dict
        )
    for values in (*slots.values(), *family(said, "written:").values()):
        require(len(values) == 1, "has two values in one slot")
        require(is_entity(values[0]) or plain_value(values[0]) is not None, "names an entity that it lacks")
    require(all(isinstance(title, NamedNode) for titles in family(said, "sense:").values() for title in titles))
