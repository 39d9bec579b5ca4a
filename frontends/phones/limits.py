"""How much a phone may ask of the server. docs/phone-protocol.md states these limits."""

import time
from collections import deque
from collections.abc import Hashable

LONGEST_REQUEST = 4096
MOST_CONNECTIONS = 1000
STREAMS_PER_PERSON = 3
ANSWERS_PER_ASK = 30
"""How often a person may change one answer. Each change is a line in the show's file."""
SECONDS_FOR_A_REQUEST = 5
SECONDS_FOR_AN_IDLE_CONNECTION = 30

_MOST_REMEMBERED = 10_000


class RateLimit:
    """A token bucket: each sender may use `burst` at once, and gets it back at a steady rate."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._left: dict[Hashable, tuple[float, float]] = {}
        """For each sender, how much was left and when."""

    def is_used_up(self, sender: Hashable) -> bool:
        return self._left_now(sender) < 1

    def take(self, sender: Hashable) -> bool:
        """Uses up one request, and says whether there was any left."""
        if (left := self._left_now(sender)) < 1:
            return False
        if len(self._left) >= _MOST_REMEMBERED:
            del self._left[next(iter(self._left))]
        self._left[sender] = left - 1, time.monotonic()
        return True

    def _left_now(self, sender: Hashable) -> float:
        if sender not in self._left:
            return self._burst
        left, then = self._left[sender]
        return min(self._burst, left + (time.monotonic() - then) * self._per_second)


class RateLimits:
    def __init__(self) -> None:
        self.wrong_codes = RateLimit(10, 1)
        self.codes_known_to_be_wrong: deque[str] = deque(maxlen=100)
        """The wrong codes that were tried lately.

        Trying one again counts as no new guess.
        """
        self.strangers = RateLimit(600, 50)
        """The limit for each address. A whole room may share one, and join at the same moment."""
        self.people = RateLimit(100, 100)
