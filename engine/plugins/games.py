"""Finding games. The built-in ones register through the same entry points as anyone's."""

import warnings
from collections.abc import Iterator
from functools import cache
from importlib.metadata import EntryPoint, distribution, entry_points
from typing import cast

from engine.core.game import AnyGame
from engine.plugins.error_location import describe_error, in_package
from engine.plugins.guard import GuardedGame

GROUP = "dealhouse.games"


class PluginWarning(UserWarning):
    """An installed plugin could not be used. Everything else still works."""


def installed_games() -> Iterator[AnyGame]:
    """Ours come first. Each is imported only when it is reached."""
    for entry in _entries():
        if (game := _load(entry)) is not None:
            yield game


def find_plugin(name: str) -> AnyGame | None:
    return next((game for game in installed_games() if game.name == name), None)


def is_outside(game: AnyGame) -> bool:
    return isinstance(game, GuardedGame)


def _entries() -> Iterator[EntryPoint]:
    """Searching every installed package is slow, so it waits until ours have been tried."""
    yield from _entries_of("dealhouse")
    yield from (entry for entry in _entries_of(None) if entry not in _entries_of("dealhouse"))


@cache
def _entries_of(package: str | None) -> list[EntryPoint]:
    found = distribution(package).entry_points if package else entry_points()
    return sorted(found.select(group=GROUP), key=lambda entry: entry.name)


@cache
def _load(entry: EntryPoint) -> AnyGame | None:
    if entry in _entries_of("dealhouse"):
        ours: AnyGame = entry.load()
        return ours
    try:
        game = entry.load()
        return cast(AnyGame, GuardedGame(game() if isinstance(game, type) else game))
    except (Exception, SystemExit) as error:  # someone else's code can fail in any way
        warn_of_plugin(entry.name, describe_error(error, in_package(entry.module)))
        return None


def warn_of_plugin(name: str, cause: str) -> None:
    message = f'The plugin "{name}" is broken and was left out: {cause}'
    warnings.warn(message, PluginWarning, stacklevel=2)
