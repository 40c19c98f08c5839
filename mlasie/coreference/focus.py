"""The focus-based extension (section 3.2): interpretation rules propose a pronoun's antecedent from the registers."""

from collections.abc import Iterator, Sequence

from mlasie.coreference.entities import Candidate, Chains, Link
from mlasie.coreference.mentions import Mention
from mlasie.coreference.merge import StagedMerge
from mlasie.coreference.registers import Registers, clauses
from mlasie.coreference.similarity import doubt, outshone, similarity

# Which registers each class of pronoun looks in, in order.
ACTOR_FIRST = ("AF", "CF", "AFL", "AFS", "FS")
FOCUS_FIRST = ("CF", "AFL", "AF", "FS", "AFS")


def subjects_above(pronoun: Mention, sentence: Sequence[Mention]) -> Iterator[Mention]:
    """The subject of the pronoun's clause and of those around it. Looking outward, not backward, finds cataphora."""
    clause = pronoun.clause
    while clause:
        subject = clause.index.subject if clause.index else None
        for mention in sentence if subject else ():
            if mention.index is subject and mention is not pronoun:
                follows = mention.start > pronoun.start
                # "He said that Tom left" is not cataphora: the pronoun must stand in a fronted phrase.
                if not follows or pronoun.pronoun_type == "possessive" or clause is not pronoun.clause:
                    if not (follows and pronoun.quotation and not mention.quotation):
                        yield mention
        clause = clause.parent


def interpretations(
    pronoun: Mention, sentence: Sequence[Mention], registers: Registers
) -> Iterator[tuple[str, Mention]]:
    """Each proposal, best first, with the interpretation rule that makes it."""
    for subject in subjects_above(pronoun, sentence):
        yield "subject of an enclosing clause", subject
    earlier = [
        m for m in sentence if m.clause is pronoun.clause and m.order < pronoun.order and m.function != "modifier"
    ]
    if pronoun.pronoun_type == "possessive":
        for mention in reversed(earlier):
            if mention.entity.is_a("agent"):
                yield "earlier agent in the clause", mention
    acts = pronoun.animate == "yes" or pronoun.expected or pronoun.function in ("subject", "possessor")
    state = registers.snapshot()
    for register in ACTOR_FIRST if acts and pronoun.pronoun_type != "demonstrative" else FOCUS_FIRST:
        for mention in state[register]:
            yield f"{'agent' if acts else 'theme'} pronoun takes {register}", mention
    for mention in reversed(earlier):
        yield "earlier in the clause", mention


class FocusResolver(StagedMerge):
    def __init__(self, chains: Chains) -> None:
        super().__init__(chains)
        self.registers = Registers()

    def pronouns(self, new: Sequence[Mention]) -> None:
        for clause in clauses(new):
            for pronoun in filter(self.is_open_pronoun, clause):
                self.interpret(pronoun, new)
            self.registers.update(clause)

    def interpret(self, pronoun: Mention, sentence: Sequence[Mention]) -> None:
        refused: list[Candidate] = []
        for rule, mention in interpretations(pronoun, sentence, self.registers):
            if mention.entity is pronoun.entity or mention.person:
                continue
            # Whoever is quoted says "I", so a third person in the quotation is someone else.
            own_words = pronoun.speaker and pronoun.speaker.entity is mention.entity and mention.entity.animate == "yes"
            reason = "the speaker would say I" if own_words else doubt(pronoun, mention.entity)
            if reason is None and outshone(pronoun, mention.entity, self.before(pronoun)):
                reason = "another is known to agree"
            if reason is None:
                score = similarity(pronoun, mention.entity)
                self.chains.merge(
                    pronoun, Link(mention, "pronouns", rule, score, refused[:4], self.registers.snapshot())
                )
                return
            refused.append(Candidate(mention, 0.0, reason))
        self.choose(
            pronoun, (m for m in self.before(pronoun) if not m.person), "pronouns", "most similar, out of focus"
        )
