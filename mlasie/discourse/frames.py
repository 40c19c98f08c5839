"""Verb frames: they give an event's dependents their roles, type its pronouns, and glue a partial parse."""

from collections.abc import Sequence

from mlasie.discourse.model import Discourse, Node, position
from mlasie.discourse.ontology import Slot

BEFORE = ("lsubj",)  # relations whose filler, if loose, is looked for on the left
AFTER = ("lobj", "pred")
LOOSE = ("", "mod", "aside")


def fits(node: Node, slot: Slot) -> bool:
    """A pronoun fits whatever it does not rule out."""
    if slot.type in node.concept.ancestors:
        return True
    return bool(node.index and node.index.kind == "pronoun" and "expl" not in node.backlinks)


def fill_frames(discourse: Discourse, nodes: Sequence[Node]) -> None:
    """Fill the frames of one sentence's nodes."""
    unfilled = []
    for node in nodes:
        for slot in node.concept.frames:
            filled = False
            for source in slot.sources:
                for filler in node.links.get(source, ()):
                    if fits(filler, slot) and may_be(discourse, filler, slot, source):
                        discourse.infer("frame", node, slot.role, filler, ())
                        filled = True
                if filled:
                    break
            if slot.glue and not filled:
                unfilled.append((node, slot))
    for node, slot in unfilled:
        if not node.links.get(slot.role):
            for filler in loose_filler(node, slot, nodes):
                discourse.infer("glue", node, slot.role, filler, ())


def may_be(discourse: Discourse, node: Node, slot: Slot, source: str) -> bool:
    """Note what a role expects of a pronoun: whoever resigns is a person."""
    if node.concept.name != "thing":
        return True
    wanted = discourse.ontology[slot.type]
    animate = node.attributes.get("animate")
    if animate and wanted.attributes.get("animate", animate) != animate:
        return False
    if slot.type != "thing":
        if not wanted.is_a("agent"):  # only what speaks or decides is sure enough to go by
            return False
        node.attributes.setdefault("expected", slot.type)
    return True


def has_own_verb(node: Node, event: Node) -> bool:
    """Whether a later verb stands between them in the parse: "succeeds Orlick, who stays as adviser"."""
    above = node.parent
    while above and above.index and above.index.kind != "event":
        above = above.parent
    return above is not None and position(above) > position(event)


def loose_filler(event: Node, slot: Slot, nodes: Sequence[Node]) -> list[Node]:
    """The nearest phrase of the right type that the parse left apart, or attached elsewhere by its preposition."""
    at = nodes.index(event)
    taken = {filler for own in event.concept.frames for filler in event.links.get(own.role, ())}
    for node in nodes[at + 1 :]:
        if node.index is None or any(other.glue for other in node.concept.frames):
            break  # what follows is that event's
        if slot.type in node.concept.ancestors and node not in taken and not has_own_verb(node, event):
            marked = str(node.attributes.get("case", "")).split()
            loose = not marked and node.index.relation in LOOSE and any(s in AFTER for s in slot.sources)
            if loose or (set(marked) & set(slot.sources)) - {"of"}:
                return [node, *node.links.get("coord", ())]
    if any(source in BEFORE for source in slot.sources) and not event.links.get("lsubj"):
        for node in reversed(nodes[:at]):
            if node.index and slot.type in node.concept.ancestors and node not in taken:
                if node.index.relation in LOOSE and "case" not in node.attributes:
                    return [node]
    return []
