from pathlib import Path

import click

from engine.games.briefcases.edition import edition_of
from engine.store.rules.setups import find_setup
from frontends.cli import options


@click.command(
    "host", epilog=options.example("host party.toml --contestant Ana --contestant Ben --display 2")
)
@click.argument("game")
@click.option(
    "--contestant",
    "contestants",
    metavar="NAME",
    multiple=True,
    help="Give it once for each, in order.",
)
@options.display
@options.full_screen
@click.option("--logs", metavar="DIR", type=options.PATH, help="Save the show's games here.")
@options.seed
@options.plain
def command(
    game: str,
    contestants: tuple[str, ...],
    display: int,
    full_screen: bool,
    logs: Path | None,
    seed: int | None,
    plain: bool,
) -> None:
    """Run a live show, with you as the banker.

    The window is for the audience, and this terminal is your private console. GAME is an edition's
    name or file.
    """
    from engine.hosting.show import LiveShow
    from frontends.cli.hosting import check_screen, run_show

    setup = find_setup(game)
    edition_of(setup.rules)
    check_screen(display - 1)
    show = LiveShow.begin(setup, contestants, seed, logs)
    run_show(show, plain=plain, display=display - 1, full_screen=full_screen)
