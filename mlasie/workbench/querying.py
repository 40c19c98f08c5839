"""Running a user's query on a story's graph, in bounded memory and with a bounded answer."""

from typing import Any

from mlasie.document import Document
from mlasie.errors import UsageError
from mlasie.formats.answers import AnswerWriter
from mlasie.workbench.bounds import growing_at_most, json_cell, too_large
from mlasie.workbench.settings import Limits


def answer(query: AnswerWriter, document: Document, limits: Limits) -> dict[str, Any]:
    with growing_at_most(limits.query_memory):
        try:
            rows = query.rows(document)
        except MemoryError:
            raise
        except Exception as error:  # rdflib lets through whatever a faulty expression raises
            raise UsageError(f"the query failed: {error or type(error).__name__}") from None
    shown = [list(map(json_cell, row)) for row in rows[: limits.rows]]
    if sum(len(cell) for row in shown for cell in row if isinstance(cell, str)) > limits.body:
        raise UsageError(too_large(limits.body))
    return {"columns": query.columns, "rows": shown, "count": len(rows)}
