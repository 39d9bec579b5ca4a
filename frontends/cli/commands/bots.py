import sys
from contextlib import redirect_stdout
from pathlib import Path

import attrs
import click

from engine.errors import BadRequest
from engine.store.rules.setups import find_setup
from frontends.cli import options, simulation, taste_flags
from frontends.cli.bot_runs import BotRun
from frontends.printing.bots import judging_taste
from frontends.printing.progress import waiting
from frontends.printing.text import print_message
from sims.bot_studies.contest import Contest
from sims.bot_studies.kept_games import keep_logs

_GAMES_ON_ARRAYS, _GAMES_BY_EVENTS = 200_000, 10_000


@click.command(
    "bots",
    epilog=options.example(
        "bots",
        "bots us --bot optimal:1 --bot mine.py:bot --games 50k",
        "bots --exact --bot mine.py:bot --risk 1",
        "bots us --bot share:50..100/5 --risk 1",
    ),
)
@options.game
@click.option(
    "--bot",
    "specs",
    metavar="SPEC",
    multiple=True,
    help="never, first, round:N, random, share:PERCENT, target:AMOUNT, myopic[:RISK], "
    "optimal[:RISK], a plugin's name, or FILE.py:NAME. Give it once for each bot. A range tries "
    'each setting, as in share:50..100/5 or "mine.py:bot(limit=0.6..0.9/0.05)".',
)
@click.option(
    "--exact", is_flag=True, help="Play no games, but work out each bot's exact result and regret."
)
@simulation.count_option(
    "--games",
    help="By default 200,000, or 10,000 with a Python bot, twists or a moody banker.",
)
@simulation.count_option("--only", help="Play just this game of the tournament.")
@options.banker
@options.counter
@options.twists
@taste_flags.risk
@taste_flags.wealth
@click.option("--logs", metavar="DIR", type=options.PATH, help="Keep each bot's first games here.")
@simulation.count_option("--sample", default=10, show_default=True, help="How many to keep.")
@simulation.flags
def command(
    game: str,
    specs: tuple[str, ...],
    exact: bool,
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

    Bots are ranked by mean winnings, less any stakes. --risk and --wealth set the taste by which
    sure amounts and the best of a range are judged, and that of the optimal and myopic bots.
    """
    setup = find_setup(game, banker).with_options(
        **options.switches(counter=counter, twists=twists)
    )
    taste = taste_flags.taste_of(risk, wealth, setup.rules.currency)
    contest = Contest.of(setup, specs, job.seed, taste, exact=exact)
    if only:
        contest = attrs.evolve(contest, sweeps=[])
    flags = {"--banker": banker, "--risk": risk, "--wealth": wealth}
    switches = {"--counter": counter, "--twists": twists}
    run = BotRun(game, flags | switches, contest, job)
    if exact:
        if logs or only or job.cluster or (job.plot and not contest.sweeps):
            raise BadRequest(
                "--exact plays no games, so it takes no --logs, --only or --cluster, "
                "and --plot only with a range."
            )
        raise click.exceptions.Exit(0 if run.work_out_exactly() else 1)
    with waiting("Readying the bots"):
        usual = _GAMES_ON_ARRAYS if contest.tournament.is_all_on_arrays() else _GAMES_BY_EVENTS
    numbers = range(only, only + 1) if only else range(1, (games or usual) + 1)
    judge = taste if job.as_json or risk is not None else judging_taste(setup, taste)
    study = run.play(numbers, judge)
    if logs:
        with redirect_stdout(sys.stderr):
            kept = keep_logs(study, sample, logs)
        print_message(f"Games kept in {logs}: {kept:,}.")
    if study.failures:
        raise click.exceptions.Exit(1)
