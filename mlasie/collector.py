"""Keeping Python's cycle collector out of the way.

All of a story's objects live until it is done. Left as it is, the collector walks them again and again,
which takes a third of the time.
"""

import gc
import weakref
from collections.abc import Iterator
from contextlib import contextmanager

YOUNG_OBJECTS = 50_000  # those of a few stories, so that most are dead by the time that they are first walked
MOST_OBJECTS = 1_000_000
LONG_TEXT = 100_000  # characters


@contextmanager
def collector(running: bool) -> Iterator[None]:
    was_running = gc.isenabled()
    (gc.enable if running else gc.disable)()
    try:
        yield
    finally:
        (gc.enable if was_running else gc.disable)()


@contextmanager
def loading() -> Iterator[None]:
    """What is loaded stays. It goes straight to the oldest generation, and is not walked on its way there."""
    with collector(running=False):
        yield
        gc.freeze()
        gc.unfreeze()


class Sweeper:
    """Frees the last story before the next is read, while its memory is still in the processor's cache."""

    def __init__(self) -> None:
        self.last: weakref.ref[object] | None = None
        self.objects_before = 0
        gc.set_threshold(YOUNG_OBJECTS, 4)  # it runs seldom, and so must reach the next generation in fewer runs

    def make_room(self, text: str) -> None:
        """A story that the caller still holds is left alone: walking it would only make it older."""
        if len(text) > LONG_TEXT:  # the collector counts its runs, not their bytes, and would let ten books pile up
            gc.collect()
        elif self.last and self.last() is None:
            gc.collect(1)
        self.objects_before = gc.get_count()[0]

    def watch(self, story: object) -> None:
        """The threshold is raised above the story's own objects, or the collector would walk them at once."""
        self.last = weakref.ref(story)
        own = max(gc.get_count()[0] - self.objects_before, 0)
        gc.set_threshold(min(YOUNG_OBJECTS + own * 5 // 4, MOST_OBJECTS))
