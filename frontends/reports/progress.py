"""Progress on standard error, shown only once a job has proved to be long."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

_PATIENCE_SECONDS = 1.0
_BAR = 30


class Progress:
    """A bar on a terminal, and an occasional line anywhere else. It starts no thread, which
    leaves the runner free to fork."""

    def __init__(self, what: str) -> None:
        self._what = what
        self._start: float | None = None
        self._next = 0.0
        self._drawn = 0

    def __enter__(self) -> "Progress":
        return self

    def __exit__(self, *_: object) -> None:
        if self._drawn:
            print(f"\r{' ' * (self._drawn + 2)}\r", end="", file=sys.stderr, flush=True)

    def __call__(self, share: float) -> None:
        now = time.monotonic()
        if self._start is None:  # not sooner, or setting up would skew the estimate
            self._start, self._next = now, now + _PATIENCE_SECONDS
        if now < self._next or share <= 0:
            return
        spent = now - self._start
        state = f"{share:4.0%}, {timedelta(seconds=min(round(spent / share - spent), 10**12))} left"
        if sys.stderr.isatty():
            line = f"{self._what} {'━' * round(share * _BAR):─<{_BAR}} {state}"
            print(f"\r{line:{self._drawn}}", end="", file=sys.stderr, flush=True)
            self._drawn, self._next = len(line), now + 0.1
        else:
            print(f"{self._what}: {state.strip()}", file=sys.stderr, flush=True)
            self._next = now + max(2.0, spent / 4)


@contextmanager
def waiting(what: str) -> Iterator[None]:
    """For a step whose length is not known."""
    if sys.stderr.isatty():
        print(f"{what}...", end="\r", file=sys.stderr, flush=True)
    try:
        yield
    finally:
        if sys.stderr.isatty():
            print(" " * (len(what) + 3), end="\r", file=sys.stderr, flush=True)
