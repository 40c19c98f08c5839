"""Rules induced by RIPPER (Cohen 1995): a pair is as likely as the first rule that covers it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from mlasie.coreference.papers.instances import FEATURES, Instance
from mlasie.coreference.papers.pairwise import KINDS, PairwiseResolver
from mlasie.coreference.papers.storage import Stored, load_model
from mlasie.knowledge.folders import Folders
from mlasie.lexical.lexicon import Lexicon


class Rule:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.conditions = [(FEATURES.index(name), str(value)) for name, value in stored["if"].items()]
        self.right, self.wrong = int(stored["right"]), int(stored["wrong"])
        self.confidence = (self.right + 1) / (max(self.right + self.wrong, 0) + 2)  # Laplace's estimate
        self.text = " and ".join(f"{FEATURES[n]} = {value}" for n, value in self.conditions) or "always"

    def covers(self, instance: Instance) -> bool:
        return all(instance[n] == value for n, value in self.conditions)


class Ruleset:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.rules = [Rule(rule) for rule in stored["rules"]]
        self.threshold = float(stored["threshold"])

    def __call__(self, instances: Sequence[Instance]) -> list[tuple[float, str]]:
        return [next(((r.confidence, r.text) for r in self.rules if r.covers(i)), (0.0, "")) for i in instances]


def rulesets(stored: Stored) -> dict[str, Ruleset]:
    return {kind: Ruleset(stored[kind]) for kind in KINDS}


def printed_rules(lang: str, folders: Folders) -> Iterator[str]:
    """The rules in the order that they are tried, with the training instances that each got right and wrong."""
    for kind, ruleset in load_model("ripper", lang, folders, rulesets).items():
        yield f"{KINDS[kind]} (a link needs more than {ruleset.threshold:.2f}):"
        for rule in ruleset.rules:
            yield f"  {rule.confidence:.2f}  if {rule.text}  ({rule.right} right, {rule.wrong} wrong)"


class RipperResolver(PairwiseResolver):
    @classmethod
    def knowledge(cls, lexicon: Lexicon, folders: Folders) -> tuple[dict[str, Ruleset]]:
        return (load_model("ripper", lexicon.lang, folders, rulesets),)
