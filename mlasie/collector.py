"""Keeping Python's cycle collector out of the way.

All of a story's objects live until it is done. Left on, the collector walks them again and again,
which takes a third of the time.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

LONG_TEXT = 50_000  # characters


@contextmanager
def collector_paused() -> Iterator[None]:
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def make_room(text: str) -> None:
    """The collector counts its runs, not their bytes, and would let ten books' garbage pile up."""
    if len(text) > LONG_TEXT:
        gc.collect()
