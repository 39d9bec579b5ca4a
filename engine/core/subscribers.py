"""Telling subscribers what has happened, in such a way that none of them can disturb the rest."""

from collections import deque
from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic, TypeVar

T = TypeVar("T")


class Subscribers(Generic[T]):
    """A list of subscribers, each of which hears every update once and in order.

    That holds even if another raises an error or makes a move. It is not thread-safe.
    """

    def __init__(self) -> None:
        self._subscribers: dict[object, Callable[[T], object]] = {}
        self._untold: deque[tuple[object, T]] = deque()
        self._is_telling = False

    def __bool__(self) -> bool:
        return bool(self._subscribers)

    def add(self, subscriber: Callable[[T], object], missed: Iterable[T]) -> Callable[[], object]:
        """Adds a subscriber, and returns a function that removes it."""
        key = object()
        self._subscribers[key] = subscriber
        self._untold.extend((key, news) for news in missed)
        self._deliver()
        return partial(self._subscribers.pop, key, None)

    def tell(self, news: Iterable[T]) -> None:
        self._untold.extend((key, one) for one in news for key in list(self._subscribers))
        self._deliver()

    def _deliver(self) -> None:
        if self._is_telling:  # a subscriber has made a move, and the news of it must wait its turn
            return
        self._is_telling = True
        try:
            while self._untold:
                key, news = self._untold.popleft()
                if subscriber := self._subscribers.get(key):
                    _call(subscriber, news)
        finally:
            self._is_telling = False


def _call(subscriber: Callable[[T], object], news: T) -> None:
    try:
        subscriber(news)
    except Exception:  # someone else's code can fail in any way
        import logging

        logging.getLogger("dealhouse").exception("A listener raised an error. The game goes on.")
