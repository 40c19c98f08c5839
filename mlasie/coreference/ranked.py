"""The default resolver: the staged merge and the focus registers, with a learned similarity to whole entities."""

import math
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

import numpy as np

from mlasie.coreference.constraints import SEXES, objection
from mlasie.coreference.entities import Candidate, Chains, Entity, Link
from mlasie.coreference.features import broad_kind
from mlasie.coreference.focus import interpretations
from mlasie.coreference.mentions import Mention
from mlasie.coreference.merge import StagedMerge
from mlasie.coreference.plurals import link_split_antecedents
from mlasie.coreference.quotations import link_participants
from mlasie.coreference.ranker import Floats, Problem, Ranker, entity_scores
from mlasie.coreference.registers import Registers, clauses
from mlasie.coreference.similarity import doubt, is_generic, is_new, outshone
from mlasie.parsing.qlf import Sentence

UNLIKELY = -4.0  # log-odds below which a pair, or a mention's best pair, is not worth a look
# A mention whose antecedent the parser missed is learned as new, which makes the ranker too shy.
EAGERNESS, PRONOUN_EAGERNESS = 0.5, 1.5
KEPT = 4  # entities that are weighed for one mention


class Option(NamedTuple):
    entity: Entity
    mention: Mention  # its best-scoring one
    odds: list[float]  # of each of its mentions that was scored, best first


