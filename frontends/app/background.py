"""Slow sums in another process, so that a screen never misses a frame or a key."""

import signal
import threading
from contextlib import suppress
from importlib import import_module
from typing import TYPE_CHECKING, Any

from engine.errors import DealhouseError
from frontends.scene.toolkit.pages import Section

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess


class Background:
    """Runs a generator of pages, named as `module:function` so that only the worker imports it."""

    def __init__(self, function: str, *arguments: Any) -> None:
        self.sections: tuple[Section, ...] | None = None
        """The latest that it has yielded."""
        self.finished = False
        self._seen: tuple[Section, ...] | None = None
        self._process: BaseProcess | None = None
        self._stopped = False
        threading.Thread(target=self._listen, args=(function, arguments), daemon=True).start()

    def has_news(self) -> bool:
        seen, self._seen = self._seen, self.sections
        return seen is not self._seen

    def stop(self) -> None:
        self._stopped = True
        if self._process:
            self._process.terminate()

    def _listen(self, function: str, arguments: tuple[Any, ...]) -> None:
        import multiprocessing

        context = multiprocessing.get_context("spawn")  # a fork would share the screen and the log
        ours, theirs = context.Pipe(duplex=False)
        process = context.Process(target=_work, args=(theirs, function, arguments), daemon=True)
        with suppress(EOFError, OSError), ours:
            with theirs:
                process.start()
            self._process = process
            if self._stopped:
                process.terminate()
            while True:
                self.sections = ours.recv()
        self.sections = self.sections or _trouble("The sums could not be finished.")
        self.finished = True


def _work(connection: "Connection", function: str, arguments: tuple[Any, ...]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    module, _, name = function.partition(":")
    with suppress(BrokenPipeError):
        try:
            for sections in getattr(import_module(module), name)(*arguments):
                connection.send(sections)
        except (DealhouseError, MemoryError) as error:
            connection.send(_trouble(str(error) or "There is not enough memory."))


def _trouble(message: str) -> tuple[Section, ...]:
    return (Section("Sorry", (("", message),)),)
