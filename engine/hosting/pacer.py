"""The one owner of a show's clocks. When one runs out, it submits a command like any other seat."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from typing import NamedTuple

from engine.core.game import Command, Seat
from engine.errors import DealhouseError
from engine.hosting.runner import Runner, Snapshot
from engine.show.commands import CloseAnswers, GoOn, PickAtRandom
from engine.show.events import Showing, Step

_SECONDS_FOR_A_RESULT = 8
"""How long the room sees a result that does not wait for the host."""
_SECONDS_BETWEEN_CHECKS = 0.05


class _Prompt(NamedTuple):
    id: int
    since: float


class Pacer:
    def __init__(self, runner: Runner, clock: Callable[[], float] = time.monotonic) -> None:
        self.waits_for_host = True
        """Whether a result holds the show up until the host goes on."""
        self._runner, self._clock = runner, clock
        self._timer = runner.plan.phones.timer if runner.plan.phones else None
        self._prompt = _Prompt(0, 0.0)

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

    def time_left(self, snapshot: Snapshot) -> float | None:
        """The seconds that people still have for their answers or their pick."""
        room = snapshot.room
        is_picking = room.step is Step.PICKING and room.whose_turn
        if self._timer is None or not (room.are_answers_open or is_picking):
            return None
        return max(0.0, self._timer - self._age_of(snapshot))

    def act_if_due(self) -> None:
        snapshot = self._runner.snapshot
        if self._prompt.id != snapshot.prompt_id:
            self._prompt = _Prompt(snapshot.prompt_id, self._clock())
        if (command := self._due_command(snapshot)) is not None:
            with suppress(DealhouseError):  # the next check tries again, if it is still due
                self._runner.submit(Seat.HOST, command, snapshot.prompt_id)

    def _due_command(self, snapshot: Snapshot) -> Command | None:
        room = snapshot.room
        if self.time_left(snapshot) == 0:
            return CloseAnswers(self.waits_for_host) if room.are_answers_open else PickAtRandom()
        is_passing = room.everybody_plays and room.showing is Showing.RESULT
        return GoOn() if is_passing and self._age_of(snapshot) >= _SECONDS_FOR_A_RESULT else None

    def _age_of(self, snapshot: Snapshot) -> float:
        prompt = self._prompt
        return self._clock() - prompt.since if prompt.id == snapshot.prompt_id else 0.0
