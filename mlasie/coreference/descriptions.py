"""What the syntax says of neighbouring mentions: that one describes another, or that they form a set."""

from mlasie.coreference.mentions import Mention
from mlasie.discourse.model import Discourse, Node


def mark_descriptions(found: dict[Node, Mention]) -> None:
    """Appositions, titles and predicate nominals, where the two sides can be one thing."""
    for node, mention in found.items():
        for later in (found[n] for n in node.links.get("coord", ()) if n in found):
            if is_second_title(later, mention):
                later.describes, later.role = mention, mention.role or "appositive"
                later.hidden = mention.index.relation == "title"
        for other_node in node.links.get("description", ()):
            other = found.get(other_node)
            if other is None or other.describes or other is mention.describes or not can_describe(other, mention):
                continue
            relation = next(
                (r for r in ("title", "called", "qual", "apposed") if other_node in node.links.get(r, ())), "pred"
            )
            other.describes = mention
            if relation == "title":
                other.hidden = True
            elif relation in ("called", "qual"):  # "le président Renwald" is one mention, and a name
                mention.hidden = True
                other.start, other.end = mention.start, max(mention.end, other.end)
                other.function, other.role = mention.function, mention.role
            else:
                other.role = "predicate" if other.function == "predicate" else "appositive"


def is_second_title(later: Mention, first: Mention) -> bool:
    """In "its chairman and treasurer" one determiner serves both, and one person is meant."""
    posts = all(m.concept.is_a("professional") and m.number != "plural" for m in (first, later))
    named = any(
        d.kind == "name" for r, d in later.index.links if r in ("title", "called", "qual") and d.predicate == "person"
    )
    apart = "description" in first.node.links and "description" in later.node.links
    return (
        posts
        and not later.definiteness
        and not named
        and not apart
        and not later.describes
        and first.function != "oblique"
    )


def can_describe(one: Mention, other: Mention) -> bool:
    if one.node in other.node.links.get("alias", ()):
        return True
    if one.concept.excludes(other.concept) or one.concept.name == "quantity":
        return other.concept.is_a("measure") or (one.concept.is_a("measure") and other.concept.is_a("abstraction"))
    if one.kind == other.kind == "name":  # "Leeds, England" are two places; "Halvex Radio (HR)" is one company
        short, long = sorted((one.name, other.name), key=len)
        return one.concept.is_a("organization") and len(short) == 1 and short[0][0] == long[0][0] and len(long) > 1
    if "person" in (one.concept.name, other.concept.name):
        return not {one.animate, other.animate} >= {"yes", "no"}
    return not (one.number and other.number and one.number != other.number and "name" not in (one.kind, other.kind))


def conjoined(discourse: Discourse, first: Mention, found: dict[Node, Mention]) -> Mention | None:
    """The set that "Ada and Tom" refers to. "President and founder" are two descriptions of one person."""
    members = (first, *(found[node] for node in first.node.links["coord"] if node in found))
    if len(members) < 2 or first.describes or first.hidden or members[1].describes is first:
        return None
    node = discourse.add(f"{first.node.id}s", discourse.ontology["set"], {"position": first.head.start})
    node.links["sentence"] = first.node.links["sentence"]
    for member in members:
        node.link("member", member.node)
    animate = {member.animate for member in members}
    key = " ".join(member.key for member in members)
    last = members[-1]
    while inner := [found[n] for n in last.node.links.get("coord", ()) if n in found and found[n].end > last.end]:
        last = inner[-1]  # "Ada, and Tom or Jane" ends where the inner set does
    return Mention(
        node, first.index, "nominal", first.start, last.end, first.sentence, first.paragraph, node.concept, key,
        first.function, first.clause, number="plural", animate=animate.pop() if len(animate) == 1 else None,
        members=members,
    )  # fmt: skip
