"""GATE's document XML, with chains where its coreference editor looks for them."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

from lxml import etree
from lxml.builder import E

from mlasie.document import Document
from mlasie.formats.files import FilesWriter
from mlasie.formats.spans import marked, xml_safe

JAVA_CLASSES = {bool: "java.lang.Boolean", int: "java.lang.Integer", float: "java.lang.Double", str: "java.lang.String"}


class Annotation(NamedTuple):
    type: str
    start: int
    end: int
    features: Mapping[str, Any]


def annotations(document: Document) -> Iterator[Annotation]:
    """Sentences, tokens and names are called what ANNIE calls them."""
    text = document.text
    for sentence in document.sentences:
        yield Annotation("Sentence", sentence.start, sentence.end, {})
        for token in sentence.tokens:
            features = {"string": text[token.start : token.end], "category": token.tag.pos, "root": token.lemma}
            yield Annotation("Token", token.start, token.end, features)
    for name in document.names:
        yield Annotation(name["type"].capitalize(), name["start"], name["end"], {})
    for start, end, _, mention, entity in marked(document):
        known = {"entity": entity["id"], "concept": entity["concept"], "name": entity["name"]}
        own = {"head": text[slice(*mention["head"])], "kind": mention["kind"], "role": mention.get("role")}
        yield Annotation("Mention", start, end, known | own)
    for template, records in document.templates.items():
        for record in records:
            slots = {slot: value for slot, value in record.items() if slot not in ("start", "end")}
            yield Annotation(template.capitalize(), record["start"], record["end"], slots)


def feature(name: str, value: Any, java_class: str | None = None) -> Any:
    text = str(value).lower() if isinstance(value, bool) else xml_safe(str(value))
    name_element = E.Name(name, className=JAVA_CLASSES[str])
    return E.Feature(name_element, E.Value(text, className=java_class or JAVA_CLASSES[type(value)]))


def features(values: Mapping[str, Any]) -> Iterator[Any]:
    return (feature(name, value) for name, value in values.items() if type(value) in JAVA_CLASSES)


def matches(found: list[Annotation]) -> Any:
    """A map from the default set, whose name is null, to the annotation ids of each chain, as XStream writes one."""
    chains = defaultdict(list)
    for id, annotation in enumerate(found):
        if annotation.type == "Mention":
            chains[annotation.features["entity"]].append(E.int(str(id)))
    lists = E.list(*(E.list(*chain) for chain in chains.values() if len(chain) > 1))
    wrapper = E("gate.corpora.ObjectWrapper", E.value(E.entry(E.null(), lists), {"class": "map"}))
    return feature("MatchesAnnots", f"<?xml version='1.1'?>{etree.tostring(wrapper, encoding=str)}", wrapper.tag)


class GateWriter(FilesWriter):
    def files(self, document: Document) -> dict[str, str]:
        text, found = xml_safe(document.text), list(annotations(document))
        # A node's id is its offset, which Java counts in UTF-16.
        node = list(accumulate((1 + (character > "\uffff") for character in text), initial=0))
        with_nodes = E.TextWithNodes()
        with_nodes.text = ""  # keeps the serialiser from indenting inside the text
        cuts = sorted({0, len(text), *(edge for annotation in found for edge in (annotation.start, annotation.end))})
        for start, end in pairwise([*cuts, len(text)]):
            etree.SubElement(with_nodes, "Node", id=str(node[start])).tail = text[start:end]
        default_set = E.AnnotationSet()
        for id, (kind, start, end, values) in enumerate(found):
            place = {"Id": str(id), "Type": kind, "StartNode": str(node[start]), "EndNode": str(node[end])}
            default_set.append(E.Annotation(*features(values), place))
        about = features({"id": str(document.id), "lang": document.lang, "MimeType": "text/plain"})
        root = E.GateDocument(E.GateDocumentFeatures(*about, matches(found)), with_nodes, default_set, version="3")
        return {".xml": etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=True).decode()}
