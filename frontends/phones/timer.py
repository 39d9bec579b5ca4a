"""The clock that closes the answers, so that a phone that is slow or gone holds nobody up."""

import time
from math import ceil
from typing import NamedTuple

from engine.core.game import Command, Seat
from engine.hosting.live_show import LiveShow
from engine.show.commands import PutAnswerAway
from engine.show.phones.commands import CloseAnswers, LeavePickToDealer

_SECONDS_FOR_A_RESULT = 8
"""For how long the room sees a result that does not wait for the host."""


class _Countdown(NamedTuple):
    asked_at: int
    ends: float


class Timer:
    def __init__(self, show: LiveShow) -> None:
        assert show.plan.phones is not None
        self._show, self._seconds = show, show.plan.phones.timer
        self._answers: _Countdown | None = None
        self._result: _Countdown | None = None

    def seconds_left(self) -> int | None:
        if (countdown := self._answers) is None or countdown.asked_at != self._show.asked_at:
            return None
        return max(0, ceil(countdown.ends - time.monotonic()))

    def follow(self) -> None:
        """Starts counting when something new is asked. The caller holds the show's lock."""
        show, crowd = self._show, self._show.room_view.crowd
        assert crowd is not None
        is_asking = crowd.is_ballot_open or (crowd.is_pick_open and crowd.picker is not None)
        self._answers = self._running(self._answers, self._seconds) if is_asking else None
        is_passing = show.state.shows_answer and not crowd.is_waiting
        self._result = self._running(self._result, _SECONDS_FOR_A_RESULT) if is_passing else None

    def act_if_due(self, *, waits: bool) -> None:
        with self._show.lock:
            self.follow()
            if (command := self._due_command(waits)) is not None:
                self._show.play(Seat.HOST, command)

    def _due_command(self, waits: bool) -> Command | None:
        now, crowd = time.monotonic(), self._show.room_view.crowd
        if self._answers and now >= self._answers.ends:
            return CloseAnswers(waits) if crowd and crowd.is_ballot_open else LeavePickToDealer()
        return PutAnswerAway() if self._result and now >= self._result.ends else None

    def _running(self, countdown: _Countdown | None, seconds: int | None) -> _Countdown | None:
        if countdown and countdown.asked_at == self._show.asked_at:
            return countdown
        return _Countdown(self._show.asked_at, time.monotonic() + seconds) if seconds else None
