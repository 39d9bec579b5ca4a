from pathlib import Path

import click

from engine.games.briefcases.edition import FEWEST_CASES, MOST_CASES
from frontends.cli import options, simulation
from frontends.printing.shuffles import print_landings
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
@simulation.count_option(
    "--plays",
    default="250,000",
    show_default=True,
    help="Shuffles of each kind.",
)
@simulation.flags
def command(cases: int, plays: int, job: simulation.RunOptions) -> None:
    """Measure the bias of three well-known wrong shuffles.

    It shows how often each puts the top prize in each case, beside the fair shuffle.
    """
    with job.running("Shuffling") as runner:
        landings, finished = measure_shuffles(cases, plays, job.seed, runner)

    def draw(path: Path) -> None:
        from frontends.plots.shuffles import plot_landings

        plot_landings(landings, path)

    job.conclude(
        "results",
        landings,
        finished=finished,
        show=lambda: print_landings(landings, job.seed),
        draw=draw,
    )
