"""Which phones are connected, so that a show that runs itself waits only for those."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from engine.show.events import Step
from engine.show.state import ShowState

_SECONDS_AFTER_A_REQUEST = 10
_SECONDS_AFTER_A_STREAM = 3
"""Enough for a page to be loaded again."""


class Presence:
    """Who is connected. The server's thread writes it, and the pacer's thread reads it."""

    def __init__(self, show: ShowState, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._streams = clock, Counter[int]()
        self._connected_until: dict[int, float] = {}
        self._away = [number for number in show.present if not show.people[number].has_no_phone]
        """In a show that was resumed, the people with phones, until the first of them is back."""
        if show.step is Step.LOBBY:
            self._away = []

    def is_connected(self, person: int) -> bool:
        return self.is_listening(person) or self._clock() < self._connected_until.get(person, 0)

    def is_listening(self, person: int) -> bool:
        return self._streams[person] > 0

    def is_room_back(self) -> bool:
        return not self._away

    def note_request(self, person: int) -> None:
        """Notes that a phone is connected.

        After a resume, the first one starts a wait for the others.
        """
        for number in (person, *self._away):
            self._connected_until[number] = self._clock() + _SECONDS_AFTER_A_REQUEST
        self._away = []

    @contextmanager
    def streaming(self, person: int) -> Iterator[None]:
        self._streams[person] += 1
        try:
            yield
        finally:
            self._connected_until[person] = self._clock() + _SECONDS_AFTER_A_STREAM
            self._streams[person] -= 1
