"""Slow work out of the way, so that a screen never misses a frame or a key."""

import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from contextvars import copy_context
from typing import TYPE_CHECKING, Any, TypeVar

from engine.errors import DealhouseError
from engine.words import catalogues, language
from engine.words.translation import _
from frontends.scene.presenting.presentation import Task

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")

_POLL_SECONDS = 0.002


class BackgroundTask:
    """Runs a task in another process."""

    def __init__(self, task: Task) -> None:
        self.result: Any = None
        self.error: str | None = None
        self._seen: object = None, None
        self._process: BaseProcess | None = None
        self._stopped = False
        _start_thread(self._listen, task)

    def has_news(self) -> bool:
        seen, self._seen = self._seen, (self.result, self.error)
        return seen != self._seen

    def stop(self) -> None:
        self._stopped = True
        if self._process:
            self._process.terminate()

    def _listen(self, task: Task) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")  # a fork would share the screen and the log
        ours, theirs = context.Pipe(duplex=False)
        arguments = theirs, task, language.current().code
        process = context.Process(target=_work, args=arguments, daemon=True)
        with suppress(EOFError, OSError), ours:
            with theirs:
                process.start()
            self._process = process
            if self._stopped:
                process.terminate()
            while True:
                self.result, self.error = ours.recv()
        if self.result is None and self.error is None:
            self.error = _("The calculation could not be finished.")


def results_of(task: Task) -> Iterator[Any]:
    """Runs a task in this process."""
    return task.function(*task.arguments)


def in_a_thread(bot: Callable[[], T]) -> Callable[[], T | None]:
    """Gives None until the bot has moved. Nothing waits for it, so a stuck bot can be quit."""
    asked: list[Future[T]] = []

    def think(move: "Future[T]") -> None:
        try:
            move.set_result(bot())
        except Exception as error:
            move.set_exception(error)

    def move_if_ready() -> T | None:
        if not asked:
            asked.append(Future())
            _start_thread(think, asked[0])
        return asked.pop().result() if wait(asked, _POLL_SECONDS).done else None

    return move_if_ready


def _start_thread(function: Callable[[T], None], argument: T) -> None:
    """It gets a copy of this thread's context, and with it the language."""
    threading.Thread(target=copy_context().run, args=(function, argument), daemon=True).start()


def _work(connection: "Connection", task: Task, language_code: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    catalogues.use_language(language_code)
    with suppress(BrokenPipeError):
        try:
            for result in results_of(task):
                connection.send((result, None))
        except (DealhouseError, MemoryError) as error:
            connection.send((None, str(error) or _("There is not enough memory.")))
