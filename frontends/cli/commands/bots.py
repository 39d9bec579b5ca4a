import re
import shlex
from collections.abc import Mapping
from pathlib import Path

import click

from engine.header import checked_seed
from engine.store.log_writer import LogWriter
from engine.store.rule_files import find_setup
from frontends.cli import bulk, options, tastes
from frontends.cli.counts import Count
from frontends.cli.output import tell
from frontends.cli.reports.bots import judging_taste, print_standings
from sims.bots.entrants import Entrant
from sims.bots.standings import standings
from sims.bots.tournament import Totals, Tournament, default_field

_GAMES_ON_ARRAYS, _GAMES_BY_EVENTS = 200_000, 10_000


@click.command(
    "bots", epilog=options.example("bots", "bots us --bot optimal:1 --bot mine.py:bot --games 50k")
)
@options.game
@click.option(
    "--bot",
    "specs",
    metavar="SPEC",
    multiple=True,
    help="never, first, round:N, random, share:PERCENT, target:AMOUNT, myopic[:RISK], "
    "optimal[:RISK], a plugin's name, or FILE.py:NAME. Give it once for each bot.",
)
@click.option(
    "--games",
    metavar="N",
    type=Count(),
    help="By default 200,000, or 10,000 with a bot that is not on arrays.",
)
@click.option("--only", metavar="N", type=Count(), help="Play just this game of the tournament.")
@options.banker
@tastes.risk
@tastes.wealth
@click.option("--logs", metavar="DIR", type=options.PATH, help="Keep each bot's first games here.")
@click.option(
    "--sample", metavar="N", type=Count(), default=10, show_default=True, help="How many to keep."
)
@options.seed
@bulk.workers
@bulk.cluster
@options.as_json
@bulk.csv_file
@bulk.plot
def command(
    game: str,
    specs: tuple[str, ...],
    games: int | None,
    only: int | None,
    banker: str | None,
    risk: float | None,
    wealth: str | None,
    logs: Path | None,
    sample: int,
    seed: int | None,
    workers: int | None,
    cluster: str | None,
    as_json: bool,
    csv_file: Path | None,
    plot: Path | None,
) -> None:
    """Run a tournament of bots, all on the same layouts.

    Bots are ranked by mean winnings. --risk and --wealth set the taste by which the certainty
    equivalent is judged, and that of the optimal and myopic bots.
    """
    setup = find_setup(game).with_options(banker=banker)
    taste = tastes.taste_of(risk, wealth, setup.rules.currency)
    taste.check_defined_for(min(getattr(setup.rules, "prizes", [0])))
    bulk.check_outputs(csv_file, plot)
    entrants = tuple(map(Entrant.called, dict.fromkeys(specs or default_field(setup))))
    tournament = Tournament(setup, entrants, checked_seed(seed), taste)
    with bulk.waiting("Readying the bots"):
        usual = _GAMES_ON_ARRAYS if tournament.is_all_on_arrays() else _GAMES_BY_EVENTS
    numbers = range(only, only + 1) if only else range(1, (games or usual) + 1)
    with bulk.running("Playing", workers, cluster) as runner:
        totals, finished = tournament.play(numbers, runner)

    judge = taste if as_json or risk is not None else judging_taste(setup, taste)
    table = standings(totals, judge)

    def draw() -> None:
        if plot:
            from frontends.plots.bots import plot_standings

            plot_standings(table, totals, setup.rules, plot)

    flags = {"--banker": banker, "--risk": risk, "--wealth": wealth, "--seed": tournament.seed}
    failures = _report_failures(totals, game, flags)
    rows = bulk.plain_rows(table)
    bulk.conclude(
        as_json=as_json,
        fields={"seed": tournament.seed, "bots": rows, "failures": failures},
        show=lambda: print_standings(table, tournament, judge),
        rows=rows,
        csv_file=csv_file,
        finished=finished,
        draw=draw,
    )
    if logs:
        _keep_logs(tournament, totals, numbers[:sample], logs)
    if failures:
        raise click.exceptions.Exit(1)


def _report_failures(
    totals: Totals, game: str, flags: Mapping[str, object]
) -> list[dict[str, object]]:
    given = [str(part) for flag in flags.items() if flag[1] is not None for part in flag]
    reports: list[dict[str, object]] = []
    for name, failure in totals.failures.items():
        which = ["--games", failure.last_game] if failure.last_game else ["--only", failure.game]
        again = shlex.join(["dealhouse", "bots", game, "--bot", name, *given, *map(str, which)])
        tell(f"The bot {name} failed {failure}")
        tell(f"To see it again: {again}")
        reports.append(
            {"name": name, "game": failure.game, "error": failure.cause, "reproduce": again}
        )
    return reports


def _keep_logs(tournament: Tournament, totals: Totals, numbers: range, folder: Path) -> None:
    kept = 0
    for entrant in tournament.entrants:
        label = re.sub(r"[^\w.]+", "-", entrant.name)[-40:].strip("-.")
        for number in numbers if entrant.name in totals.tallies else ():
            table = tournament.match(entrant).recorded(number)
            path = folder / f"{label}-{number}-{table.header.id[:6]}.jsonl"
            LogWriter.create(path, table.header, table.recorded_moves).close()
            kept += 1
    tell(f"Games kept in {folder}: {kept:,}.")
