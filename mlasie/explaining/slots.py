"""The chain of rules from a sentence to each slot of a record."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from mlasie.coreference.entities import Chains
from mlasie.discourse.model import Discourse, Inference, Node
from mlasie.lexical.normalise import one_line
from mlasie.results.templates import Record

Json = dict[str, Any]
FRAMES = {"frame": "a role of the verb's frame", "glue": "a loose phrase that fits the verb's frame"}


class SlotExplainer:
    def __init__(self, text: str, discourse: Discourse, chains: Chains) -> None:
        self.text, self.chains = text, chains
        self.mentions = {mention.node: mention for mention in chains.mentions}
        self.rules = {query["name"]: query for query in discourse.ontology.queries}
        self.order = {id(inference): n for n, inference in enumerate(discourse.inferences)}
        self.about: defaultdict[Node, list[Inference]] = defaultdict(list)
        for inference in discourse.inferences:
            self.about[inference.node].append(inference)

    def label(self, value: Any) -> str:
        if not isinstance(value, Node):
            return str(value).lower() if isinstance(value, bool) else str(value)
        index = value.index
        words = value.attributes.get("name") or (index.head.form if index else value.concept.name)
        return f"{words} ({value.id})"

    def record(self, record: Record) -> Json:
        template = record.template
        slots = {name: value for name, value in record.fields.items() if name in self.rules[template]["select"]}
        if self.rules[template].get("fact_table"):  # most relations take no qualifier
            slots = {name: value for name, value in slots.items() if value is not None}
        sentences = dict.fromkeys(s for node in record.evidence for s in node.links.get("sentence", ()))
        spans = [(int(s.attributes["start"]), int(s.attributes["end"])) for s in sentences]
        return {
            "template": template,
            "record": record.fields,
            "evidence": [{"text": one_line(self.text[a:b]), "start": a, "end": b} for a, b in spans],
            "slots": {name: list(self.steps(record, name)) for name, value in slots.items() if name != "confidence"},
        }

    def steps(self, record: Record, slot: str) -> Iterator[Json]:
        row = next((row for row in record.rows if row.get(slot) is not None), None)
        if row is None:
            yield {"rule": "default", "says": "no rule gave a value"}
            return
        # The inferences that gave this row the value, and then those that they rest on.
        nodes = [value for value in row.values() if isinstance(value, Node)]
        given = [i for node in nodes for i in self.about[node] if i.value == row[slot] and isinstance(i.value, Node)]
        names = self.rules[record.template]["slots"].get(slot, {}).get("given_by", slot).split()
        given = (
            [i for i in given if i.relation in names]
            or [i for n in nodes for i in self.about[n] if i.relation in names]
            or given
        )
        trail = {id(inference): inference for inference in given[:1]}
        for inference in (pending := given[:1]):
            # Other facts that are stated of the same mention explain nothing.
            grounds = (node for node in self.grounds(inference) if node in nodes or not node.concept.is_a("fact"))
            for earlier in (i for node in grounds for i in self.about[node]):
                wanted = earlier.value is inference.value or (
                    earlier.node is not inference.value and self.names(earlier.value, inference.value)
                )
                if wanted and id(earlier) not in trail and self.order[id(earlier)] < self.order[id(inference)]:
                    trail[id(earlier)] = earlier
                    pending.append(earlier)
        ordered = sorted(trail.values(), key=lambda i: self.order[id(i)])
        yield from {(step["rule"], step["says"]): step for i in ordered for step in self.step(i, row[slot])}.values()

    def grounds(self, inference: Inference) -> list[Node]:
        """The nodes that the rule bound, and those that its property paths went through to reach the value."""
        sources = (
            inference.value.backlinks.values() if isinstance(inference.value, Node) and inference.value.index else ()
        )
        return [
            *inference.grounds,
            *(node for nodes in sources for node in nodes if inference.grounds and node.index is None),
        ]

    def names(self, mention: Any, entity: Any) -> bool:
        return isinstance(mention, Node) and entity in mention.links.get("refers_to", ())

    def step(self, inference: Inference, value: Any) -> Iterator[Json]:
        rule = self.rules.get(inference.rule)
        says = f"{self.label(inference.node)} :{inference.relation} {self.label(inference.value)}"
        source = (
            {"file": rule["file"], "line": rule["line"], "comment": rule["comment"]}
            if rule
            else {"comment": FRAMES[inference.rule]}
        )
        yield {"rule": inference.rule, "says": says, **source}
        mention = self.mentions.get(inference.value) if self.names(inference.value, value) else None  # type: ignore[arg-type]
        if mention and (link := self.chains.links.get(mention)):
            says = f"{self.label(mention.node)} corefers with {self.label(link.antecedent.node)}"
            yield {"rule": "coreference", "says": says, "comment": f"{link.stage}: {link.rule}"}
