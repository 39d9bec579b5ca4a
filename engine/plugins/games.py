"""Finding the installed games."""

from collections.abc import Iterator
from functools import cache
from importlib.metadata import EntryPoint
from typing import cast

from engine.core.game import AnyGame
from engine.plugins.entry_points import installed, is_ours, warn_of_plugin
from engine.plugins.error_location import describe_error, in_package
from engine.plugins.guard import GuardedGame

GROUP = "dealhouse.games"


def installed_games() -> Iterator[AnyGame]:
    """Every game, with ours first. Each is imported only when it is reached."""
    return (game for game in map(_load, installed(GROUP)) if game is not None)


def find_plugin(name: str) -> AnyGame | None:
    return next((game for game in installed_games() if game.name == name), None)


def is_outside(game: AnyGame) -> bool:
    return isinstance(game, GuardedGame)


@cache
def _load(entry: EntryPoint) -> AnyGame | None:
    if is_ours(entry):
        return cast(AnyGame, entry.load())
    try:
        game = entry.load()
        return cast(AnyGame, GuardedGame(game() if isinstance(game, type) else game))
    except (Exception, SystemExit) as error:  # someone else's code can fail in any way
        warn_of_plugin(entry.name, describe_error(error, in_package(entry.module)))
        return None
