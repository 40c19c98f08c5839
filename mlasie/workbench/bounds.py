"""Keeping a query's memory and its answer within bounds."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mlasie.errors import UsageError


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
    except MemoryError:
        raise UsageError(f"the query needs more than the limit of {size // 10**6:,} MB") from None
    finally:
        resource.setrlimit(resource.RLIMIT_AS, (soft, hard))


def too_large(limit: int) -> str:
    return f"the answer is larger than the limit of {limit / 10**6:g} MB"


def json_cell(cell: Any) -> Any:
    """JSON has no NaN or infinity, and a browser rounds a larger number."""
    return cell if not isinstance(cell, int | float) or abs(cell) < 2**53 else str(cell)
