"""A progress bar on standard error, if that is a terminal which the results do not go to."""

import contextlib
import sys
from collections.abc import Callable, Iterator

from mlasie.corpus.reading import Meter


@contextlib.contextmanager
def progress(meter: Meter, shown: bool) -> Iterator[Callable[[], None]]:
    """Gives the function to call after each story."""
    if not shown or not sys.stderr.isatty():
        yield lambda: None
        return
    from rich import progress as bars
    from rich.console import Console

    columns = (bars.BarColumn(), bars.TaskProgressColumn(), "{task.fields[stories]:,} stories")
    times = (bars.TimeElapsedColumn(), bars.TimeRemainingColumn())
    console = Console(stderr=True, soft_wrap=True)
    with bars.Progress(*columns, *times, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=meter.total(), stories=0)
        stories = 0

        def advance() -> None:
            nonlocal stories
            stories += 1
            bar.update(task, completed=meter.next_position(), stories=stories)

        yield advance
