"""All that the page draws of one document, as plain data. The server, `--format html` and notebooks send the same."""

from typing import Any

from mlasie.coreference.mentions import Mention
from mlasie.discourse.model import Node
from mlasie.document import Document
from mlasie.explaining.links import LinkExplainer
from mlasie.explaining.slots import SlotExplainer
from mlasie.packs import unmapped
from mlasie.parsing.chart import Item
from mlasie.parsing.qlf import Name, Sentence
from mlasie.parsing.trees import Tree, name_tree, tree_of
from mlasie.results.templates import Record, entity_of
from mlasie.views.glossary import glossary_of
from mlasie.views.instances import instances_of

Json = dict[str, Any]


class Mentions(LinkExplainer):
    """Antecedents, runners-up and registers name a mention by its place in the list, which keeps a view small."""

    def __init__(self, document: Document) -> None:
        super().__init__(document.text, document.chains)
        self.places = {mention: place for place, mention in enumerate(document.chains.mentions)}

    def span(self, mention: Mention) -> Json:
        return {"at": self.places[mention]}

    def mention(self, mention: Mention) -> Json:
        where = {"start": mention.start, "end": mention.end, "head": [mention.head.start, mention.head.end]}
        return super().mention(mention) | where | {"entity": mention.entity.id, "hidden": mention.hidden}


def branches(tree: Tree | str, in_name: bool = False) -> Json | str:
    if isinstance(tree, str):
        return tree
    in_name |= tree.is_name
    return {"label": tree.label, "name": in_name, "children": [branches(child, in_name) for child in tree.children]}


def outline(sentence: Sentence) -> Json:
    """What the page and `mlasie parse` both say of a sentence."""
    return {
        "start": sentence.start,
        "end": sentence.end,
        "section": sentence.tagged.section.kind,
        "tokens": [
            {"start": t.start, "end": t.end, "lemma": t.lemma or t.form, "tag": t.tag.name, "features": t.features}
            for t in sentence.tokens
        ],
        "whole": sentence.is_whole,
    }


def sentence_view(sentence: Sentence) -> Json:
    def leaf(item: Item) -> list[Tree | str]:
        unit = sentence.units[item[3]]
        return [name_tree(unit, sentence) if isinstance(unit, Name) else unit.form]

    return outline(sentence) | {
        "section_start": sentence.tagged.section.start,
        "trees": [branches(tree_of(part, leaf)) for part in sentence.parse],
        "qlf": [
            {"id": index.id, "head": [index.head.start, index.head.end], "terms": terms}
            for index in sentence.indices
            if (terms := list(index.terms()))
        ],
    }


def is_described(node: Node) -> bool:
    """In common words, and not by a name or a figure."""
    return node.concept.is_a("post") or not ("name" in node.attributes or node.concept.is_a("measure"))


def record_view(record: Record, explain: SlotExplainer) -> Json:
    """With the head word of each slot that one phrase fills, and the concept of each that a translation rewords."""
    nodes = record.nodes.items()
    return explain.record(record) | {
        "heads": {slot: [node.index.head.start, node.index.head.end] for slot, node in nodes if node.index},
        "concepts": {slot: node.concept.name for slot, node in nodes if is_described(node)},
        "nodes": list(dict.fromkeys(entity_of(node).id for node in (*record.nodes.values(), *record.evidence))),
    }


def view_of(document: Document) -> Json:
    mentions = Mentions(document)
    slots = SlotExplainer(document.text, document.discourse, document.chains)
    instances, glossary = instances_of(document), glossary_of(document.discourse.ontology)
    concepts = {instance["concept"] for instance in instances} | {m.concept.name for m in document.chains.mentions}
    return {
        "id": document.id,
        "lang": document.lang,
        "text": document.text,
        "summaries": {lang: text for lang in glossary.words if (text := document.summary(lang))},
        "names": document.names,
        "mentions": [mentions.mention(mention) for mention in document.chains.mentions],
        "records": [record_view(record, slots) for records in document.records.values() for record in records],
        "sentences": [sentence_view(sentence) for sentence in document.sentences],
        "instances": instances,
        "concepts": glossary.with_ancestors(concepts | {"thing"}),
        "unmapped": [suggestion._asdict() for suggestion in unmapped(document)],
    }
