"""How alike a mention and an entity are, and the doubts that a rule must heed for want of a learned score."""

from collections.abc import Iterable

from mlasie.coreference.constraints import SEXES, objection
from mlasie.coreference.entities import Entity
from mlasie.coreference.mentions import Mention


def similarity(mention: Mention, entity: Entity) -> float:
    """The attributes in common, and nearness in the ontology."""
    pairs = (
        (mention.sex, entity.sex or entity.likely_sex),
        (mention.number, entity.number),
        (mention.animate, entity.animate),
    )
    common: float = sum(own is not None and own == other for own, other in pairs) + 2 * (mention.key in entity.keys)
    distances = [d for concept in entity.concepts if (d := mention.concept.distance(concept)) is not None]
    if mention.kind == "pronoun":  # a noun's gender, or a person's sex; and agents are what subjects mostly are
        common += bool(mention.gender) and (
            SEXES.get(mention.gender or "") == entity.sex or getattr(entity.noun, "gender", "") == mention.gender
        )
        common += 0.5 * (mention.function == "subject" and entity.is_a("agent"))
        common += 0.5 * entity.is_a("set")  # rather than one of its members
    elif mention.kind == "nominal":
        common += 1.1 * (entity.fullest is not None)  # a name states no number, but is the likelier referent
    # Of two people with one surname, a bare surname is the one that the text is about.
    common += min(len(entity.mentions), 20) / 40 if mention.name else 0
    return common + (1 / (1 + min(distances)) if distances and mention.kind != "pronoun" else 0)


def doubt(mention: Mention, entity: Entity) -> str | None:
    """The hard constraints, and what a rule-only resolver must also refuse for want of a score."""
    if {mention.number, entity.number} == {"singular", "plural"}:
        bound = entity.noun is not None and entity.noun.definiteness == "universal"  # every student ... their
        if mention.kind != "pronoun" or mention.number == "singular" or not (bound or entity.is_a("group")):
            return f"{mention.number} and {entity.number}"
    if mention.kind == "pronoun":
        if (
            mention.expected
            and entity.concepts
            and not entity.is_a("agent")
            and not entity.fullest
            and not entity.is_a("set")
        ):
            return f"the verb asks for the type {mention.expected}"
        own = mention.sex or (SEXES.get(mention.gender or "") if entity.is_a("person") and entity.fullest else None)
        if own and not entity.sex and entity.likely_sex not in (None, own):
            return f"the name is usually {entity.likely_sex}"
        if mention.animate == "yes" and entity.animate != "yes" and not entity.fullest:
            return "not known to be animate"
        if mention.number == "plural" and entity.number is None and not entity.is_a("group"):
            return "not known to be plural"
        if (
            not (entity.noun or entity.animate or entity.number == "plural")
            or entity.is_a("time_expression")
            or entity.is_a("measure")
        ):
            return "not what a pronoun stands for"
    return objection(mention, entity)


def outshone(pronoun: Mention, entity: Entity, rivals: Iterable[Mention]) -> Mention | None:
    """Someone just mentioned and known to be a woman, for whom "she" or "elle" should pass over a bare name."""
    wanted = pronoun.sex or SEXES.get(pronoun.gender or "")
    if not wanted or not entity.fullest or entity.sex or entity.likely_sex or (entity.noun and entity.noun.gender):
        return None
    if entity.is_a("person") and (len(entity.fullest.name) > 1 or len(entity.concepts) > 1):
        return None
    near = (m for m in rivals if pronoun.sentence - m.sentence <= 1 and m.order < pronoun.order)
    agreeing = (m for m in near if (m.entity.sex or m.entity.likely_sex) == wanted and not m.hidden)
    return next((m for m in agreeing if not objection(pronoun, m.entity)), None)


def is_generic(mention: Mention) -> bool:
    """A field of work takes an article in French, and refers to nothing: "directrice de la recherche"."""
    parent = mention.node.parent
    concrete = any(map(mention.concept.is_a, ("agent", "location", "physical_object")))
    return bool(parent and parent.concept.is_a("professional") and mention.function == "oblique" and not concrete)
