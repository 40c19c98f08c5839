"""Relations that are too rare in the corpora to be learned, so that every resolver takes them by rule."""

from collections.abc import Iterable

from mlasie.coreference.entities import Link
from mlasie.coreference.mentions import Mention
from mlasie.coreference.similarity import doubt

NEAR = 3  # sentences
SEAT = "government"  # the concept that a seat of power stands for


def metonym(mention: Mention, earlier: Iterable[Mention]) -> Link | None:
    """ "The administration" after "the White House", which the gazetteer lists as a government."""
    links = mention.node.links
    if mention.definiteness != "definite" or mention.kind != "nominal":
        return None
    if links.keys() & {"of", "qual", "called"} or any(a.concept.is_a("nationality") for a in links.get("adj", ())):
        return None
    governments = (m for m in earlier if m.concept.name == SEAT and mention.sentence - m.sentence <= NEAR)
    seat = next(governments, None)
    return Link(seat, "others", "metonymy", 1.0) if seat and seat.name else None


def the_latter(pronoun: Mention, earlier: Iterable[Mention]) -> Link | None:
    """ "Celui-ci" and "the latter" take the last phrase that agrees, and not the one in focus."""
    if pronoun.pronoun_type != "demonstrative" or not (pronoun.gender or "det" in pronoun.index.attributes):
        return None
    near = (m for m in earlier if m.kind != "pronoun" and not m.hidden and pronoun.sentence - m.sentence <= 1)
    last = next(
        (m for m in near if m.end <= pronoun.start and m.function != "modifier" and not doubt(pronoun, m.entity)), None
    )
    return Link(last, "pronouns", "the last that agrees", 1.0) if last else None


def function_of_value(pronoun: Mention, earlier: Iterable[Mention]) -> Link | None:
    """In "It announced its profit. It was $2", the pronoun is the last thing that can have such a value."""
    if pronoun.pronoun_type != "personal" or not any(m.describes is pronoun for m in pronoun.entity.mentions):
        return None
    if not pronoun.entity.is_a("measure"):
        return None
    nouns = (m for m in earlier if m.kind == "nominal" and not m.index.name and pronoun.sentence - m.sentence <= 1)
    measures = (m for m in nouns if m.concept.is_a("abstraction") and not m.concept.is_a("time_expression"))
    function = next((m for m in measures if m.function != "modifier" and m.number == pronoun.number), None)
    return Link(function, "pronouns", "a function and its value", 1.0) if function else None
