from pathlib import Path

import click

from frontends.cli import options, room_flags
from frontends.cli.frontend import Frontend
from frontends.cli.latest import latest_unfinished
from frontends.cli.resuming import resume_game


@click.command("resume", epilog=options.example("resume", "resume game.jsonl --plain"))
@options.log
@options.plain
@options.window
@options.frontend
@click.option("--banker", metavar="NAME", help="The outside banker that the game is against.")
@options.display
@options.full_screen
@room_flags.bind
@room_flags.port
@options.language
def command(
    log: Path | None,
    plain: bool,
    window: bool,
    frontend: str | None,
    banker: str | None,
    display: int | None,
    full_screen: bool,
    bind: str | None,
    port: int | None,
) -> None:
    """Go on with an unfinished game.

    LOG is a saved game, or a show's file or folder. The default is the unfinished one that was
    played last. A hosted show comes back with both its screens.
    """
    chosen = Frontend.chosen(frontend, plain, window)
    resume_game(
        log or latest_unfinished(),
        chosen,
        banker,
        None if display is None else display - 1,
        full_screen,
        bind and room_flags.checked_bind(bind),
        port,
    )
