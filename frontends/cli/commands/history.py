from pathlib import Path

import attrs
import click

from engine.errors import BadFile
from engine.store.home import expand_logs, saved_logs
from engine.store.logs.saved_games import readable_logs
from engine.store.settings import load_settings
from frontends.cli import options, tastes
from frontends.reports.history import print_history
from frontends.reports.printing import print_json, tell
from frontends.reports.progress import waiting
from sims.review.history import history_of, totals_of
from sims.taste import Taste, moderate_taste


@click.command("history", epilog=options.example("history", "history uk-games/ --risk 0.5"))
@click.argument("logs", metavar="[LOG]...", type=options.PATH, nargs=-1)
@tastes.risk
@tastes.wealth
@options.as_json
def command(logs: tuple[Path, ...], risk: float | None, wealth: str | None, as_json: bool) -> None:
    """List games with their winnings, mistakes and luck.

    Each LOG is a file or a folder of them. The default is every saved game. The totals leave out
    forks and unfinished games.
    """
    flags, settings = tastes.taste_of(risk, wealth), load_settings()
    own = flags if as_json or risk is not None else None
    if own is None and settings.risk is not None:
        own = Taste(settings.risk, flags.wealth or settings.wealth or 0)
    skipped: list[BadFile] = []
    with waiting("Solving"):
        games = readable_logs(expand_logs(logs) if logs else saved_logs()[::-1], skipped.append)
        rows = history_of(games, lambda board: own or moderate_taste(board, flags.wealth))
    totals = totals_of(rows)
    for error in skipped:
        tell(f"Skipped {error}")
    if as_json:
        print_json(
            {"games": list(map(attrs.asdict, rows)), "totals": list(map(attrs.asdict, totals))}
        )
    else:
        print_history(rows, totals, own)
    if skipped and logs:
        raise click.exceptions.Exit(1)
