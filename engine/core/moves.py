"""What a table records, and what it tells its subscribers."""

from typing import Any

from attrs import frozen

from engine.core.game import Command, Event, SealedEvent, Seat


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
    by: str | None = None
    """The name of the outside banker who made it."""

    @property
    def is_sealed(self) -> bool:
        return any(isinstance(event, SealedEvent) for event in self.events)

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
