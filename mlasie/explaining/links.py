"""Why each mention was merged or was not, and why two mentions are apart."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from mlasie.coreference.constraints import objection
from mlasie.coreference.entities import Candidate, Chains, Entity
from mlasie.coreference.mentions import Mention
from mlasie.errors import UsageError
from mlasie.lexical.normalise import one_line

Json = dict[str, Any]


class LinkExplainer:
    def __init__(self, text: str, chains: Chains) -> None:
        self.text, self.chains = text, chains

    def span(self, mention: Mention) -> Json:
        words = one_line(self.text[mention.start : mention.end])
        return {"text": words, "start": mention.start, "end": mention.end, "entity": mention.entity.id}

    def candidates(self, candidates: Sequence[Candidate]) -> list[Json]:
        return [self.span(c.mention) | {"score": round(c.score, 3), "objection": c.objection} for c in candidates]

    def registers(self, registers: Mapping[str, Sequence[Mention]] | None) -> Json:
        return {name: [self.span(mention) for mention in held] for name, held in (registers or {}).items() if held}

    def mention(self, mention: Mention) -> Json:
        """`confidence` is a probability with the ranked resolver, and the paper's similarity with the others."""
        record = self.span(mention) | {"kind": mention.kind, "concept": mention.concept.name}
        if link := self.chains.links.get(mention):
            return record | {
                "antecedent": self.span(link.antecedent),
                "stage": link.stage,
                "rule": link.rule,
                "confidence": round(link.score, 3),
                "registers": self.registers(link.registers),
                "runners_up": self.candidates(link.runners_up),
            }
        weighed, registers = self.chains.passed_over.get(mention, ((), None))
        return record | {
            "antecedent": None,
            "stage": None,
            "rule": "no candidate was good enough" if weighed else "no likely candidate",
            "confidence": round(max(0.0, 1 - sum(candidate.score for candidate in weighed)), 3),
            "registers": self.registers(registers),
            "runners_up": self.candidates(weighed),
        }

    def find(self, named: str | int) -> Mention:
        """The mention at an offset, or at some words: "she", or "she#2" for their second occurrence."""
        if isinstance(named, int) or named.isdigit():
            start, end = int(named), int(named) + 1
        else:
            words, _, nth = named.rpartition("#") if re.search(r"#\d+$", named) else (named, "", "1")
            pattern = r"\s+".join(map(re.escape, words.split()))
            found = list(re.finditer(rf"(?<!\w){pattern}(?!\w)", self.text, re.IGNORECASE))
            if not 0 < int(nth) <= len(found):
                raise UsageError(f"the text has '{words}' {len(found)} times")
            start, end = found[int(nth) - 1].span()
        around = [m for m in self.chains.mentions if m.start < end and start < m.end]
        if not around:
            raise UsageError(f"'{named}' is no mention: it is not a noun phrase, or it is an empty pronoun")
        return min(
            around, key=lambda m: (not start <= m.head.start < end, m.hidden, abs(m.end - m.start - end + start))
        )

    def pair(self, one: str | int, other: str | int) -> Json:
        earlier, later = sorted((self.find(one), self.find(other)), key=lambda mention: mention.order)
        linked = earlier.entity is later.entity
        reason = self.path(earlier, later) if linked else self.obstacle(earlier, later)
        return {"mentions": [self.span(earlier), self.span(later)], "linked": linked, "reason": reason}

    def path(self, earlier: Mention, later: Mention) -> str:
        """The links from each of the two up to where they meet."""
        trails = []
        for mention in (later, earlier):
            trail = [mention]
            while (link := self.chains.links.get(trail[-1])) and link.antecedent not in trail:
                trail.append(link.antecedent)
            trails.append(trail)
        apart = [m for trail, others in (trails, trails[::-1]) for m in trail[:-1] if m not in others]
        steps = ((m, self.chains.links[m]) for m in apart)
        said = [
            f"'{self.span(m)['text']}' joined '{self.span(k.antecedent)['text']}' ({k.stage}: {k.rule})"
            for m, k in steps
        ]
        return "; ".join(said) or "they are one mention"

    def obstacle(self, earlier: Mention, later: Mention) -> str:
        link = self.chains.links.get(later)
        weighed = link.runners_up if link else self.chains.passed_over.get(later, ((), None))[0]
        candidate = next((c for c in weighed if c.mention.entity is earlier.entity), None)
        reason = candidate.objection if candidate else self.objection_alone(earlier, later)
        if reason:
            return f"a constraint forbids it: {reason}"
        score = (
            f"it scored {candidate.score:.2f}" if candidate else "it scored too low to be weighed, or lay too far back"
        )
        if link:
            return (
                f"{score}; '{self.span(link.antecedent)['text']}' won with {link.score:.2f} ({link.stage}: {link.rule})"
            )
        return f"{score}, and starting a new entity was likelier"

    def objection_alone(self, earlier: Mention, later: Mention) -> str | None:
        """The constraints as they stood before the later mention had joined anything."""
        alone = replace(later)
        alone.entity = Entity.of(alone)
        return objection(alone, earlier.entity)
