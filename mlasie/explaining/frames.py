"""Why a concept does not occur in a sentence, or a role of its frame is empty."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from mlasie.discourse.model import Discourse, Node
from mlasie.discourse.ontology import Slot

SHOWN = 12  # words


def label(value: Any) -> str:
    if not isinstance(value, Node):
        return json.dumps(value, ensure_ascii=False)
    words = value.attributes.get("name") or (value.index and value.index.head.form)
    return f"'{words}'" if words else f"the {value.concept.name} {value.id}"


def with_concept(node: Node) -> str:
    return f"{label(node)} (:{node.concept.name})"


def sentence_of(node: Node) -> int | None:
    """Counted from 1. What a rule has made stands where the first thing that it links to does."""
    linked = () if "mention" in node.links else (other for others in node.links.values() for other in others)
    sentences = (near.first("sentence") for near in (node, *linked))
    return next((int(sentence.attributes["position"]) + 1 for sentence in sentences if sentence), None)


def dependents(node: Node) -> str:
    own = node.index.links if node.index else ()
    relations = {
        f":{relation} {label(other)}": None
        for relation, others in node.links.items()
        for other in others
        if any(other.index is index for _, index in own) and relation not in {s.role for s in node.concept.frames}
    }
    return f"the parse gives it {', '.join(relations) or 'no dependents'}"


def empty_role(node: Node, slot: Slot) -> str:
    found = [(source, filler) for source in slot.sources for filler in node.links.get(source, ())]
    if found:
        source, filler = found[0]
        return f":{slot.role} must be a :{slot.type}, but the :{source} is {with_concept(filler)}"
    return f":{slot.role} comes from {' or '.join(f':{s}' for s in slot.sources)}, but {dependents(node)}"


def no_instance(discourse: Discourse, concept: str, sentence: int | None) -> Iterator[str]:
    is_event = discourse.ontology[concept].is_a("event")
    scope = discourse.by_sentence[sentence - 1 : sentence] if sentence else discourse.by_sentence
    kinds = ("event", "nominal") if is_event else ("name", "nominal")
    nodes = [node for kind in kinds for own in scope for node in own if node.index and node.index.kind == kind]
    words = [f"{node.attributes.get('name') or node.attributes['lemma']} (:{node.concept.name})" for node in nodes]
    yield f"no word of {f'sentence {sentence}' if sentence else 'the text'} maps to :{concept}"
    if words:
        yield f"its words are {', '.join(list(dict.fromkeys(words))[:SHOWN])}"


def frame_lines(discourse: Discourse, concept: str, sentence: int | None) -> Iterator[str]:
    nodes: Sequence[Node] = [n for n in discourse.instances(concept) if n.index and sentence in (None, sentence_of(n))]
    if not nodes:
        yield from no_instance(discourse, concept, sentence)
    for node in nodes:
        yield f"sentence {sentence_of(node)}, {with_concept(node)}" + ", which has no frame" * (not node.concept.frames)
        for slot in node.concept.frames:
            fillers = node.links.get(slot.role)
            yield f"  :{slot.role} is {', '.join(map(label, fillers))}" if fillers else f"  {empty_role(node, slot)}"
