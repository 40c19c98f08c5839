"""Questions that hold others."""

from collections.abc import Iterator
from itertools import pairwise

from mlasie.questions.model import Model

NAMED = ("agent", "organization", "place", "thing")


def conjoined(question: str, model: Model) -> list[str]:
    """ "When and where was she born?" is two questions."""
    for first, second in pairwise(model.units):
        between = model.words[model.words.index(first.words[-1]) + 1 : model.words.index(second.words[0])]
        if all(unit.node.concept.is_a("ask_word") for unit in (first, second)) and between:
            if between[0].token.tag.pos == "CCONJ":
                return [
                    question[: first.words[-1].token.end] + question[second.words[-1].token.end :],
                    question[: first.words[0].token.start] + question[between[0].token.end :].lstrip(),
                ]
    return []


def descriptions(model: Model) -> Iterator[tuple[int, int]]:
    """Where something is described and not named: "founder of Halvex", "Halvex's chairman"."""
    for first, second in pairwise(model.units):
        noun, name = (second, first) if second.node.first("poss") is first.node else (first, second)
        if name.name and not noun.name and name.node.get("case") in ("of", None):
            if noun.node.get("turns_on") in NAMED or noun.node.concept.is_a("post"):
                yield first.words[0].token.start, second.words[-1].token.end
