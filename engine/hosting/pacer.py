"""The one owner of a show's clocks. When one runs out, it submits a command like any other seat."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import NamedTuple

from engine.core.game import Seat
from engine.core.hostable import Delay
from engine.errors import DealhouseError
from engine.hosting import pace
from engine.hosting.runner import Runner, Snapshot
from engine.show.commands import CloseAnswers, GoOn, PickAtRandom, ShowScores
from engine.show.events import Showing, Step

_SECONDS_FOR_A_PASSING_RESULT = 8
"""How long the room sees a result that does not hold the show up."""
_SECONDS_BETWEEN_CHECKS = 0.05


class _Stopwatch(NamedTuple):
    """The clock of one prompt. It is replaced whole, so any thread can read it."""

    prompt_id: int
    seconds: float = 0.0
    running_since: float | None = None
    all_answered_at: float | None = None
    """The time at which the last person who is connected had answered."""


class Pacer:
    def __init__(self, runner: Runner, clock: Callable[[], float] = time.monotonic) -> None:
        self.waits_for_host = True
        """Whether a result holds the show up until the host or the pacer goes on."""
        self.is_connected: Callable[[int], bool] = lambda person: True
        self.is_room_back: Callable[[], bool] = lambda: True
        """The clocks of a show that was resumed stand still until this is true."""
        self._runner, self._clock = runner, clock
        phones = runner.plan.phones
        self._timer, self._pause = (phones.timer, phones.pause) if phones else (None, None)
        self._stopwatch = _Stopwatch(0)

    @contextmanager
    def running(self) -> Iterator[None]:
        """Keeps time in a thread, so that a busy or closed window holds nothing up."""

        def keep_time() -> None:
            while not stop.wait(_SECONDS_BETWEEN_CHECKS):
                self.act_if_due()

        stop, thread = Event(), Thread(target=keep_time, daemon=True)
        thread.start()
        try:
            yield
        finally:
            stop.set()
            thread.join()

    def delay_left(self, snapshot: Snapshot) -> Delay:
        """How much longer the room is looking at what has just happened."""
        delay, age = snapshot.delay, self._age_of(snapshot)
        return Delay(max(0.0, delay.until_known - age), max(0.0, delay.until_over - age))

    def time_left(self, snapshot: Snapshot) -> float | None:
        """The seconds that people still have for their answers or their pick, after any delay."""
        room, timer = snapshot.room, self._timer
        if timer is None or not (room.are_answers_open or room.is_picking):
            return None
        if room.runs_itself and room.step is Step.PICKING:
            timer = min(timer, pace.LONGEST_PICK)
        return max(0.0, timer - max(0.0, self._seconds_on_show(snapshot)))

    def act_if_due(self) -> None:
        snapshot = self._runner.snapshot
        self._keep_stopwatch(snapshot)
        if not self._is_held(snapshot):
            with suppress(DealhouseError):  # the next check tries again, if it is still due
                self._act(snapshot)

    def _act(self, snapshot: Snapshot) -> None:
        room, prompt_id, submit = snapshot.room, snapshot.prompt_id, self._runner.submit
        is_passing = room.everybody_plays and room.showing is Showing.RESULT
        if self.time_left(snapshot) == 0 or self._has_everybody_had_time(snapshot):
            close = CloseAnswers(self.waits_for_host)
            submit(Seat.HOST, close if room.are_answers_open else PickAtRandom(), prompt_id)
        elif self._pause is not None:
            self._lead_the_show(snapshot, self._pause)
        elif is_passing and self._age_of(snapshot) >= _SECONDS_FOR_A_PASSING_RESULT:
            submit(Seat.HOST, GoOn(), prompt_id)

    def _lead_the_show(self, snapshot: Snapshot, pause: float) -> None:
        """Does what the host would do at each step."""
        show, room, prompt_id = snapshot.state, snapshot.room, snapshot.prompt_id
        seconds, submit = self._seconds_on_show(snapshot), self._runner.submit
        if room.tally:
            if seconds >= pace.seconds_for_result(pause, room.tally.question):
                submit(Seat.HOST, GoOn(), prompt_id)
        elif show.turn is Seat.BANKER:
            # With no case to look at, as after an undo, the host is given time to step in.
            is_due = seconds >= (0 if snapshot.history.news else pause)
            if is_due and (offer := show.hosting.move_to_finish(show.view)):
                submit(*offer, prompt_id)
        elif room.is_between_games and room.showing is Showing.NOTHING and seconds >= pause:
            submit(Seat.HOST, ShowScores(), prompt_id)
        elif room.step is Step.STANDINGS and seconds >= 3 * pause:
            self._runner.next_game(prompt_id=prompt_id)

    def _is_held(self, snapshot: Snapshot) -> bool:
        return snapshot.room.is_paused or not self.is_room_back()

    def _keep_stopwatch(self, snapshot: Snapshot) -> None:
        now, seconds = self._clock(), self._age_of(snapshot)
        # A pause stops no animation, or the phones would never get to the question.
        is_running = not self._is_held(snapshot) or seconds < snapshot.delay.until_over
        answered_at = None
        if self._pause is not None and self._has_everybody_answered(snapshot):
            earlier = self._stopwatch
            is_same = (
                earlier.prompt_id == snapshot.prompt_id and earlier.all_answered_at is not None
            )
            answered_at = earlier.all_answered_at if is_same else seconds
        self._stopwatch = _Stopwatch(
            snapshot.prompt_id, seconds, now if is_running else None, answered_at
        )

    def _has_everybody_answered(self, snapshot: Snapshot) -> bool:
        """Whether all answers are in.

        Somebody with no phone is waited for too, as the host enters their answer.
        """
        show, room = snapshot.state, snapshot.room
        awaited = (number for number in room.asked if number not in show.answers)
        is_anybody_awaited = room.awaited_without_phone or any(map(self.is_connected, awaited))
        return room.answered > 0 and not is_anybody_awaited

    def _has_everybody_had_time(self, snapshot: Snapshot) -> bool:
        answered_at = self._stopwatch.all_answered_at
        if answered_at is None:
            return False
        return self._age_of(snapshot) - answered_at >= pace.SECONDS_AFTER_THE_LAST_ANSWER

    def _seconds_on_show(self, snapshot: Snapshot) -> float:
        """How long the prompt has been on show.

        It is negative while the room watches an animation.
        """
        return self._age_of(snapshot) - snapshot.delay.until_over

    def _age_of(self, snapshot: Snapshot) -> float:
        prompt_id, seconds, running_since, _answered_at = self._stopwatch
        if prompt_id != snapshot.prompt_id:
            return 0.0
        return seconds if running_since is None else seconds + self._clock() - running_since
