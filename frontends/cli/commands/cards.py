from pathlib import Path

import click

from engine.header import checked_seed
from frontends.cli import bulk, options
from frontends.cli.counts import Count
from frontends.cli.reports.cards import print_card_study
from sims.cards.findings import findings
from sims.cards.simulate import on_each_dealer, simulate


@click.command(
    "cards", epilog=options.example("cards", "cards runny mine.toml --plays 100M --decks 6")
)
@click.argument("games", metavar="[GAME]...", nargs=-1)
@click.option(
    "--plays",
    metavar="N",
    type=Count(),
    default="1,000,000",
    show_default=True,
    help="For each game and dealer.",
)
@click.option("--decks", metavar="N", help="Also deal from a shoe of this many decks.")
@options.ace
@options.seed
@bulk.workers
@bulk.cluster
@options.as_json
@bulk.csv_file
@bulk.plot
def command(
    games: tuple[str, ...],
    plays: int,
    decks: str | None,
    ace: str | None,
    seed: int | None,
    workers: int | None,
    cluster: str | None,
    as_json: bool,
    csv_file: Path | None,
    plot: Path | None,
) -> None:
    """Simulate card games, beside their exact odds.

    Each GAME is a card game's name or file. The default is all six. Each is played on a single
    deck and on an infinite one. Ctrl-C prints what has been counted so far.
    """
    rows = on_each_dealer(games, decks, ace)
    bulk.check_outputs(csv_file, plot)
    with bulk.running("Dealing", workers, cluster) as runner:
        study = simulate(rows, plays, checked_seed(seed), runner)

    def draw() -> None:
        if plot:
            from frontends.plots.cards import plot_card_study

            plot_card_study(study, plot)

    results = bulk.plain_rows(study.results)
    bulk.conclude(
        as_json=as_json,
        fields={"seed": study.seed, "results": results, "findings": findings(study.results)},
        show=lambda: print_card_study(study),
        rows=results,
        csv_file=csv_file,
        finished=study.finished,
        draw=draw,
    )
