from pathlib import Path

import click

from engine.core.header import Occupant
from engine.core.table import Table
from engine.store.logs import live_games
from engine.store.rules.setups import find_setup
from frontends.app.preferences import using_taste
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
@click.option("--name", metavar="NAME", help="The player's name, which the log keeps.")
@click.option(
    "--no-advice", is_flag=True, help="Forbid advice until the game is over. The log says so."
)
@options.banker
@options.counter
@options.twists
@click.option("--decks", metavar="N|infinite", help="In a card game: the dealer. The default is 1.")
@options.ace
@click.option(
    "--purse",
    metavar="AMOUNT",
    help="In a card game: sit down with this much, and choose your bets.",
)
@taste_flags.risk
@taste_flags.wealth
@click.option("--bot", metavar="SPEC", help="Watch a bot play, as named for `dealhouse bots`.")
@options.plain
@options.window
@options.frontend
@options.language
def command(
    game: str,
    seed: int | None,
    log: Path | None,
    name: str | None,
    no_advice: bool,
    banker: str | None,
    counter: bool,
    twists: bool,
    decks: str | None,
    ace: str | None,
    purse: str | None,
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
    setup = find_setup(game, banker).with_options(decks=decks, ace=ace, purse=purse, **switches)
    if bot is None:
        table = Table.new(setup, seed, name=name, no_advice=no_advice)
        with using_taste(taste_flags.own_taste(risk, wealth, setup.rules.currency)):
            chosen.play(live_games.start_saving(table, log))
        return
    from frontends.app.watched_bots import watched_bot  # only a bot needs NumPy

    at_table = watched_bot(bot, setup, taste_flags.taste_of(risk, wealth, setup.rules.currency))
    table = Table.new(setup, seed, Occupant("bot", bot), name=name, no_advice=no_advice)
    chosen.play(live_games.start_saving(table, log), at_table(table))
