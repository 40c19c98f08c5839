"""What no resolver may link. Each check names its objection or abstains; the list is the policy."""

from collections.abc import Callable

from mlasie.coreference.aliases import alias_rule
from mlasie.coreference.entities import Entity
from mlasie.coreference.mentions import Mention
from mlasie.discourse.model import Node

Check = Callable[[Mention, Entity], str | None]
ARGUMENTS = ("subject", "object", "predicate")
SEXES = {"masculine": "male", "feminine": "female"}
NEAR = 12  # mentions; binding concerns one clause, so only an entity's latest mentions are looked at


def types(mention: Mention, entity: Entity) -> str | None:
    for own in mention.entity.concepts:
        for other in entity.concepts:
            if own.excludes(other):
                return f"the types {own.name} and {other.name} exclude each other"
    if mention.expected == "person" and not mention.animate and entity.animate == "no":
        return "the verb asks for a person"
    return None


def sex(mention: Mention, entity: Entity) -> str | None:
    own = mention.entity.sex
    return f"{own} and {entity.sex}" if own and entity.sex and own != entity.sex else None


def animacy(mention: Mention, entity: Entity) -> str | None:
    own = mention.entity.animate
    if own and entity.animate and own != entity.animate and "plural" not in (mention.number, entity.number):
        return "one is animate and the other is not"
    return None


def number(mention: Mention, entity: Entity) -> str | None:
    own = mention.entity.number
    if not own or not entity.number or own == entity.number:
        return None
    one = entity if own == "plural" else mention.entity
    collective = any(concept.attributes.get("collective") for concept in one.concepts)
    anyone = mention.kind == "pronoun" and own == "plural" and one.animate == "yes" and not one.fullest and not one.sex
    # Between nouns for things it is a hint and no more: "the trails" may be "the route".
    things = mention.kind != "pronoun" and "yes" not in (mention.entity.animate, entity.animate)
    return None if collective or anyone or things else f"{own} and {entity.number}"


def gender(mention: Mention, entity: Entity) -> str | None:
    """A pronoun agrees with the noun last used, or with a person's sex."""
    if mention.kind != "pronoun" or not mention.gender or not entity.noun:
        return None
    if entity.noun.gender in (mention.gender, mention.node.attributes.get("also_gender", mention.gender)):
        return None
    if entity.sex:
        return None if SEXES.get(mention.gender) == entity.sex else f"{mention.gender} and {entity.sex}"
    if entity.noun.gender and not entity.fullest and entity.number == "singular":
        return f"{mention.gender} and {entity.noun.gender}"
    return None


def names(mention: Mention, entity: Entity) -> str | None:
    own, other = mention.entity.fullest, entity.fullest
    if own and other and not alias_rule(own, other) and not (mention.name and has_alias(mention, entity)):
        return "their names differ"
    return None


def has_alias(mention: Mention, entity: Entity) -> bool:
    """An organization may have a second name by apposition. A person has one only where a rule found an `:alias`."""
    paired = (m for m in entity.mentions[:NEAR] if "alias" in m.node.backlinks or "alias" in m.node.links)
    if any(mention.describes is m or alias_rule(mention, m) for m in paired):
        return True
    named = (m for m in entity.mentions[:NEAR] if m.name and m.describes)
    return any(m.name == mention.name for m in named) and not entity.is_a("person")


def contrast(mention: Mention, entity: Entity) -> str | None:
    """The red car is not the blue car. Nor is "a fire on Friday" the same as "a fire on Monday"."""
    noun = entity.noun
    if mention.kind != "nominal" or noun is None or noun.key != mention.key or mention.describes:
        return None
    own, other = ({a.concept: a.attributes["lemma"] for a in m.node.links.get("adj", ())} for m in (mention, noun))
    for concept, word in own.items():
        if concept.attributes.get("contrastive") and other.get(concept, word) != word:
            return f"{word} and {other[concept]}"
    ours, theirs = (named_places(m) for m in (mention, noun))
    if ours and theirs and ours.isdisjoint(theirs):
        return "each is of another place"
    if mention.definiteness == "indefinite" and mention.number == "singular" and mention.function != "predicate":
        modifiers = mention.modifiers()
        if modifiers and noun.modifiers() and not (set(modifiers) & set(noun.modifiers())) and not noun.in_headline:
            return "it is introduced anew, and described otherwise"
    if mention.definiteness == noun.definiteness == "indefinite" and mention.number == "singular":
        days = [{d.attributes.get("name") for d in dates_of(m)} for m in (mention, noun)]
        if all(days) and days[0].isdisjoint(days[1]):
            return "each is introduced anew, with its own date"
    return None


def named_places(mention: Mention) -> set[str]:
    """ "The mayor of Leeds" is not "the mayor of York"."""
    places = (node for node in mention.node.links.get("of", ()) if node.concept.is_a("location"))
    return {word for node in places for word in str(node.attributes.get("name", "")).split()}


def dates_of(mention: Mention) -> list[Node]:
    return [n for n in mention.node.links["sentence"][0].backlinks["sentence"] if n.concept.name == "date"]


def binding(mention: Mention, entity: Entity) -> str | None:
    """In "she replaced her" and "the chairman of the company" the two phrases are two things."""
    if mention.pronoun_type == "reflexive" or mention.person or entity.last.sentence < mention.sentence:
        return None
    parent = mention.index.parent
    for other in entity.mentions[-NEAR:]:
        if other.sentence != mention.sentence or other.pronoun_type == "reflexive":
            continue
        if other is mention.describes or other.describes is mention:
            return None
        if other in mention.members or mention in other.members:
            return "a set is not one of its members"
        if other.index is parent or other.index.parent is mention.index:
            return "one is part of the other"
        if parent and parent.kind == "event" and mention.function in ARGUMENTS and other.function in ARGUMENTS:
            if other.index.parent is parent or other.index is parent.subject:
                return "they are arguments of one verb"
    return None


CHECKS: tuple[Check, ...] = (sex, animacy, number, types, gender, names, contrast, binding)


def objection(mention: Mention, entity: Entity) -> str | None:
    for check in CHECKS:
        if reason := check(mention, entity):
            return reason
    return None
