from pathlib import Path

import attrs
import click

from engine.errors import BadFile
from engine.money import format_estimate
from engine.store.home import expand_logs, saved_logs
from engine.store.settings import load_settings
from engine.store.shelf import readable_logs
from frontends.cli import bulk, options, tastes
from frontends.cli.output import print_json, print_paragraph, print_table, tell
from sims.history import history_of, totals_of
from sims.taste import Taste, typical_tastes, typical_wealth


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
    with bulk.waiting("Solving"):
        games = readable_logs(expand_logs(logs) if logs else saved_logs()[::-1], skipped.append)
        rows = history_of(
            games,
            lambda board: own or typical_tastes(flags.wealth or typical_wealth(board))["moderate"],
        )
    totals = totals_of(rows)
    for error in skipped:
        tell(f"Skipped {error}")

    def money(currency: str, *amounts: float | None) -> list[str]:
        return [
            "" if units is None else format_estimate(100 * units, currency) for units in amounts
        ]

    if as_json:
        print_json(
            {"games": list(map(attrs.asdict, rows)), "totals": list(map(attrs.asdict, totals))}
        )
    elif rows:
        figures = ["Winnings", "Mistakes", "Luck"]
        print_table(
            ["Log", "Game", "Kind", *figures],
            (
                [
                    Path(r.log).stem,
                    r.game,
                    r.origin + ", unfinished" * (not r.finished),
                    *money(r.currency, r.winnings, r.mistakes, r.luck),
                ]
                for r in rows
            ),
            left=3,
        )
        print()
        print_table(
            ["Total", "Kind", "Games", *figures],
            (
                [
                    t.game,
                    t.origin,
                    f"{t.games:,}",
                    *money(t.currency, t.winnings, t.mistakes, t.luck),
                ]
                for t in totals
            ),
            left=2,
        )
        print()
        print_paragraph(f"Judged at risk {own.risk:g}." if own else "Judged for a moderate player.")
    else:
        print_paragraph("There is no saved game yet. Start one with: dealhouse play")
    if skipped and logs:
        raise click.exceptions.Exit(1)
