from pathlib import Path

import click

from engine.store import sittings
from frontends.cli import options
from frontends.cli.screens import Frontend, latest_log, show_game


@click.command("resume", epilog=options.example("resume", "resume game.jsonl --plain"))
@options.log
@options.plain
@options.window
def command(log: Path | None, plain: bool, window: bool) -> None:
    """Go on with an unfinished game.

    LOG is a saved game. The default is the unfinished one that was played last.
    """
    frontend = Frontend.chosen(plain=plain, window=window)
    show_game(sittings.resume(log or latest_log(unfinished=True)), frontend)
