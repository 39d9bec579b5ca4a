"""Telling a bot's author what went wrong, and where."""

import sysconfig
from pathlib import Path
from typing import Any

from engine.core.game import AnyGame
from engine.errors import DealhouseError, IllegalMove
from engine.plugins.error_location import describe_error

_NOT_THE_BOTS = (str(Path(__file__).parent.parent), *map(sysconfig.get_path, ("stdlib", "purelib")))


class BotFailed(DealhouseError):
    """A bot raised an error or made an illegal move."""

    def __init__(self, game: int, position: str, cause: str, last_game: int | None = None) -> None:
        super().__init__(game, position, cause, last_game)
        self.last_game = last_game
        """The last game of the batch, if the failure cannot be traced to one game."""
        self.game, self.position, self.cause = game, position, cause

    def __str__(self) -> str:
        return f"in game {self.game:,}, {self.cause}. {self.position}"


def failure(game: AnyGame, view: Any, number: int, error: BaseException) -> BotFailed:
    position = " ".join([f"{game.chapter(view)}.".lstrip("."), *game.status(view), game.ask(view)])
    return BotFailed(number, position.strip(), explain(error))


def explain(error: BaseException) -> str:
    if isinstance(error, IllegalMove):
        return f"its move was illegal: {str(error).rstrip('.')}"
    return "it raised " + describe_error(
        error, lambda frame: not frame.f_code.co_filename.startswith(_NOT_THE_BOTS)
    )
