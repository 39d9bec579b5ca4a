"""Showing events one at a time, with pauses, though the table made them all at once."""

from collections.abc import Callable
from typing import NamedTuple

from engine.core.moves import Update


class Pace(NamedTuple):
    lead: float = 0.0
    """Seconds of suspense before an event is shown."""
    hold: float = 0.0
    """Seconds to dwell on it before the next one's suspense begins."""
    animation: float = 0.0
    """Seconds of the hold that a frontend with animation fills, during which it takes no answer."""


class Playhead:
    def __init__(self, opening: Update, pace: Callable[[Update], Pace]) -> None:
        self.frames = [opening]
        self.index = 0
        self.running = True
        self.speed = 1.0
        self._pace = pace
        self._now = 0.0
        self._age = float("inf")
        self._lead_from = 0.0

    @property
    def current(self) -> Update:
        return self.frames[self.index]

    @property
    def at_end(self) -> bool:
        return self.index == len(self.frames) - 1

    @property
    def age(self) -> float:
        """Seconds since the current frame came up in its own time, or infinity after a jump."""
        return self._age

    @property
    def suspense(self) -> tuple[Update, float] | None:
        """The frame that is about to come up, and how far its lead has run, from 0 to 1."""
        if self.at_end or not self.running:
            return None
        upcoming = self.frames[self.index + 1]
        lead, waited = self._pace(upcoming).lead, self._now - self._lead_from
        return (upcoming, min(1.0, waited / lead)) if lead and waited >= 0 else None

    @property
    def animation(self) -> float:
        return self._pace(self.current).animation

    @property
    def upcoming_animation(self) -> float:
        return 0.0 if self.at_end else self._pace(self.frames[self.index + 1]).animation

    def append(self, update: Update) -> None:
        if self.at_end:
            self._lead_from = self._now
        self.frames.append(update)

    def advance(self, seconds: float) -> None:
        self._now += seconds * self.speed
        self._age += seconds * self.speed
        while self.running and not self.at_end:
            if self._now < self._lead_from + self._pace(self.frames[self.index + 1]).lead:
                break
            self.index += 1
            self._age = 0.0
            self._lead_from = self._now + self._pace(self.current).hold

    def jump(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.frames) - 1)
        self._age = float("inf")
        self._lead_from = self._now

    def skip(self) -> None:
        self.jump(len(self.frames) - 1)
