"""Keeping Python's cycle collector out of the way.

All of a story's objects live until it is done. Left as it is, the collector walks them again and again,
which takes a third of the time.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG_OBJECTS = 50_000  # those of a few stories, so that most are dead by the time that they are first walked
LONG_TEXT, BOOK = 20_000, 100_000  # characters


def relax_collector() -> None:
    """It runs seldom, and so must reach the next generation in fewer runs."""
    gc.set_threshold(max(YOUNG_OBJECTS, gc.get_threshold()[0]), 4)


@contextmanager
def collector_paused() -> Iterator[None]:
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@contextmanager
def loading() -> Iterator[None]:
    """What is loaded stays. It goes straight to the oldest generation, and is not walked on its way there."""
    with collector_paused():
        yield
        gc.freeze()
        gc.unfreeze()


def make_room(text: str) -> None:
    """A long text outlives the run that follows it, and the collector would let several such pile up."""
    if len(text) > LONG_TEXT:
        gc.collect(2 if len(text) > BOOK else 1)
