"""What a table records, and what it tells its subscribers."""

from typing import Any

from attrs import frozen

from engine.core.game import Command, Event, Seat


@frozen
class Undo(Command):
    back_to: int


@frozen
class MoveUndone(Event):
    back_to: int
    """The last seq that still stands."""


@frozen
class Move:
    """One command and its events, which are numbered from `seq`."""

    seq: int
    seat: Seat
    command: Command
    events: tuple[Event, ...]

    @property
    def last_seq(self) -> int:
        return self.seq + len(self.events) - 1


@frozen
class Update:
    """One public event, with the view just after it and its sentence for the log book."""

    seq: int
    event: Event
    view: Any
    sentence: str
