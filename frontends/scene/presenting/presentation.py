"""One instant of a game, and how a game is staged. Both are built from public events alone."""

from typing import Any, NamedTuple

from engine.amounts.formatting import format_amount
from engine.core.game import AnyGame, Event, GameEnded
from engine.core.header import PublicHeader
from engine.core.moves import Update
from frontends.scene.toolkit.playhead import Pace


class Moment(NamedTuple):
    game: AnyGame
    public: PublicHeader
    view: Any
    event: Event
    """The latest event on show."""
    age: float
    """Seconds for which it has been on show."""
    upcoming: Event | None = None
    """The event that is being built up to."""
    progress: float = 0.0
    """How far that suspense has run, from 0 to 1."""
    playing: bool = False
    """Whether the person at the screen is the player, and not a spectator."""


class Dialog(NamedTuple):
    kind: str
    title: str
    figure: str
    """The amount or prize to show large."""
    lines: tuple[str, ...] = ()
    celebrate: bool = False
    counts_to: int = 0
    """The figure in cents, where it should be counted up to."""


class Staging:
    """How any game is staged. A game with a screen of its own refines this."""

    is_solvable = False
    """Whether there is an advisor for it."""
    usual_move: str | None = None
    """The spelling of the move that starts with the focus."""

    def pace(self, update: Update) -> Pace:
        return Pace(0.0, 0.5)

    def is_irreversible(self, view: Any) -> bool:
        """Whether the question must not be answered by a key that was pressed ahead of time."""
        return False

    def cue(self, moment: Moment) -> str | None:
        """The name of the sound for this moment. It plays again only when the name changes, and
        anything after a colon is there to make it change."""
        if isinstance(moment.event, GameEnded) and (dialog := self.dialog(moment)):
            return "fanfare" if dialog.celebrate else "end"
        return None

    def label(self, spelling: str) -> str:
        return spelling.capitalize()

    def dialog(self, moment: Moment) -> Dialog | None:
        if not isinstance(moment.event, GameEnded):
            return None
        winnings = format_amount(moment.event.winnings, moment.public.rules.currency)
        return Dialog("end", "Winnings", winnings)
