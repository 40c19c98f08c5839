"""Replies as JSON Lines, and for a terminal."""

import textwrap
from collections.abc import Iterator
from typing import Any

from mlasie.corpus.story import Failure
from mlasie.formats.jsonl import json_line
from mlasie.formats.table import WIDTH, cell
from mlasie.questions.replies import Answer, Reply

NO_ANSWER = {
    "answered": "in part",
    "unknown": "not known",
    "ambiguous": "ambiguous",
    "not_understood": "not understood",
}
SHOWN_SOURCES = 3


def as_json(id: Any, reply: Reply | Failure) -> str:
    return json_line({"id": id, **({"error": str(reply)} if isinstance(reply, Failure) else reply.to_json())})


def as_table(id: Any, reply: Reply | Failure) -> str:
    if isinstance(reply, Failure):
        return ""
    lines = [f"{reply.question} ({reply.lang})", *(f"  understood as {cell(step)}" for step in reply.understood)]
    if reply.message:
        lines.append(f"  {NO_ANSWER[reply.status]}: {cell(reply.message)}")
    for number, answer in enumerate(reply.answers, 1):
        lines += answer_lines(number, answer)
    return "\n".join(lines) + "\n\n"


def answer_lines(number: int, answer: Answer) -> Iterator[str]:
    sources = f"{answer.independent} independent source{'s' * (answer.independent != 1)}"
    yield f"  {number}. {cell(answer.answer)}  ({sources}, confidence {answer.confidence:.2f})"
    remarks = [
        ", ".join(
            f"{slot}: {cell(value)}" for slot, value in answer.slots.items() if value != answer.answer and cell(value)
        ),
        answer.inferred and f"inferred by :{answer.inferred}",
        answer.unchecked and f"not confirmed: {', '.join(answer.unchecked)}",
        *answer.notes,
    ]
    yield from (f"     {remark}" for remark in remarks if remark)
    for source in answer.sources[:SHOWN_SOURCES]:
        cited = ", ".join(filter(None, (cell(source.document.id), source.document.date)))
        yield from textwrap.wrap(
            f"[{cited}] {cell(source.sentence)}", WIDTH, initial_indent=" " * 5, subsequent_indent=" " * 7
        )


WRITERS = {"table": as_table, "jsonl": as_json}
