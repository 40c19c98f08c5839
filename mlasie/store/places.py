"""Which of the places with one name a story means."""

from collections.abc import Mapping, Sequence
from itertools import dropwhile, pairwise
from typing import TYPE_CHECKING, Any

from mlasie.store.naming import Naming

if TYPE_CHECKING:
    from mlasie.coreference.mentions import Mention
    from mlasie.document import Document

AREAS = ("country", "province", "region")
Entry = Mapping[str, Any]  # a gazetteer's


def located(
    spelling: str, entry: Entry, mentions: Sequence["Mention"], document: "Document", naming: Naming
) -> tuple[str, dict[str, str]]:
    """Its standard spelling and its traits. A gazetteer has a name's best-known bearer, and "Paris, Texas" another."""
    level = next(filter(document.discourse.ontology[entry["concept"]].is_a, (*AREAS, "city")), None) if entry else None
    country, province = entry.get("country"), None
    area = next(filter(None, (area_after(mention, document) for mention in mentions)), None)
    if area and level not in AREAS and not is_own_province(area, country, document):
        country = area["country"]
        if area["concept"] == "province":
            province = naming.standard(naming.parts(area["name"], "place").spelling, "place", country)
    traits = {"country": country, "province": province, "level": level}
    standard = naming.standard(spelling, "country" if level == "country" else "place", country)
    return standard, {trait: value for trait, value in traits.items() if value}


def area_after(mention: "Mention", document: "Document") -> Entry | None:
    """The province or country that follows a name. A country with another place after it is part of a list."""
    names = dropwhile(lambda name: name is not mention.index.name, document.sentences[mention.sentence].names)
    run = []
    for one, other in pairwise(names):
        if other.type != "location" or document.text[one.end : other.start].strip() not in (",", "("):
            break
        run.append(other.entry or {})
    is_area = run and run[0].get("concept") in AREAS and "country" in run[0]
    return run[0] if is_area and (len(run) == 1 or run[0]["concept"] != "country") else None


def is_own_province(area: Entry, country: str | None, document: "Document") -> bool:
    """The Georgia of "Atlanta, Georgia" is no country."""
    if area["concept"] != "country" or country in (None, area["country"]):
        return False
    entries = (entry for entry in document.language.lexicon.entries if entry.get("country") == country)
    return any(entry["concept"] == "province" and area["name"] in entry["name"].split() for entry in entries)
