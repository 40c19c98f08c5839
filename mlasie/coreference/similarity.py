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
    """A person just mentioned who suits "she" or "elle" better than this name does.

    The name of a thing loses to anyone known to be a woman, and a man's given name to anyone who may be one.
    """
    wanted = pronoun.sex or SEXES.get(pronoun.gender or "")
    if not wanted or not entity.fullest or entity.sex or entity.likely_sex == wanted:
        return None
    if entity.noun and entity.noun.gender:
        return None
    full_name = len(entity.fullest.name) > 1
    if entity.is_a("person") and not (entity.likely_sex and full_name) and not is_doubtful(entity):
        return None
    suitable = (wanted, None) if entity.likely_sex else (wanted,)
    near = (m for m in rivals if pronoun.sentence - m.sentence <= 1 and not m.hidden and m.entity.is_a("person"))
    agreeing = (m for m in near if (m.entity.sex or m.entity.likely_sex) in suitable and m.function != "predicate")
    return next((m for m in agreeing if not objection(pronoun, m.entity)), None)


def is_doubtful(person: Entity) -> bool:
    """One word, said once and in a subordinate clause, may as well be a company's name that the model does not know."""
    only, clause = person.mentions[0], person.mentions[0].clause
    embedded = bool(
        clause and clause.index and clause.index.relation not in ("", "coord") and only.function == "subject"
    )
    return len(person.mentions) == len(only.name) == 1 and embedded


def is_new(mention: Mention) -> bool:
    """ "Another man" says itself that he is not the one before."""
    if mention.kind != "nominal" or mention.describes or mention.number == "plural":
        return False
    adjectives = mention.node.links.get("adj", ())
    return mention.definiteness == "other" or (
        mention.definiteness == "indefinite" and any(word.concept.is_a("other") for word in adjectives)
    )


def is_generic(mention: Mention) -> bool:
    """A field of work takes an article in French, and refers to nothing: "directrice de la recherche"."""
    parent = mention.node.parent
    concrete = any(map(mention.concept.is_a, ("agent", "location", "physical_object")))
    return bool(parent and parent.concept.is_a("professional") and mention.function == "oblique" and not concrete)
