"""Asking a bot for its move in a thread, so that a screen never misses a frame or a key."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextvars import copy_context
from typing import TypeVar

T = TypeVar("T")
_POLL_SECONDS = 0.002


def in_a_thread(bot: Callable[[], T]) -> Callable[[], T | None]:
    """A function that gives None until the bot has moved. A stuck bot does not block quitting."""
    asked: list[Future[T]] = []

    def think(move: "Future[T]") -> None:
        try:
            move.set_result(bot())
        except Exception as error:
            move.set_exception(error)

    def move_if_ready() -> T | None:
        if not asked:
            asked.append(Future())
            in_our_language = copy_context().run
            threading.Thread(target=in_our_language, args=(think, asked[0]), daemon=True).start()
        return asked.pop().result() if wait(asked, _POLL_SECONDS).done else None

    return move_if_ready
