"""All that the page draws of one document, as plain data. The server, `--format html` and notebooks send the same."""

from typing import Any

from nltk import Tree

from mlasie.coreference.mentions import Mention
from mlasie.document import Document
from mlasie.explaining.links import LinkExplainer
from mlasie.explaining.slots import SlotExplainer
from mlasie.packs import unmapped
from mlasie.parsing.chart import Item
from mlasie.parsing.qlf import Name, Sentence
from mlasie.parsing.trees import name_tree, tree_of
from mlasie.results.templates import Record, entity_of
from mlasie.workbench.glossary import glossary_of
from mlasie.workbench.instances import instances_of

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


class NamePass(Tree):
    """The top of what the name grammar built."""


def branches(tree: Tree | str) -> Json | str:
    if isinstance(tree, str):
        return tree
    return {"label": tree.label(), "name": isinstance(tree, NamePass), "children": [branches(child) for child in tree]}


def sentence_view(sentence: Sentence) -> Json:
    def leaf(item: Item) -> list[Tree | str]:
        unit = sentence.units[item[3]]
        return [NamePass.convert(name_tree(unit, sentence)) if isinstance(unit, Name) else unit.form]

    return {
        "start": sentence.start,
        "end": sentence.end,
        "section": sentence.tagged.section.kind,
        "section_start": sentence.tagged.section.start,
        "tokens": [
            {
                "start": t.start,
                "end": t.end,
                "lemma": t.lemma or t.form,
                "tag": t.tag.name,
                "features": dict(t.features),
            }
            for t in sentence.tokens
        ],
        "whole": sentence.is_whole,
        "trees": [branches(tree_of(part, leaf)) for part in sentence.parse],
        "qlf": [
            {"id": index.id, "head": [index.head.start, index.head.end], "terms": terms}
            for index in sentence.indices
            if (terms := list(index.terms()))
        ],
    }


def record_view(record: Record, explain: SlotExplainer) -> Json:
    """A slot that one phrase fills has its head word and, unless it is a name, the concept that translations share."""
    phrases = [(slot, node, node.index) for slot, node in record.nodes.items() if node.index]
    return explain.record(record) | {
        "heads": {slot: [index.head.start, index.head.end] for slot, _, index in phrases},
        "concepts": {slot: node.concept.name for slot, node, index in phrases if index.kind == "nominal"},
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