class RankedResolver(StagedMerge):
    def __init__(self, chains: Chains, sentences: Sequence[Sentence], ranker: Ranker | None) -> None:
        super().__init__(chains)
        self.sentences, self.ranker = sentences, ranker
        self.registers = Registers()
        self.by_sentence = [list(group) for _, group in groupby(chains.mentions, key=lambda m: m.sentence)]

    def settle_by_rule(self) -> Problem | None:
        """Stages 1 and 2, names and syntax. They are sure enough to go first, and tell the ranker who matters."""
        for new in self.by_sentence:
            self.names(new)
            self.within_sentence(new)
        shown = [mention for mention in self.chains.mentions if not mention.hidden]
        is_open = [not self.is_settled(mention) for mention in shown]
        return Problem(shown, is_open, self.sentences) if shown else None

    def trusts(self, mention: Mention, described: Mention) -> bool:
        """A title, or a noun of the name's own kind. The parser is often wrong about the rest, so they are ranked."""
        if mention.hidden or described.hidden:
            return True
        if mention.role == "predicate" and mention.concept.is_a("measure"):  # a function and its value
            return True
        kinds = {broad_kind(m.concept) for m in (mention, described)}
        same = (
            len(kinds) == 1
            and kinds < {"person", "organization"}
            and "plural" not in (mention.number, described.number)
        )
        return same and (mention.kind != described.kind or bool(mention.name) or "coord" in mention.node.backlinks)

    def is_settled(self, mention: Mention) -> bool:
        link = self.chains.links.get(mention)
        plain = mention.kind == "nominal" and mention.definiteness == "definite" and not mention.modifiers()
        if is_new(mention) or (plain and is_generic(mention)):
            return True
        if mention.function == "predicate" and mention.kind == "nominal" and not mention.describes:
            return mention.definiteness != "definite"  # "might be governor" refers to nobody
        return bool(link and (link.stage != "sentence" or mention.kind == "pronoun")) or bool(
            mention.person and mention.speaker
        )

    def run(self) -> None:
        assert self.ranker
        if problem := self.settle_by_rule():
            self.link(problem, self.ranker.odds(problem))

    def link(self, problem: Problem, odds: Floats) -> None:
        """Stages 3 and 4, pronouns and other noun phrases, clause by clause."""
        hopeful = (odds.max(1) > UNLIKELY).nonzero()[0]
        best = hopeful[:, None], np.argsort(-odds[hopeful], 1, kind="stable")[:, :12]
        places, scores = problem.candidates[best].tolist(), odds[best].tolist()
        mentions = problem.mentions
        scored = {mentions[n]: (row, values) for n, row, values in zip(hopeful.tolist(), places, scores, strict=True)}
        for sentence in self.by_sentence:
            for clause in clauses(sentence):
                for mention in clause:
                    if mention in scored:
                        self.resolve(mention, options(mention, mentions, *scored[mention]), sentence)
                self.registers.update(clause)
        link_participants(self.chains, outside_quotations=False)
        link_split_antecedents(self.chains)

    def resolve(self, mention: Mention, found: list[Option], sentence: Sequence[Mention]) -> None:
        allowed: list[Option] = []
        refused: list[Candidate] = []
        for option in found:
            if option.mention.describes is mention and needs_antecedent(mention):
                refused.append(Candidate(option.mention, 0.0, "it is what is said of the pronoun"))
            elif reason := objection(mention, option.entity):
                refused.append(Candidate(option.mention, 0.0, reason))
            elif mention.kind == "pronoun" and (rival := outshone(mention, option.entity, self.before(mention))):
                refused.append(Candidate(option.mention, 0.0, "another is known to agree"))
                if all(rival.entity is not other.entity for other in allowed):
                    allowed.append(Option(rival.entity, rival, option.odds))
            elif len(allowed) < KEPT and all(option.entity is not other.entity for other in allowed):
                allowed.append(option)
        if mention.kind == "pronoun" and not mention.person:
            # A pronoun looks past its own sentence only when nobody introduced so far will do.
            allowed = [o for o in allowed if any(m.sentence <= mention.sentence for m in o.entity.mentions)] or allowed
        registers = self.registers.snapshot()
        weighed: list[Candidate] = []
        if allowed:
            proposed = self.proposal(mention, sentence)
            odds = [
                math.exp(min(s, 30))
                for s in self.weigh(mention, allowed, [self.describe(mention, o, proposed) for o in allowed])
            ]
            total = 1 + sum(odds)
            weighed = sorted(
                (Candidate(o.mention, x / total) for o, x in zip(allowed, odds, strict=True)), key=lambda c: -c.score
            )
            if max(odds) > 1:
                stage = "pronouns" if mention.kind == "pronoun" else "others"
                best = weighed[0]
                self.chains.merge(
                    mention,
                    Link(best.mention, stage, "most similar entity", best.score, weighed[1:] + refused, registers),
                )
                return
        self.chains.passed_over[mention] = (weighed + refused, registers)

    def weigh(self, mention: Mention, allowed: list[Option], features: list[list[float]]) -> list[float]:
        assert self.ranker
        scores = entity_scores(self.ranker.weights, np.array(features, np.float32))
        needy = needs_antecedent(mention)
        return (scores + (PRONOUN_EAGERNESS if needy else 0 if mention.kind == "pronoun" else EAGERNESS)).tolist()

    def proposal(self, mention: Mention, sentence: Sequence[Mention]) -> Entity | None:
        """What the interpretation rules would choose."""
        if mention.kind != "pronoun" or mention.person:
            return None
        proposals = (m.entity for _, m in interpretations(mention, sentence, self.registers) if not m.person)
        return next((e for e in proposals if e is not mention.entity and not doubt(mention, e)), None)

    def describe(self, mention: Mention, option: Option, proposed: Entity | None) -> list[float]:
        entity, odds, registers = option.entity, option.odds, self.registers
        pronoun = mention.kind == "pronoun"
        sex = mention.entity.sex or (SEXES.get(mention.gender or "") if pronoun else mention.likely_sex)
        known = entity.sex or entity.likely_sex
        return [
            odds[0] + math.log(sum([math.exp(x - odds[0]) for x in odds])),
            odds[0] / 3,
            math.log(len(odds)),
            math.log(len(entity.mentions)) / 2,
            math.log1p(max(mention.sentence - entity.last.sentence, 0)),
            pronoun,
            bool(mention.person),
            mention.kind == "name",
            len(mention.entity.mentions) > 1,
            entity is proposed,
            bool(registers.current and registers.current.entity is entity),
            bool(registers.actor and registers.actor.entity is entity),
            bool(sex and sex == known),
            bool(sex and known and sex != known),
            mention.key in entity.keys,
            entity.fullest is not None,
            entity.noun is None,
            bool(mention.number and entity.number and mention.number != entity.number),
            mention.animate == "yes" and entity.animate != "yes",
            bool(mention.speaker and mention.speaker.entity is entity),
            any(m.person for m in entity.mentions[-3:]) != bool(mention.person),
        ]


def needs_antecedent(mention: Mention) -> bool:
    """Unlike "it" and "this", which may stand for a clause, "she", "they" and "its" seldom lack a noun phrase."""
    kind = mention.pronoun_type
    return not mention.person and (kind == "possessive" or (kind == "personal" and mention.animate != "no"))


def options(mention: Mention, mentions: Sequence[Mention], places: list[int], odds: list[float]) -> list[Option]:
    found: dict[Entity, Option] = {}
    for place, score in zip(places, odds, strict=True):
        if score < UNLIKELY - 2:
            break
        other = mentions[place]
        if other.entity in found:
            found[other.entity].odds.append(score)
        elif other.entity is not mention.entity:
            found[other.entity] = Option(other.entity, other, [score])
    return list(found.values())
