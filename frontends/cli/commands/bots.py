import sys
from contextlib import redirect_stdout
from pathlib import Path

import click

from engine.store.rules.setups import find_setup
from frontends.cli import options, simulation, taste_flags
from frontends.cli.counts import count_option
from frontends.reports.bots import judging_taste, print_standings, report_failures
from frontends.reports.printing import print_message
from frontends.reports.progress import waiting
from sims.bots.kept_games import keep_logs
from sims.bots.named_bots import NamedBot
from sims.bots.standings import standings
from sims.bots.tournament import Tournament, default_bots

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
@count_option(
    "--games",
    help="By default 200,000, or 10,000 with a bot that is not on arrays.",
)
@count_option("--only", help="Play just this game of the tournament.")
@options.banker
@options.counter
@options.twists
@taste_flags.risk
@taste_flags.wealth
@click.option("--logs", metavar="DIR", type=options.PATH, help="Keep each bot's first games here.")
@count_option("--sample", default=10, show_default=True, help="How many to keep.")
@simulation.flags
def command(
    game: str,
    specs: tuple[str, ...],
    games: int | None,
    only: int | None,
    banker: str | None,
    counter: bool,
    twists: bool,
    risk: float | None,
    wealth: str | None,
    logs: Path | None,
    sample: int,
    job: simulation.RunOptions,
) -> None:
    """Run a tournament of bots, all on the same layouts.

    Bots are ranked by mean winnings. --risk and --wealth set the taste by which the certainty
    equivalent is judged, and that of the optimal and myopic bots.
    """
    setup = find_setup(game, banker).with_options(
        **options.switches(counter=counter, twists=twists)
    )
    taste = taste_flags.taste_of(risk, wealth, setup.rules.currency)
    bots = tuple(map(NamedBot.called, dict.fromkeys(specs or default_bots(setup))))
    tournament = Tournament(setup, bots, job.seed, taste)
    with waiting("Readying the bots"):
        usual = _GAMES_ON_ARRAYS if tournament.is_all_on_arrays() else _GAMES_BY_EVENTS
    numbers = range(only, only + 1) if only else range(1, (games or usual) + 1)
    with job.running("Playing") as runner, redirect_stdout(sys.stderr):  # for a bot that prints
        totals, finished = tournament.play(numbers, runner)
    judge = taste if job.as_json or risk is not None else judging_taste(setup, taste)
    table = standings(totals, judge, job.seed)

    def draw(path: Path) -> None:
        from frontends.plots.bots import plot_standings

        plot_standings(table, totals, setup.rules, path)

    flags = {
        "--banker": banker,
        "--risk": risk,
        "--wealth": wealth,
        "--seed": job.seed,
        "--counter": counter,
        "--twists": twists,
    }
    failures = report_failures(totals, game, flags)
    job.conclude(
        "bots",
        table,
        finished=finished,
        show=lambda: print_standings(table, tournament, judge),
        draw=draw,
        failures=failures,
        caveats=tournament.caveats,
    )
    if logs:
        with redirect_stdout(sys.stderr):
            kept = keep_logs(tournament, totals, numbers[:sample], logs)
        print_message(f"Games kept in {logs}: {kept:,}.")
    if failures:
        raise click.exceptions.Exit(1)
