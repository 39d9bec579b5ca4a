"""A game in a program, move by move."""

from typing import Any

from engine.amounts.formatting import to_units
from engine.core.game import Event
from engine.core.header import new_header
from engine.core.table import Table
from engine.store.logs import live_games
from engine.store.rules.setups import DEFAULT_GAME
from frontends.api.arguments import FileName, GameName, path_of, setup_of, without_flags


class Session:
    """Made by `play` and `load`. It shows only what the player may know."""

    def __init__(self, table: Table) -> None:
        self._table = table

    def __enter__(self) -> "Session":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return (
            f"<Session of {self._table.header.game}: {'finished' if self.finished else 'in play'}>"
        )

    @property
    def view(self) -> Any:
        """As a bot sees it, with amounts in cents."""
        return self._table.view

    @property
    def question(self) -> str | None:
        return None if self.finished else self._table.game.ask(self.view)

    @property
    def legal_moves(self) -> list[str]:
        game = self._table.game
        return [game.spell(move) for move in game.legal_moves(self.view)]

    @property
    def finished(self) -> bool:
        return self._table.turn is None

    @property
    def winnings(self) -> float | None:
        """In dollars, once the game is finished."""
        return to_units(ending.winnings) if (ending := self._table.ending) else None

    @property
    def events(self) -> list[Event]:
        """The public ones that stand, as docs/log-format.md names them."""
        standing = {seq for move in self._table.moves for seq in range(move.seq, move.last_seq + 1)}
        return [update.event for update in self._table.updates() if update.seq in standing]

    @property
    def log_book(self) -> list[str]:
        return [update.sentence for update in self._table.updates()]

    def move(self, answer: str | int) -> list[str]:
        """Answer as in plain mode, and get the sentences that follow. Raises `IllegalMove`."""
        table, before = self._table, self._table.seq
        table.play(table.game.parse(table.view, str(answer)))
        while table.turn and (ending := table.game.wrap_up(table.view)):
            table.play(ending)
        return [update.sentence for update in table.updates(after=before)]

    def undo(self) -> None:
        self._table.undo()

    def close(self) -> None:
        """Let go of the log, if there is one."""
        self._table.close()


@without_flags()
def play(
    game: GameName = DEFAULT_GAME,
    *,
    seed: int | None = None,
    log: FileName | None = None,
    **options: str | int | None,
) -> Session:
    """Start a game. It is saved only if `log` names a new file. Options are as for the command."""
    setup = setup_of(game, **options)
    table = Table(setup.game, new_header(setup, seed))
    if log is not None:
        live_games.keep(table, path_of("log", log))
    table.advance()
    return Session(table)


def load(log: FileName) -> Session:
    """Read and check a saved game. Further moves are not written to its file."""
    from engine.store.logs.reader import read_log

    table = read_log(path_of("log", log), audit=True).table
    table.advance()
    return Session(table)
