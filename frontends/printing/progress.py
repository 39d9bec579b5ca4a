"""Progress on standard error, shown only once a job has proved to be long."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

_SHOWN_AFTER_SECONDS = 1.0


@contextmanager
def progress(what: str) -> Iterator[Callable[[float], None]]:
    """Gives a function to call with the share that is done. Off a terminal it prints lines."""
    start = time.monotonic()
    due = start + _SHOWN_AFTER_SECONDS
    with ExitStack() as stack:
        bar = cache(lambda: stack.enter_context(_bar(what, 1)))

        def report(share: float) -> None:
            nonlocal due
            if (now := time.monotonic()) < due:
                return
            if sys.stderr.isatty():
                bar().update(bar().task_ids[0], completed=share, refresh=True)
                due = now + 0.1
            else:
                print(f"{what}: {share:.0%}", file=sys.stderr, flush=True)
                due = now + max(2.0, (now - start) / 4)

        yield report


@contextmanager
def waiting(what: str) -> Iterator[None]:
    """For a step whose length is not known."""
    with _bar(what, None) if sys.stderr.isatty() else ExitStack():
        yield


def _bar(what: str, total: float | None) -> Any:
    from rich.console import Console
    from rich.progress import Progress

    # With no thread to refresh it, a runner is still free to fork.
    console = Console(stderr=True)
    bar = Progress(console=console, transient=True, auto_refresh=False, redirect_stdout=False)
    bar.add_task(what, total=total)
    return bar
