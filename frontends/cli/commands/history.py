import os
from pathlib import Path

import attrs
import click

from engine.errors import BadFile
from engine.store.home import expand_logs, saved_logs
from engine.store.logs.index import Index
from frontends.cli import options, taste_flags
from frontends.printing.history import print_history
from frontends.printing.progress import progress
from frontends.printing.text import fields_of, print_json, print_message
from sims.review.history import history_of, totals_of


@click.command("history", epilog=options.example("history", "history uk-games/ --risk 0.5"))
@click.argument("logs", metavar="[LOG]...", type=options.PATH, nargs=-1)
@taste_flags.risk
@taste_flags.wealth
@options.as_json
def command(logs: tuple[Path, ...], risk: float | None, wealth: str | None, as_json: bool) -> None:
    """List games with their winnings, mistakes and luck.

    Each LOG is a file or a folder of them. The default is every saved game of your own, so none
    from a show. The totals leave out forks and unfinished games.
    """
    own = taste_flags.own_taste(risk or 0 if as_json else risk, wealth)
    skipped: list[BadFile] = []
    paths = expand_logs(logs) if logs else saved_logs()[::-1]
    with progress("Reading") as on_progress, Index() as index:
        games = []
        for done, game in enumerate(index.summaries(paths, skipped.append)):
            if logs or not game.is_hosted:
                games.append(game)
            on_progress(done / len(paths))
        as_given = {os.path.abspath(path): str(path) for path in paths} if logs else {}
        rows = history_of(index, games, own)
    rows = [attrs.evolve(row, log=as_given[row.log]) for row in rows] if logs else rows
    totals = totals_of(rows)
    for error in skipped:
        print_message(f"Skipped {error}")
    if as_json:
        print_json({"games": list(map(fields_of, rows)), "totals": list(map(fields_of, totals))})
    else:
        print_history(rows, totals, own.risk)
    if skipped and logs:
        raise click.exceptions.Exit(1)
