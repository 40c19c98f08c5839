"""An explanation in words."""

from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]
LONGEST = 50  # characters of a mention


def quoted(span: Json) -> str:
    text = span["text"] if len(span["text"]) <= LONGEST else span["text"][: LONGEST - 1] + "…"
    return f"'{text}'@{span['start']}"


def mention_lines(mention: Json) -> Iterator[str]:
    opening = f"{quoted(mention)} [{mention['entity']}]"
    if mention["antecedent"]:
        reason = f"{mention['stage']}: {mention['rule']}, {mention['confidence']:.2f}"
        yield f"{opening} -> {quoted(mention['antecedent'])}  ({reason})"
    else:
        yield f"{opening} is new  ({mention['rule']})"
    for other in mention["runners_up"]:
        yield f"    not {quoted(other)}: {other['objection'] or format(other['score'], '.2f')}"
    if mention["kind"] == "pronoun" and mention["registers"]:
        held = (f"{name} {', '.join(map(quoted, spans[:3]))}" for name, spans in mention["registers"].items())
        yield "    focus: " + "; ".join(held)


def record_lines(explained: Json) -> Iterator[str]:
    yield explained["template"]
    yield from (f"    from: {sentence['text']}" for sentence in explained["evidence"])
    for slot, steps in explained["slots"].items():
        yield f"    {slot} = {explained['record'][slot]}"
        for step in steps:
            source = f"{step['file']}:{step['line']}" if "file" in step else step.get("comment")
            yield f"        {step['rule']}: {step['says']}" + (f"  ({source})" if source else "")


def pair_lines(pair: Json) -> Iterator[str]:
    one, other = map(quoted, pair["mentions"])
    yield f"{one} and {other} are {'linked' if pair['linked'] else 'not linked'}: {pair['reason']}"


def explanation_lines(explanation: Json) -> Iterator[str]:
    yield from (f"  {line}" for line in explanation.get("why", ()))
    for key, lines in (("mentions", mention_lines), ("templates", record_lines), ("pairs", pair_lines)):
        if explanation.get(key):
            yield f"  {key}"
            yield from (f"    {line}" for item in explanation[key] for line in lines(item))
