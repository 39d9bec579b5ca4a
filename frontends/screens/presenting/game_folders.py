"""Finding the code that knows one game. It is in a folder with the game's name."""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from engine.core.game import AnyGame
from engine.core.table import Table
from engine.plugins.games import is_outside
from frontends.screens.presenting.presentation import ANY_GAME
from frontends.screens.presenting.presenter import Presenter


def presenter_for(table: Table) -> Presenter:
    return presenter_class(table.game)(table.game, table.header.public)


def presenter_class(game: AnyGame) -> type[Presenter]:
    folder = f"frontends.screens.{game.name}"
    if is_outside(game) or not find_spec(folder):
        return Presenter
    found: type[Presenter] = import_module(f"{folder}.presenter").PRESENTER
    return found


@cache
def painter_for(frontend: str, layout: str) -> Any:
    """Imports a frontend's painter for a layout, or else its painter for any game."""
    folder = layout if find_spec(f"frontends.{frontend}.{layout}") else ANY_GAME
    return import_module(f"frontends.{frontend}.{folder}.painter")
