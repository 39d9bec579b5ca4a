"""What a table records, and what it tells its subscribers."""

from typing import Any

from attrs import field, frozen

from engine.core.game import AnyGame, Command, Event, SealedEvent, Seat
from engine.words.translation import _


@frozen
class Undo(Command):
    back_to: int


@frozen
class MoveUndone(Event):
    back_to: int
    """The seq of the last event that is not undone."""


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
    """One public event, with the view just after it."""

    seq: int
    event: Event
    view: Any
    game: AnyGame = field(eq=False, repr=False)
    unrecorded: tuple[str, ...] = ()

    @property
    def sentence(self) -> str:
        """The event's sentence for the log book.

        It is made when it is read, in the reader's language.
        """
        if type(self.event) is Event:  # it stands for the start, when nothing has happened yet
            return ""
        if isinstance(self.event, MoveUndone):
            return _("The last move is taken back.")
        return self.game.retell(self.view, self.event, self.unrecorded) or ""
