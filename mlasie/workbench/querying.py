"""One SPARQL query over one story's graph, in bounded memory and with a bounded answer."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mlasie.document import Document
from mlasie.errors import UsageError
from mlasie.formats.answers import AnswerWriter
from mlasie.workbench.settings import Limits


@contextlib.contextmanager
def growing_at_most(size: int) -> Iterator[None]:
    """A few nested CONCATs would fill the machine's memory well within the time limit."""
    if sys.platform != "linux":
        yield
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_AS)
    wanted = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize() + size
    resource.setrlimit(resource.RLIMIT_AS, (wanted if soft == resource.RLIM_INFINITY else min(wanted, soft), hard))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_AS, (soft, hard))


def answer(query: AnswerWriter, document: Document, limits: Limits) -> dict[str, Any]:
    try:
        with growing_at_most(limits.query_memory):
            rows = query.rows(document)
            shown = [[cell if is_json(cell) else str(cell) for cell in row] for row in rows[: limits.rows]]
    except MemoryError:
        raise UsageError(f"the query needs more than the limit of {limits.query_memory // 10**6:,} MB") from None
    except Exception as error:  # rdflib lets through whatever a faulty expression raises
        raise UsageError(f"the query failed: {error or type(error).__name__}") from None
    if sum(len(cell) for row in shown for cell in row if isinstance(cell, str)) > limits.body:
        raise UsageError(f"the answer is larger than the limit of {limits.body // 10**6} MB")
    return {"columns": query.columns, "rows": shown, "count": len(rows)}


def is_json(cell: Any) -> bool:
    """JSON has no NaN or infinity, and a browser rounds a larger number."""
    return not isinstance(cell, int | float) or abs(cell) < 2**53
