"""A bot at an ordinary table, for a person to watch."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

from engine.core.game import Command, Seat
from engine.core.table import Table
from engine.errors import BrokenPlugin, DealhouseError
from sims.bots.bot import Player, player_for
from sims.bots.failures import failure
from sims.bots.rng import key_of_bot


def bot_player(bot: Any, name: str, table: Table) -> Callable[[], Command]:
    """Gives the bot's next move, which is known to be legal."""
    key = key_of_bot(table.header.seed or 0, name)
    player: Player | None = None

    def next_move() -> Command:
        nonlocal player
        try:
            with redirect_stdout(sys.stderr):
                player = player or player_for(bot, table.game, key, 1)
                return table.propose(Seat.PLAYER, player(table.view)).command
        except BrokenPlugin:
            raise
        except (Exception, SystemExit) as error:
            failed = failure(table.game, table.view, 1, error)
            again = f"To see it again, play with the seed {table.header.seed}."
            raise DealhouseError(
                f"The bot {name} failed: {failed.cause}. {failed.position} {again}"
            ) from None

    return next_move
