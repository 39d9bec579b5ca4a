from pathlib import Path

import click

from frontends.cli import options, simulation
from frontends.cli.counts import count_option
from frontends.reports.cards import print_card_study
from sims.cards.findings import findings
from sims.cards.simulate import on_each_dealer, simulate


@click.command(
    "cards", epilog=options.example("cards", "cards runny mine.toml --plays 100M --decks 6")
)
@click.argument("games", metavar="[GAME]...", nargs=-1)
@count_option(
    "--plays",
    default="1,000,000",
    show_default=True,
    help="For each game and dealer.",
)
@click.option("--decks", metavar="N", help="Also deal from a shoe of this many decks.")
@options.ace
@simulation.flags
def command(
    games: tuple[str, ...],
    plays: int,
    decks: str | None,
    ace: str | None,
    job: simulation.RunOptions,
) -> None:
    """Simulate card games, beside their exact odds.

    Each GAME is a card game's name or file. The default is all six. Each is played on a single
    deck and on an infinite one. Ctrl-C prints what has been counted so far.
    """
    rows = on_each_dealer(games, decks, ace)
    with job.running("Dealing") as runner:
        study = simulate(rows, plays, job.seed, runner)

    def draw(path: Path) -> None:
        from frontends.plots.cards import plot_card_study

        plot_card_study(study, path)

    job.conclude(
        "results",
        study.results,
        finished=study.finished,
        show=lambda: print_card_study(study),
        draw=draw,
        findings=findings(study.results),
    )
