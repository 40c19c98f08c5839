"""Split antecedents: in "Ada met Tom. They signed", "they" is two entities that no one phrase names."""

from mlasie.coreference.entities import Chains, Link
from mlasie.coreference.mentions import Mention

LOOK_BACK = 12  # mentions


def partners(pronoun: Mention, chains: Chains) -> list[Mention]:
    """Two agents of one kind that a clause has just brought together."""
    near = [
        m for m in chains.mentions[max(0, pronoun.order - LOOK_BACK) : pronoun.order] if not m.hidden and not m.role
    ]
    near = [m for m in near if pronoun.sentence - m.sentence <= 1 and m.entity.number != "plural" and not m.person]
    for subject in reversed([m for m in near if m.function == "subject"]):
        for kind in ("person", "organization"):
            others = (m for m in near if m.clause is subject.clause and m.entity is not subject.entity)
            other = next((m for m in others if m.function in ("object", "oblique") and m.entity.is_a(kind)), None)
            if other and subject.entity.is_a(kind):
                return [subject, other]
    return []


def link_split_antecedents(chains: Chains) -> None:
    for mention in chains.mentions:
        entity = mention.entity
        if mention.number == "plural" and mention.pronoun_type in ("personal", "possessive") and not mention.person:
            if entity.noun is None and not entity.members and (found := partners(mention, chains)):
                entity.members = found
                chains.links.setdefault(
                    mention, Link(found[0], "pronouns", "split antecedents: it and its partner", 1.0)
                )
