"""Questions that hold others. Each is cut from the text, and then asked as any question is."""

from collections.abc import Iterator
from itertools import pairwise

from mlasie.questions.model import Model, Unit

NAMED = ("agent", "organization", "place", "thing")


def conjoined(question: str, model: Model) -> list[str]:
    """Two questions in one: "When and where was she born?", "Where was she born and when did she die?"."""
    asking = [unit for unit in model.units if unit.node.concept.is_a("ask_word")]
    for first, second in pairwise(asking):
        between = model.words[model.words.index(first.words[-1]) + 1 : model.words.index(second.words[0])]
        joint = next((word.token for word in between[::-1][:2] if word.token.tag.pos == "CCONJ"), None)
        if joint and between[0].token is joint:
            before, after = question[: first.words[0].token.start], question[second.words[-1].token.end :]
            return [question[: first.words[-1].token.end] + after, before + question[joint.end :].lstrip()]
        if joint:
            return [question[: joint.start], with_name(question, joint.end, model)]
    return []


def with_name(question: str, start: int, model: Model) -> str:
    """The rest of the question, with its first name in place of its first personal pronoun."""
    name = next((unit.text for unit in model.units if unit.name), "")
    pronouns = (node.index for node in model.discourse.by_sentence[0] if node.get("pronoun_type") == "personal")
    token = next((index.head for index in pronouns if index and index.head.start >= start), None)
    return f"{question[start : token.start]} {name} {question[token.end :]}" if token else question[start:]


def descriptions(model: Model) -> Iterator[tuple[int, int]]:
    """Where something is described and not named: "founder of Halvex", "Halvex's chairman"."""
    for first, second in pairwise(model.units):
        noun, name = (second, first) if second.node.first("poss") is first.node else (first, second)
        if name.name and not noun.name and name.node.get("case") in ("of", None):
            if noun.node.get("turns_on") in NAMED or noun.node.concept.is_a("post"):
                yield first.words[0].token.start, second.words[-1].token.end


def moment(question: str, model: Model) -> tuple[str, str] | None:
    """Of "How old was she when she founded Halvex?": the part before the clause, and a question for its date."""
    asked_by = model.unknown.links.get("asked_by", ())
    openers: list[Unit] = [u for u in model.units if u.node.get("opens_clause") and u.node not in asked_by]
    when = model.vocabulary.lexicon.table("questions").get("ask_when")
    if not (openers and when and model.unknown.get("wants") == "age"):
        return None
    first, last = openers[0].words[0].token, openers[0].words[-1].token
    return question[: first.start], f"{when[0]} {with_name(question, last.end, model)}"
