from pathlib import Path

import click

from frontends.cli import options
from frontends.cli.frontend import Frontend
from frontends.cli.latest import latest_log
from frontends.cli.screens import resume_game


@click.command("resume", epilog=options.example("resume", "resume game.jsonl --plain"))
@options.log
@options.plain
@options.window
@options.display
@options.full_screen
def command(log: Path | None, plain: bool, window: bool, display: int, full_screen: bool) -> None:
    """Go on with an unfinished game.

    LOG is a saved game. The default is the unfinished one that was played last. A hosted show
    comes back with both its screens.
    """
    frontend = Frontend.chosen(plain=plain, window=window)
    resume_game(log or latest_log(unfinished=True), frontend, display - 1, full_screen)
