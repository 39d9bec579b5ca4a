from pathlib import Path

import click

from engine.header import new_header
from engine.store import sittings
from engine.store.rule_files import find_setup
from frontends.cli import options
from frontends.cli.screens import show_game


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
@click.option("--decks", metavar="N|infinite", help="In a card game: the dealer. The default is 1.")
@options.ace
@options.plain
def command(
    game: str,
    seed: int | None,
    log: Path | None,
    banker: str | None,
    decks: str | None,
    ace: str | None,
    plain: bool,
) -> None:
    """Play a game.

    GAME is a name that `dealhouse games` lists, or the path of a TOML file. The default is classic.
    Every move is saved as it is made.
    """
    setup = find_setup(game).with_options(banker=banker, decks=decks, ace=ace)
    show_game(sittings.begin(setup.game, new_header(setup, seed), log), plain=plain)
