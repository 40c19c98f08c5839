"""The discourse model of one text: instances of the ontology's concepts, and the links between them."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from mlasie.discourse.ontology import Concept, Ontology, Value
from mlasie.parsing.qlf import Index, Sentence

BOUND = 16  # how many nodes a :bounded relation leads back to, so that rules which pair them stay linear


class Node:
    """An instance: a QLF index, a part of the text, an entity, or what a rule has added."""

    __slots__ = ("attributes", "backlinks", "concept", "id", "index", "links", "parent")

    def __init__(self, id: str, concept: Concept, attributes: dict[str, Value], index: Index | None = None) -> None:
        self.id = id
        self.concept = concept
        self.attributes = attributes  # its own; the concept's are inherited
        self.index = index
        self.parent: Node | None = None  # in the parse
        self.links: dict[str, list[Node]] = {}
        self.backlinks: dict[str, list[Node]] = {}

    def get(self, attribute: str) -> Value | None:
        value = self.attributes.get(attribute)
        return self.concept.attributes.get(attribute) if value is None else value

    def first(self, relation: str) -> "Node | None":
        nodes = self.links.get(relation)
        return nodes[0] if nodes else None

    def link(self, relation: str, other: "Node") -> bool:
        """False if the link was there already."""
        sources = other.backlinks.setdefault(relation, [])
        targets = self.links.setdefault(relation, [])
        if other in targets if len(targets) < len(sources) else self in sources:
            return False
        targets.append(other)
        sources.append(self)
        return True

    def __repr__(self) -> str:
        return f"{self.concept.name}({self.id}{f' {self.index.head.form}' if self.index else ''})"


class Inference(NamedTuple):
    """What a rule or a frame added, and from which nodes: the trail that explains a result."""

    rule: str
    node: Node
    relation: str
    value: Node | Value
    grounds: Sequence[Node]


class Discourse:
    def __init__(self, ontology: Ontology, sentences: Sequence[Sentence]) -> None:
        self.ontology = ontology
        self.sentences = sentences
        self.nodes: list[Node] = []
        self.by_concept: dict[Concept, list[Node]] = {}
        self.by_sentence: list[list[Node]] = []  # the nodes of each sentence's indices, in order
        self.inferences: list[Inference] = []
        self.concepts_under: defaultdict[str, list[Concept]] = defaultdict(list)  # those that the text has
        self.listed: dict[str, list[Node]] = {}  # what `instances` has found since a node last came or moved
        self.text = self.add("text", ontology["text"], {})

    def add(self, id: str, concept: Concept, attributes: dict[str, Value], index: Index | None = None) -> Node:
        node = Node(id, concept, attributes, index)
        self.nodes.append(node)
        self.file(node)
        return node

    def classify(self, node: Node, concept: Concept) -> None:
        self.by_concept[node.concept].remove(node)
        node.concept = concept
        self.file(node)

    def file(self, node: Node) -> None:
        concept = node.concept
        if concept in self.by_concept:
            self.by_concept[concept].append(node)
        else:
            self.by_concept[concept] = [node]
            for ancestor in concept.ancestors:
                self.concepts_under[ancestor].append(concept)
        self.listed.clear()

    def instances(self, name: str) -> Sequence[Node]:
        """The nodes of a concept and of those under it, in the order of the text."""
        if name not in self.listed:
            concepts = self.concepts_under.get(name, ())
            nodes = self.listed[name] = [node for concept in concepts for node in self.by_concept[concept]]
            if len(concepts) > 1:
                nodes.sort(key=position)
        return self.listed[name]

    def infer(self, rule: str, node: Node, relation: str, value: Node | Value, grounds: Sequence[Node]) -> None:
        """Text has one value, and so has a functional link: the first that is given stands."""
        if not isinstance(value, Node):
            if relation in node.attributes:
                return
            node.attributes[relation] = value
            if relation == "position":
                self.listed.clear()
        elif (relation in self.ontology.functional and node.links.get(relation)) or not node.link(relation, value):
            return
        elif relation in self.ontology.bounded:
            del value.backlinks[relation][BOUND:]
        self.inferences.append(Inference(rule, node, relation, value, grounds))


def position(node: Node) -> int:
    return int(node.attributes.get("position", 1 << 60))
