from datetime import datetime
from pathlib import Path

import click

from engine import daily
from frontends.cli import options
from frontends.cli.frontend import Frontend


@click.command("daily", epilog=options.example("daily", "daily --date 2025-01-31"))
@click.option(
    "--date",
    metavar="YYYY-MM-DD",
    type=click.DateTime(["%Y-%m-%d"]),
    help="An earlier day's game, for practice.",
)
@click.option("--log", metavar="FILE", type=options.PATH, help="Save the game in this new file.")
@options.plain
@options.window
@options.frontend
@options.language
def command(
    date: datetime | None, log: Path | None, plain: bool, window: bool, frontend: str | None
) -> None:
    """Play today's game, which is the same for everyone.

    The day is the UTC one. Your first try counts, has no advice or undo, and is resumed if you left
    it unfinished. Later tries are for practice.
    """
    chosen = Frontend.chosen(frontend, plain, window)
    chosen.play(daily.open_daily(date.date() if date else daily.today(), log))
