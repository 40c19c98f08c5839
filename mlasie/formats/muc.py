"""MUC's scenario templates, elements and relations. docs/formats.md says which names are unconfirmed."""

import re
from collections.abc import Iterator
from typing import Any

from mlasie.discourse.model import Node
from mlasie.document import Document
from mlasie.formats.writer import Writer
from mlasie.lexical.normalise import one_line
from mlasie.results.elements import locale_type, named, organization_element, person_element
from mlasie.results.templates import Record, Template, entity_of
from mlasie.results.wording import Wording

Slots = dict[str, list[str]]


def strings(*values: Any) -> list[str]:
    return ['"{}"'.format(one_line(str(v)).replace("\\", "\\\\").replace('"', '\\"')) for v in values if v is not None]


class Objects:
    """One story's objects, each numbered within its type when it is first pointed to."""

    def __init__(self, document: Document) -> None:
        self.number = re.sub(r"\W", "_", str(document.id))
        self.wording = Wording(document.text, document.sentences)
        self.pointers: dict[str, dict[object, str]] = {}
        self.slots: dict[str, Slots] = {}

    def open(self, kind: str, key: object, slots: Slots) -> str:
        known = self.pointers.setdefault(kind, {})
        pointer = known.setdefault(key, f"<{kind}-{self.number}-{len(known) + 1}>")
        self.slots.setdefault(pointer, slots)
        return pointer

    def person(self, node: Node) -> list[str]:
        person = person_element(node, self.wording)
        slots = {"PER_NAME": [person["name"]], "PER_ALIAS": person["aliases"], "PER_TITLE": person["titles"]}
        slots["PER_DESCRIPTOR"] = person["descriptors"]
        return [self.open("PERSON", node, {slot: strings(*fills) for slot, fills in slots.items()})]

    def organization(self, node: Node | None) -> list[str]:
        if node is None:
            return []
        element = organization_element(node, self.wording)
        slots = {
            "ORG_NAME": strings(element["name"]),
            "ORG_ALIAS": strings(*element["aliases"]),
            "ORG_DESCRIPTOR": strings(*element["descriptors"]),
            "ORG_TYPE": [element["type"]],
            "ORG_LOCALE": [f"{element['locale']} {element['locale_type']}"] if element["locale"] else [],
            "ORG_COUNTRY": [element["country"]] if element["country"] else [],
        }
        return [self.open("ORGANIZATION", node, slots)]

    def succession(self, record: Record) -> str:
        fields, own, other = record.fields, record.nodes.get("organization"), record.nodes.get("other_organization")
        post = record.nodes["post"]
        event = self.open(
            "SUCCESSION_EVENT",
            (own, post.concept if post.get("synonyms") else fields["post"].casefold()),
            {"SUCCESSION_ORG": [], "POST": strings(fields["post"]), "IN_AND_OUT": [], "VACANCY_REASON": ["OTH_UNK"]},
        )
        move = {
            "IO_PERSON": self.person(record.nodes["person"]),
            "NEW_STATUS": [fields["direction"].upper() + "_ACTING" * bool(fields["acting"])],
            "ON_THE_JOB": [fields["on_the_job"]],
            "OTHER_ORG": self.organization(other),
            "REL_OTHER_ORG": [relation_between(own, other)] if other else [],
        }
        slots = self.slots[event]
        slots["SUCCESSION_ORG"] = self.organization(own)
        slots["IN_AND_OUT"].append(self.open("IN_AND_OUT", id(record), move))
        if fields["reason"] != "OTH_UNK":
            slots["VACANCY_REASON"] = [fields["reason"]]
        return event

    def relation(self, record: Record) -> None:
        kind, text, node = record.fields["type"], record.fields["subject"], record.nodes.get("subject")
        if kind == "EMPLOYEE_OF" and node:
            slots = {"PERSON": self.person(node)}
        elif kind == "LOCATION_OF":
            place = node and node.first("fullest")  # a nationality gives a country that is not mentioned
            country = place.get("country") if place else text
            about = {"LOCALE": strings(text), "LOCALE_TYPE": [locale_type(node) if node else "COUNTRY"]}
            slots = {"LOCATION": [self.open("LOCATION", text, about | {"COUNTRY": [str(country)] if country else []})]}
        elif kind == "PRODUCT_OF":
            slot = "ART_NAME" if node and "name" in node.attributes else "ART_DESCRIPTOR"
            slots = {"ARTIFACT": [self.open("ARTIFACT", text, {slot: strings(text)})]}
        else:  # a pack's own
            slots = {"SUBJECT": self.fill(text, node)}
        self.open(kind, id(record), slots | {"ORGANIZATION": self.organization(record.nodes["organization"])})

    def event(self, record: Record, template: Template) -> str:
        """MUC has no objects for the other scenarios, so theirs follow the template's own slots."""
        slots = {name.upper(): self.fill(record.fields[name], record.nodes.get(name)) for name in template.slots}
        return self.open(template.name.upper(), id(record), slots)

    def fill(self, value: Any, node: Node | None) -> list[str]:
        """A pointer for a person or an organization, a bare word for a set fill, else a string."""
        entity = node and entity_of(node)
        if entity and "fullest" in entity.links and value == self.wording(entity):
            if entity.concept.is_a("person"):
                return self.person(entity)
            if entity.concept.is_a("organization"):
                return self.organization(entity)
        if isinstance(value, bool):
            return ["YES" if value else "NO"]
        return [value] if node is None and re.fullmatch("[A-Z_]+", str(value)) else strings(value)

    def lines(self) -> Iterator[str]:
        for pointers in self.pointers.values():
            for pointer in pointers.values():
                yield f"{pointer} :="
                for slot, fills in self.slots[pointer].items():
                    yield from (
                        f"    {f'{slot}:' if n == 0 else '':{len(slot) + 1}} {fill}" for n, fill in enumerate(fills)
                    )


def relation_between(own: Node | None, other: Node) -> str:
    if own is other:
        return "SAME_ORG"
    related = own and (own in other.links.get("part_of", ()) or other in own.links.get("part_of", ()))
    return "RELATED_ORG" if related else "OUTSIDE_ORG"


class MucWriter(Writer):
    def document(self, document: Document) -> str:
        objects = Objects(document)
        template = objects.open("TEMPLATE", None, {"DOC_NR": strings(document.id)})
        events = [objects.succession(record) for record in document.records.get("succession", ())]
        others = [t for t in self.pipeline.shown if t.name not in ("succession", "relation")]
        events += [objects.event(record, t) for t in others for record in document.records[t.name]]
        objects.slots[template]["CONTENT"] = list(dict.fromkeys(events))
        for node in named(document.discourse, "organization"):
            objects.organization(node)
        for node in named(document.discourse, "person"):
            objects.person(node)
        for record in document.records.get("relation", ()):
            objects.relation(record)
        return "".join(f"{line}\n" for line in objects.lines())
