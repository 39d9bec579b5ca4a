"""A game as a program or a frontend holds it, move by move."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from engine.amounts.cents import to_units
from engine.core.game import Command, Event, Seat
from engine.core.moves import Update
from engine.core.table import Table
from engine.errors import IllegalMove, StaleMove
from engine.store.logs.live_games import LiveGame, check_has_banker
from engine.words import language
from engine.words.translation import _

if TYPE_CHECKING:
    from frontends.screens.presenting.presentation import LegalMove


WatchedBot = Callable[[], tuple[Command, str]]
"""A function that gives a bot's next move, and its reason if it has one."""


class Session:
    """A game, as `play` and `load` return it. It shows only what the player may know."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return (
            f"<Session of {self._table.header.game}: {'finished' if self.finished else 'in play'}>"
        )

    @property
    def view(self) -> Any:
        """The game as a bot sees it, with amounts in cents."""
        return self._table.view

    @property
    def question(self) -> str | None:
        return None if self.finished else self._table.game.ask(self.view)

    @property
    def legal_moves(self) -> list[str]:
        game = self._table.game
        return [game.spell(move) for move in game.legal_moves(self.view)]

    @property
    def moves(self) -> "list[LegalMove]":
        """The legal moves, each with its `id`, `label`, `key` and `takes_amount`."""
        from frontends.screens.presenting.game_folders import presenter_for

        table = self._table
        return list(presenter_for(table).moves(self.view)) if table.turn is Seat.PLAYER else []

    @property
    def finished(self) -> bool:
        return self._table.turn is None

    @property
    def winnings(self) -> float | None:
        """The winnings in dollars, once the game is finished."""
        return to_units(ending.winnings) if (ending := self._table.ending) else None

    @property
    def events(self) -> list[Event]:
        """The public events that have not been undone, as docs/log-format.md names them."""
        return [update.event for update in self._table.standing_updates()]

    @property
    def log_book(self) -> list[str]:
        return [update.sentence for update in self._table.updates()]

    def move(self, answer: str | int) -> list[str]:
        """Answer as in plain mode, and get the sentences that follow. Raises `IllegalMove`."""
        table = self._table
        with table.lock:
            before = table.seq
            check_has_banker(table)
            table.advance()  # in case the banker failed the last time
            if table.seq != before:  # he has now asked something that nobody has seen
                raise StaleMove
            table.play(table.read_move(str(answer)))
            while table.turn and (ending := table.game.wrap_up(table.view)):
                table.play(ending)
            return [update.sentence for update in table.updates(after=before)]

    def subscribe(self, listener: Callable[[Event, str], object]) -> Callable[[], object]:
        """Call `listener` with each public event and its sentence, from the first on.

        An error that it raises is logged, and changes nothing. Returns a function that stops the
        calls.
        """
        listeners_language = language.current()

        def tell(update: Update) -> None:
            with language.in_language(listeners_language):
                listener(update.event, update.sentence)

        return self._table.subscribe(tell)

    def undo(self) -> None:
        self._table.undo()

    def close(self) -> None:
        """Let go of the log, if there is one."""
        self._table.close()


class ReadOnlySession(Session):
    """A session for a replay. It takes no move, which would give away what a game still hides."""

    def move(self, answer: str | int) -> list[str]:
        raise IllegalMove(_("No move can be made in a replay."))

    def undo(self) -> None:
        self.move("")


class SavedSession(Session):
    """What our own frontends are given. They need the table itself, for forks and replays."""

    def __init__(self, game: LiveGame, bot: WatchedBot | None = None) -> None:
        super().__init__(game.table)
        self.game, self.bot = game, bot


def table_of(session: Session) -> Table:
    return session._table
