"""Whether and when each event happens, from negation, modals, conditions and the verbs above it."""

from collections.abc import Collection

from mlasie.discourse.model import Node

ASSERTED, POSSIBLE, DENIED = "asserted", "possible", "denied"
COMPLEMENTS = ("comp", "xcomp")
# These stay true whatever is said of the phrase that they hang from: "Renwald, who resigned, may return".
PRESUPPOSED = ("relcl", "apposed", "aside", "lsubj", "title", "adj", "adv", "qual", "poss", "mod", "called")
BACKGROUND = ("after", "before", "since", "despite", "during", "at", "in", "with", "by")


def add_status(node: Node, conditions: Collection[str], question: bool) -> None:
    """Set `status` and `tense`, on this node and first on those above it."""
    attributes, parent, index = node.attributes, node.parent, node.index
    if "status" in attributes or index is None:
        return
    status, tense = POSSIBLE if question and parent is None and index.kind == "event" else ASSERTED, None
    if parent:
        add_status(parent, conditions, question)
        status, tense = from_above(node, parent, index.relation)
    if index.kind == "event":
        modal = attributes.get("modal")
        if "time" in attributes:
            finished = attributes.get("aspect") == "perfect" and attributes["time"] != "future"
            tense = "past" if finished else str(attributes["time"])
        if modal == "conditional" and is_reported(node):
            tense = "future"  # said that she would resign
        elif modal or attributes.get("mark") in conditions or is_doubted(node, conditions):
            status = POSSIBLE if status == ASSERTED else status
        if tense:
            attributes["tense"] = tense
    elif status == ASSERTED and any(word.concept.is_a("doubtful") for word in node.links.get("adj", ())):
        status = POSSIBLE  # a possible resignation
    attributes["status"] = DENIED if "neg" in attributes else status


def from_above(node: Node, parent: Node, relation: str) -> tuple[str, str | None]:
    if relation == "coord":  # a conjunct stands where the first one does
        own_clause = (
            node.index is not None and node.index.subject is not None and node.index.subject.parent is node.index
        )
        above = parent.parent
        if above and parent.index and (own_clause or "neg" in parent.attributes):
            return from_above(node, above, parent.index.relation)
        return ASSERTED if own_clause else str(parent.attributes["status"]), None
    to_come = (
        relation == "relcl" and "mark" in node.attributes and "time" not in node.attributes
    )  # a candidate to succeed
    if (relation in PRESUPPOSED and not to_come) or node.attributes.get("case") in BACKGROUND:
        return ASSERTED, None
    if relation == "adjunct" and "time" in node.attributes:
        return ASSERTED, None
    status = str(parent.attributes["status"])
    given = parent.concept.attributes.get("complement_status")
    if given and relation != "adjunct":
        status = str(given) if status == ASSERTED else POSSIBLE
    elif (
        status != ASSERTED
        and relation not in (*COMPLEMENTS, "adjunct")
        and parent.index
        and parent.index.kind == "event"
    ):
        status = ASSERTED  # did not comment on her resignation
    tense = parent.concept.attributes.get("complement_tense") or parent.attributes.get("tense")
    return status, str(tense) if tense and relation in ("xcomp", "adjunct") else None


def is_reported(node: Node) -> bool:
    above = node.parent
    while above and not (above.concept.is_a("say") or above.concept.is_a("decide")):
        above = above.parent
    return above is not None or any(aside.concept.is_a("say") for aside in node.links.get("aside", ()))


def is_doubted(node: Node, conditions: Collection[str]) -> bool:
    links = node.links
    if "adv" in links and any(adverb.concept.is_a("doubtful") for adverb in links["adv"]):
        return True
    return "adjunct" in links and any(is_condition(clause, conditions) for clause in links["adjunct"])


def is_condition(clause: Node, conditions: Collection[str]) -> bool:
    """One word may be both "if" and "as": "als zij wint", "als voorzitter"."""
    is_role = clause.attributes.get("case") == "as" and clause.index is not None and clause.index.kind != "event"
    return clause.attributes.get("mark") in conditions and not is_role
