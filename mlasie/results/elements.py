"""MUC's template elements: what a text says of each person and organization that it names."""

from collections.abc import Iterator
from typing import Any

from mlasie.discourse.model import Discourse, Node
from mlasie.lexical.normalise import one_line
from mlasie.results.wording import Wording

Json = dict[str, Any]


def named(discourse: Discourse, concept: str) -> list[Node]:
    """The entities, in order of first mention."""
    return [node for node in discourse.instances(concept) if "fullest" in node.links]


def elements(discourse: Discourse, wording: Wording) -> dict[str, list[Json]]:
    return {
        "persons": [person_element(node, wording) for node in named(discourse, "person")],
        "organizations": [organization_element(node, wording) for node in named(discourse, "organization")],
    }


def distinct(texts: Iterator[str], known: str | None = None) -> list[str]:
    found: dict[str, str] = {}
    for text in texts:
        found.setdefault(text.casefold(), text)
    return [text for key, text in found.items() if key != (known or "").casefold()]


def descriptors(entity: Node, wording: Wording) -> Iterator[str]:
    """Noun phrases that say something, as a bare "the company" does not. They stop at the name."""
    for mention in entity.links.get("mention", ()):
        if (index := mention.index) and index.kind == "nominal":
            parts = [part for _, part in index.links if part.parent is index and part.start < index.end]
            called = next((part for part in parts if part.relation == "called"), None)
            if mention.concept.is_a("post") or any(called is None or part.start < called.start for part in parts):
                yield one_line(wording.text[index.start : called.start if called else index.end])


def element(entity: Node, wording: Wording) -> Json:
    name = wording(entity) if "name" in entity.attributes else None
    names = (wording(m) or "" for m in entity.links.get("mention", ()) if m.index and m.index.kind == "name")
    return {
        "id": entity.id,
        "name": name,
        "aliases": distinct(names, name),
        "descriptors": distinct(descriptors(entity, wording)),
    }


def person_element(entity: Node, wording: Wording) -> Json:
    titles = (str(m.attributes["honorific"]) for m in entity.links.get("mention", ()) if "honorific" in m.attributes)
    return element(entity, wording) | {"titles": distinct(titles)}


def organization_element(entity: Node, wording: Wording) -> Json:
    locale, country = entity.first("locale"), entity.first("home_country")
    return element(entity, wording) | {
        "type": entity.get("org_type") or "OTHER",
        "locale": wording(locale) if locale else None,
        "locale_type": locale_type(locale) if locale else None,
        "country": country.attributes["country"] if country else None,
    }


def locale_type(place: Node) -> str:
    return str(place.get("locale_type") or "UNK")
