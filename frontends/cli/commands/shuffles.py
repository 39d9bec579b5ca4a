from pathlib import Path

import click

from engine.games.briefcases.edition import FEWEST_CASES, MOST_CASES
from engine.header import checked_seed
from frontends.cli import bulk, options
from frontends.cli.counts import Count
from frontends.cli.reports.shuffles import print_landings
from sims.shuffles import measure_shuffles


@click.command("shuffles", epilog=options.example("shuffles", "shuffles --cases 26 --plays 1M"))
@click.option(
    "--cases",
    metavar="N",
    type=click.IntRange(FEWEST_CASES, MOST_CASES),
    default=11,
    show_default=True,
    help="How many cases.",
)
@click.option(
    "--plays",
    metavar="N",
    type=Count(),
    default="250,000",
    show_default=True,
    help="Shuffles of each kind.",
)
@options.seed
@bulk.workers
@options.as_json
@bulk.csv_file
def command(
    cases: int,
    plays: int,
    seed: int | None,
    workers: int | None,
    as_json: bool,
    csv_file: Path | None,
) -> None:
    """Measure the bias of three well-known wrong shuffles.

    It shows how often each puts the top prize in each case, beside the fair shuffle.
    """
    bulk.check_outputs(csv_file, None)
    seed = checked_seed(seed)
    with bulk.running("Shuffling", workers) as runner:
        landings, finished = measure_shuffles(cases, plays, seed, runner)
    rows = bulk.plain_rows(landings)
    bulk.conclude(
        as_json=as_json,
        fields={"seed": seed, "results": rows},
        show=lambda: print_landings(landings, seed),
        rows=rows,
        csv_file=csv_file,
        finished=finished,
    )
