"""MUC's template elements: what a text says of each person and organization."""

from collections.abc import Iterator
from typing import Any

from mlasie.discourse.model import Node
from mlasie.lexical.normalise import one_line
from mlasie.results.wording import Wording

ORGANIZATION_TYPES = {
    "COMPANY": ("company",),
    "GOVERNMENT": ("government", "agency", "legislature", "court", "military"),
}
LOCALE_TYPES = ("city", "province", "country", "region")


def aliases(entity: Node, wording: Wording) -> list[str]:
    name = (wording(entity) or "").casefold()
    others = (wording(m) or "" for m in entity.links["mention"] if m.index and m.index.kind == "name")
    return list({other.casefold(): other for other in others if other.casefold() != name}.values())


def person_element(entity: Node, wording: Wording) -> dict[str, Any]:
    titles = dict.fromkeys(m.attributes["honorific"] for m in entity.links["mention"] if "honorific" in m.attributes)
    return {"name": wording(entity), "aliases": aliases(entity, wording), "titles": list(titles)}


def descriptors(entity: Node, wording: Wording) -> Iterator[str]:
    """Noun phrases that say something: not a bare "the company"."""
    for mention in entity.links["mention"]:
        if (index := mention.index) and index.kind == "nominal" and any(d.parent is index for _, d in index.links):
            yield one_line(wording.text[index.start : index.end])


def organization_element(entity: Node, wording: Wording) -> dict[str, Any]:
    kind = next((k for k, concepts in ORGANIZATION_TYPES.items() if any(map(entity.concept.is_a, concepts))), "OTHER")
    locale, country = entity.first("locale"), entity.first("home_country")
    return {
        "name": wording(entity) if "name" in entity.attributes else None,
        "aliases": aliases(entity, wording),
        "descriptor": next(descriptors(entity, wording), None),
        "type": kind,
        "locale": wording(locale) if locale else None,
        "locale_type": next((t.upper() for t in LOCALE_TYPES if locale.concept.is_a(t)), "UNK") if locale else None,
        "country": country.attributes["country"] if country else None,
    }
