"""Runs seeded chunks of work on any executor. Results come in order, so only the seed counts."""

import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future, wait
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from itertools import islice
from typing import Protocol, TypeVar

from attrs import frozen

from engine.errors import DealhouseError

R = TypeVar("R")
R_co = TypeVar("R_co", covariant=True)
OnProgress = Callable[[float], None]
"""Is told the share of the work that is done."""

_TRIAL_SECONDS = 0.15
_WORTH_WORKERS_SECONDS = 1.0
_CHUNKS_PER_WORKER = 4


class Chunk(Protocol[R_co]):
    """A piece of work that can be pickled, and that gives the same result wherever it is run."""

    @property
    def size(self) -> int: ...

    def run(self) -> R_co: ...


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@frozen
class Runner:
    workers: int | None = None
    """By default, every core once a short trial shows that the job is big enough to gain."""
    executor: Executor | None = None
    """Where to run chunks in place of processes of our own. It is left running."""
    on_progress: OnProgress | None = None

    def run(self, chunks: Iterable[Chunk[R]], total: int, take: Callable[[R], None]) -> bool:
        """Hands each result to `take`. Returns False if Ctrl-C cut the run short."""
        done = 0
        try:
            with closing(self._results(iter(chunks), total)) as results:
                for size, result in results:
                    take(result)
                    done += size
                    if self.on_progress:
                        self.on_progress(done / total)
        except KeyboardInterrupt:
            return False
        except BrokenExecutor:
            raise DealhouseError("A worker process died. Try again with one worker.") from None
        return True

    def _results(
        self, chunks: Iterator[Chunk[R]], total: int
    ) -> Generator[tuple[int, R], None, None]:
        workers = self.workers or cores()
        if self.executor is not None:
            yield from _in_order(self.executor, chunks, workers, cancel=True)
            return
        if self.workers is None or workers == 1:
            start, done = time.perf_counter(), 0
            for chunk in chunks:
                yield chunk.size, chunk.run()
                done, spent = done + chunk.size, time.perf_counter() - start
                is_long = spent * (total - done) > _WORTH_WORKERS_SECONDS * done
                if workers > 1 and spent > _TRIAL_SECONDS and is_long:
                    break
            else:
                return
        with _process_pool(workers) as pool:
            yield from _in_order(pool, chunks, workers)


def _in_order(
    executor: Executor, chunks: Iterator[Chunk[R]], workers: int, *, cancel: bool = False
) -> Iterator[tuple[int, R]]:
    """Only a few chunks are out at a time, so that memory does not grow with the job."""
    out: deque[tuple[int, Future[R]]] = deque()
    try:
        while True:
            for chunk in islice(chunks, _CHUNKS_PER_WORKER * workers - len(out)):
                out.append((chunk.size, executor.submit(_run, chunk)))
            if not out:
                return
            size, future = out.popleft()
            while not future.done():
                wait([future], 0.2)  # on Windows, Ctrl-C cannot end a wait that has no limit
            yield size, future.result()
    finally:
        for _, future in out if cancel else ():
            future.cancel()


def _run(chunk: Chunk[R]) -> R:
    return chunk.run()


@contextmanager
def _process_pool(workers: int) -> Iterator[Executor]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # A fork starts at once, but is safe only on Linux and in a process with no other thread.
    can_fork = sys.platform == "linux" and threading.active_count() == 1
    context = multiprocessing.get_context("fork" if can_fork else "spawn")
    most = 61 if sys.platform == "win32" else workers  # Windows cannot wait on more
    others = set(multiprocessing.active_children())
    with ProcessPoolExecutor(min(workers, most), context, initializer=_begin_worker) as pool:
        try:
            yield pool
        except BaseException:
            for worker in set(multiprocessing.active_children()) - others:
                # Or Ctrl-C would wait for a slow bot. A fork may have inherited a deaf SIGTERM.
                worker.kill()
            raise


def _begin_worker() -> None:
    """Leave Ctrl-C and standard output to the parent, and do not outlive it."""
    import multiprocessing

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.stdout = sys.stderr
    threading.Thread(target=leave_with_parent, daemon=True).start()


Running = Callable[[str], AbstractContextManager[Runner]]
"""Gives a runner for one stage of a study, which is named so that progress can be shown."""


def running_quietly(runner: Runner) -> Running:
    return lambda _stage: nullcontext(runner)
