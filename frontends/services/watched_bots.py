"""A bot for a person to watch. It imports NumPy."""

from collections.abc import Callable

from engine.core.game import Command
from engine.core.header import Setup
from engine.core.table import Table
from frontends.screens.presenting.game_folders import presenter_for
from frontends.services.session import WatchedBot
from sims.bots.named_bots import NamedBot
from sims.bots.watching import bot_player
from sims.taste import Taste, typical_wealth


def watched_bot(
    spec: str, setup: Setup, taste: Taste | None = None
) -> Callable[[Table], WatchedBot]:
    """Loads a bot at once, so that a bad one is found before a game is begun."""
    own = taste or Taste(0, typical_wealth(setup.rules.prizes))
    bot = NamedBot.called(spec).load(setup, own)

    def at_table(table: Table) -> WatchedBot:
        next_move, presenter = bot_player(bot, spec, table), presenter_for(table)

        def move() -> tuple[Command, str]:
            command = next_move()
            return command, presenter.reason(spec, own, table.view, command)

        return move

    return at_table
