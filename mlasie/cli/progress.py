"""A progress bar on standard error, if that is a terminal which the results do not go to."""

import contextlib
import sys
from collections.abc import Callable, Iterator


@contextlib.contextmanager
def progress(total: Callable[[], int | None], shown: bool = True) -> Iterator[Callable[[int, int], None]]:
    """Gives the function to call with the bytes and the stories done. The bytes' `total` is asked only if needed."""
    if not shown or not sys.stderr.isatty():
        yield lambda position, stories: None
        return
    from rich import progress as bars
    from rich.console import Console

    columns = (bars.BarColumn(), bars.TaskProgressColumn(), "{task.fields[stories]:,} stories")
    times = (bars.TimeElapsedColumn(), bars.TimeRemainingColumn())
    console = Console(stderr=True, soft_wrap=True)
    with bars.Progress(*columns, *times, console=console, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("", total=total(), stories=0)
        yield lambda position, stories: bar.update(task, completed=position, stories=stories)
