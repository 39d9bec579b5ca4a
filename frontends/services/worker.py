"""One process for all slow work. It stays up, so what it has worked out can be used again."""

import itertools
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from queue import SimpleQueue
from typing import Any, NamedTuple

from engine.errors import DealhouseError
from engine.store.home import home
from engine.words import catalogues, language
from engine.words.translation import _
from frontends.screens.presenting.presentation import Task

_numbers = itertools.count()


class _Job(NamedTuple):
    number: int
    task: Task
    is_awaited: bool
    language: str
    home: str


class _News(NamedTuple):
    number: int
    result: Any = None
    error: str | None = None
    is_last: bool = False


class WorkerTask:
    """A task in the worker. One that nobody awaits runs only while the worker is otherwise idle."""

    def __init__(self, task: Task, *, is_awaited: bool = True) -> None:
        self.result: Any = None
        self.error: str | None = None
        self.is_done = False
        self._seen: object = None, None
        self._failure = _("The calculation could not be finished.")
        self._number = next(_numbers)
        if _worker().has_ended:
            _worker.cache_clear()
        self._worker = _worker()
        self._worker.running[self._number] = self
        job = _Job(self._number, task, is_awaited, language.current().code, str(home()))
        self._worker.outbox.put(job)

    def has_news(self) -> bool:
        seen, self._seen = self._seen, (self.result, self.error)
        return seen != self._seen

    def stop(self) -> None:
        if self._worker.running.pop(self._number, None):
            self._worker.outbox.put(self._number)

    def take(self, news: _News) -> None:
        if news.error is not None:
            self.result, self.error = None, news.error or self._failure
        elif not news.is_last:
            self.result = news.result
        self.is_done = news.is_last


class _Worker:
    """The worker process. Threads start it and talk to it, so that a screen never waits."""

    def __init__(self) -> None:
        self.outbox: SimpleQueue[_Job | int] = SimpleQueue()
        """Jobs to begin, and the numbers of jobs to drop."""
        self.running: dict[int, WorkerTask] = {}
        self.has_ended = False
        threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        context = multiprocessing.get_context("spawn")  # a fork would share the screen and the log
        ours, theirs = context.Pipe()
        with suppress(EOFError, OSError):
            with theirs:
                context.Process(target=_serve, args=(theirs,), daemon=True).start()
            threading.Thread(target=self._send, args=(ours,), daemon=True).start()
            while True:
                news: _News = ours.recv()
                if task := self.running.get(news.number):
                    task.take(news)
                if news.is_last:
                    self.running.pop(news.number, None)
        self.has_ended = True
        for number, task in list(self.running.items()):
            task.take(_News(number, error="", is_last=True))

    def _send(self, connection: Connection) -> None:
        with suppress(OSError):
            while True:
                connection.send(self.outbox.get())


_worker = cache(_Worker)


def _serve(connection: Connection) -> None:
    """The worker's loop, which runs one step of the most urgent job and then looks for new ones."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    jobs: dict[int, tuple[_Job, Iterator[_News]]] = {}
    with suppress(EOFError, OSError):
        while True:
            while not jobs or connection.poll():
                message = connection.recv()
                if isinstance(message, _Job):
                    jobs[message.number] = message, _steps(message)
                else:
                    jobs.pop(message, None)
            job, steps = max(jobs.values(), key=lambda one: (one[0].is_awaited, one[0].number))
            os.environ["DEALHOUSE_HOME"] = job.home
            if job.language != language.current().code:
                catalogues.use_language(job.language)
            news = next(steps)
            if news.is_last:
                del jobs[job.number]
            connection.send(news)


def _steps(job: _Job) -> Iterator[_News]:
    error = None
    try:
        for result in job.task.results():
            yield _News(job.number, result)
    except DealhouseError as refusal:
        error = str(refusal)
    except MemoryError:
        error = _("There is not enough memory.")
    except Exception:  # a bug in one job must not end the others
        traceback.print_exc()
        error = ""
    yield _News(job.number, error=error, is_last=True)
