"""Starting, loading or checking a game from a program."""

from engine.core.table import Table
from engine.store.logs import live_games
from engine.store.rules.setups import DEFAULT_GAME
from frontends.api.arguments import Banker, FileName, GameName, count_of, path_of, setup_of
from frontends.services.session import Session


def play(
    game: GameName = DEFAULT_GAME,
    *,
    seed: int | None = None,
    log: FileName | None = None,
    banker: Banker | None = None,
    name: str | None = None,
    no_advice: bool = False,
    **options: str | int | None,
) -> Session:
    """Start a game. It is saved only if `log` names a new file. Options are as for the command."""
    setup = setup_of(game, banker, **options)
    table = Table.new(setup, seed, name=name, no_advice=bool(no_advice))
    if log is not None:
        live_games.start_saving(table, path_of("log", log))
    return Session(table)


def load(log: FileName, *, banker: Banker | None = None) -> Session:
    """Read and check a saved game. Further moves are not written to its file.

    To play on against an outside banker, give it again.
    """
    from engine.store.logs.reader import read_log

    table = read_log(path_of("log", log), audit=True).table
    live_games.give_banker(table, banker)
    table.advance()
    return Session(table)


def check_conformance(game: GameName, *, games: int = 20) -> None:
    """Play an installed game at random, and raise `AssertionError` if it breaks the protocol."""
    from engine import conformance

    conformance.check_conformance(setup_of(game), count_of("games", games))
