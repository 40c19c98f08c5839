"""What a pipeline returns for one text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any

from mlasie.coreference.entities import Chains, Entity, outside_ids
from mlasie.coreference.mentions import Mention
from mlasie.discourse.model import Discourse, Node
from mlasie.explaining.links import LinkExplainer
from mlasie.explaining.slots import SlotExplainer
from mlasie.language import Language
from mlasie.lexical.given import Given
from mlasie.parsing.qlf import Sentence
from mlasie.results.elements import elements
from mlasie.results.summary import Summariser
from mlasie.results.templates import Record
from mlasie.results.wording import Wording

if TYPE_CHECKING:
    from rdflib import Graph

Json = dict[str, Any]
FACTS = "facts"  # the template whose records stand apart from the others
NOT_NAMES = ("post",)  # found by the name grammar, but no name to a reader


@dataclass(eq=False, repr=False)
class Document:
    """`names`, `entities`, `elements`, `templates` and `facts` are the plain data of `--format jsonl`."""

    text: str
    lang: str
    sentences: list[Sentence]
    discourse: Discourse
    chains: Chains
    resolved: list[Entity]
    records: dict[str, list[Record]]
    id: str = "text"
    meta: Mapping[str, Any] = field(default_factory=dict)
    given: Given | None = None
    language: Language = field(kw_only=True)
    summarise: Summariser = field(kw_only=True)

    @cached_property
    def names(self) -> list[Json]:
        """The `start`, `end` and `type` of each name, date and sum."""
        return name_records(self.sentences)

    @cached_property
    def entities(self) -> list[Json]:
        """Every thing mentioned, in order of first mention."""
        wording = Wording(self.text, self.sentences)
        result: list[Json] = []
        for entity in self.resolved:
            node = self.node_of(entity)
            mentions = [mention_record(m) for m in [m for m in entity.mentions if not m.hidden] or entity.mentions]
            name = wording(node) if entity.fullest else None
            result.append({"id": entity.id, "concept": node.concept.name, "name": name, "mentions": mentions})
            if ids := outside_ids(entity):
                result[-1]["ids"] = ids
            if members := entity.members or entity.mentions[0].members:
                result[-1]["members"] = [member.entity.id for member in members]
        return result

    @cached_property
    def templates(self) -> dict[str, list[Json]]:
        """Each template's records, by its name."""
        return {name: [record.fields for record in records] for name, records in self.records.items() if name != FACTS}

    @cached_property
    def elements(self) -> dict[str, list[Json]]:
        """MUC's template elements: the named `persons` and `organizations`."""
        return elements(self.discourse, Wording(self.text, self.sentences))

    @cached_property
    def facts(self) -> list[Json]:
        """Each fact that the text states, once, with its `relation`, `subject`, `object` and `qualifiers`."""
        return [record.to_json() for record in self.records.get(FACTS, ())]

    @cached_property
    def graph(self) -> "Graph":
        """The discourse model as RDF: what `--format turtle` writes."""
        from mlasie.discourse.graph import as_graph

        return as_graph(self.discourse, self.id)

    def summary(self, lang: str | None = None) -> str:
        """A few sentences generated from the records, in `lang` or else the story's language. Empty if it has none."""
        return self.summarise(self.records, self.resolved, Wording(self.text, self.sentences), self.lang, lang)

    def explain(self) -> Json:
        """Why each mention was or was not merged, and by which rules each slot was filled."""
        links, slots = LinkExplainer(self.text, self.chains), SlotExplainer(self.text, self.discourse, self.chains)
        return {
            "mentions": [links.mention(mention) for mention in self.chains.mentions],
            "templates": [slots.record(record) for records in self.records.values() for record in records],
        }

    def explain_pair(self, one: str | int, other: str | int) -> Json:
        """Why two mentions are linked or are not. Name each by an offset, or by its words: "she", "she#2"."""
        return LinkExplainer(self.text, self.chains).pair(one, other)

    def node_of(self, entity: Entity) -> Node:
        return entity.last.node.links["refers_to"][0]

    def to_json(self) -> Json:
        """The record that `mlasie extract --format jsonl` writes."""
        found = {
            "names": self.names,
            "entities": self.entities,
            "elements": self.elements,
            "templates": self.templates,
            "facts": self.facts,
        }
        return {"id": self.id, "lang": self.lang, "text": self.text, **found, "meta": dict(self.meta)}

    def _repr_html_(self) -> str:
        """In a notebook, a document draws itself as the workbench does."""
        from mlasie.views.page import framed
        from mlasie.views.view import view_of

        return framed(view_of(self))

    def __repr__(self) -> str:
        records = sum(map(len, self.records.values()))
        return f"<Document {self.id} ({self.lang}): {len(self.sentences)} sentences, {records} records>"


def name_records(sentences: list[Sentence]) -> list[Json]:
    names = (name for sentence in sentences for name in sentence.names if name.type not in NOT_NAMES)
    return [{"start": name.start, "end": name.end, "type": name.type} for name in names]


def mention_record(mention: Mention) -> Json:
    head = mention.head
    record = {"start": mention.start, "end": mention.end, "head": [head.start, head.end], "kind": mention.kind}
    in_role = mention.role and mention.describes and mention.describes.entity is mention.entity
    return record | {"role": mention.role} if in_role else record
