from pathlib import Path

import click

from engine.core.header import Occupant
from engine.core.table import Table
from engine.store.logs import live_games
from engine.store.rules.setups import find_setup
from frontends.cli import options, taste_flags
from frontends.cli.frontend import Frontend


@click.command(
    "play",
    epilog=options.example(
        "play", "play us --seed 7", "play party.toml --plain", "play runny --decks 6"
    ),
)
@options.game
@options.seed
@click.option("--log", metavar="FILE", type=options.PATH, help="Save the game in this new file.")
@options.banker
@options.counter
@options.twists
@click.option("--decks", metavar="N|infinite", help="In a card game: the dealer. The default is 1.")
@options.ace
@taste_flags.risk
@taste_flags.wealth
@click.option("--bot", metavar="SPEC", help="Watch a bot play, as named for `dealhouse bots`.")
@options.plain
@options.window
@options.frontend
def command(
    game: str,
    seed: int | None,
    log: Path | None,
    banker: str | None,
    counter: bool,
    twists: bool,
    decks: str | None,
    ace: str | None,
    risk: float | None,
    wealth: str | None,
    bot: str | None,
    plain: bool,
    window: bool,
    frontend: str | None,
) -> None:
    """Play a game.

    GAME is a name that `dealhouse games` lists, or the path of a TOML file. The default is classic.
    Every move is saved as it is made.
    """
    chosen = Frontend.chosen(frontend, plain, window)
    switches = options.switches(counter=counter, twists=twists)
    setup = find_setup(game, banker).with_options(decks=decks, ace=ace, **switches)
    if bot is None:
        taste_flags.remember(risk, wealth, setup.rules.currency)
        chosen.play(live_games.start_saving(Table.new(setup, seed), log))
        return
    from sims.bots.named_bots import NamedBot  # only a bot needs NumPy
    from sims.bots.watching import bot_player

    loaded = NamedBot.called(bot).load(
        setup, taste_flags.taste_of(risk, wealth, setup.rules.currency)
    )
    table = Table.new(setup, seed, Occupant("bot", bot))
    chosen.play(live_games.start_saving(table, log), bot_player(loaded, bot, table))
