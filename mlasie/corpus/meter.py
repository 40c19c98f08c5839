"""How far a job is through its input."""

import contextlib
from collections import deque
from collections.abc import Callable, Iterable, Iterator

from mlasie.corpus import files
from mlasie.corpus.story import Failure, Story

Select = Callable[[Story], Story | None]  # the story to work on, or None to skip it


class Meter:
    """How far into the input's bytes each story lies. Reading runs ahead of the work, so this is kept for later."""

    def __init__(self, paths: Iterable[str]) -> None:
        self.paths = paths
        self.passed = 0
        self.positions: deque[int] = deque(maxlen=100_000)

    def total(self) -> int | None:
        with contextlib.suppress(OSError):
            if "-" not in self.paths:
                return sum(path.stat().st_size for name in self.paths for path in files.files_of(name)) or None
        return None

    def selected(self, stories: Iterable[Story | Failure], select: Select) -> Iterator[Story | Failure]:
        for story in stories:
            if kept := story if isinstance(story, Failure) else select(story):
                yield kept
            else:
                self.positions.pop()

    def next_position(self) -> int:
        return self.positions.popleft() if self.positions else self.passed
