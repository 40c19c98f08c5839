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


def bearer(noun: Node, slot: Slot) -> Node:
    """The person named after a noun that the lexicon does not know for a person: "le métallurgiste Paul Kerdrain"."""
    if slot.type != "person" or noun.concept.is_a("agent") or not noun.index or noun.index.kind in ("name", "event"):
        return noun
    return next((name for name in noun.links.get("description", ()) if name.concept.name == "person"), noun)


def fill_frames(discourse: Discourse, nodes: Sequence[Node]) -> None:
    """Fill the frames of one sentence's nodes."""
    unfilled = []
    for node in nodes:
        for slot in node.concept.frames:
            filled = False
            for source in slot.sources:
                for filler in (bearer(noun, slot) for noun in node.links.get(source, ())):
                    if fits(filler, slot) and may_be(discourse, filler, slot):
                        discourse.infer("frame", node, slot.role, filler, ())
                        filled = True
                if filled:
                    break
            if slot.glue and not filled:
                unfilled.append((node, slot))
        if node.concept.frames:
            expect(node)
    for node, slot in unfilled:
        if not node.links.get(slot.role):
            for filler in loose_filler(node, slot, nodes):
                discourse.infer("glue", node, slot.role, filler, ())


def may_be(discourse: Discourse, node: Node, slot: Slot) -> bool:
    """A pronoun can take a role that is open to all, or one for agents that its animacy allows."""
    if node.concept.name != "thing" or slot.type == "thing":
        return True
    wanted, animate = discourse.ontology[slot.type], node.attributes.get("animate")
    return wanted.is_a("agent") and (not animate or wanted.attributes.get("animate", animate) == animate)


def expect(event: Node) -> None:
    """Note what a role asks of a pronoun. One role alone may be another sense of the verb, so asks for any agent."""
    filled = [slot for slot in event.concept.frames if slot.type != "thing" and slot.role in event.links]
    for slot in filled:
        for node in event.links[slot.role]:
            if node.concept.name == "thing":
                alone = all(event.links[other.role] == [node] for other in filled)
                node.attributes.setdefault("expected", "agent" if alone else slot.type)


def has_own_verb(node: Node, event: Node) -> bool:
    """Whether a later verb stands between them in the parse: "succeeds Orlick, who stays as adviser"."""
    above = node.parent
    # "Is" takes no such phrase, so one that hangs from "who is 56" has strayed there.
    while above and above.index and (above.index.kind != "event" or above.concept.name == "be"):
        above = above.parent
    return above is not None and position(above) > position(event)


def describes_someone(node: Node) -> bool:
    """In "à la demande du ministre" the minister is a person who belongs to that noun, and no post."""
    above = node.parent
    owned = above and above.index and above.index.kind == "nominal" and not above.concept.is_a("time_expression")
    return bool(owned and "det" in node.attributes and node.concept.is_a("person"))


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
            if "of" in marked and describes_someone(node):
                continue
            if loose or (set(marked) & set(slot.sources)) - {"of"}:
                return [node, *node.links.get("coord", ())]
    if any(source in BEFORE for source in slot.sources) and not event.links.get("lsubj"):
        for node in reversed(nodes[:at]):
            if node.index and slot.type in node.concept.ancestors and node not in taken:
                if node.index.relation in LOOSE and "case" not in node.attributes:
                    return [node]
    return []
