from pathlib import Path

import click

from engine.amounts.parsing import parse_amount
from frontends.cli import options, simulation
from frontends.printing.cards import print_card_study
from sims.cards.findings import findings
from sims.cards.simulate import on_each_dealer
from sims.cards.study import rows_of, study_cards


@click.command(
    "cards",
    epilog=options.example(
        "cards",
        "cards runny mine.toml --plays 100M --decks 6",
        "cards zebra --detail --bankroll 20 --hands 100",
    ),
)
@click.argument("games", metavar="[GAME]...", nargs=-1)
@simulation.count_option(
    "--plays",
    default="1,000,000",
    show_default=True,
    help="For each game and dealer.",
)
@click.option("--decks", metavar="N", help="Also deal from a shoe of this many decks.")
@options.ace
@click.option("--detail", is_flag=True, help="Also give the exact odds of each line that pays.")
@click.option(
    "--bankroll", metavar="AMOUNT", help="Also give the chances of going broke and ending ahead."
)
@simulation.count_option("--hands", help="How many hands the bankroll is for. The default is 100.")
@simulation.flags
def command(
    games: tuple[str, ...],
    plays: int,
    decks: str | None,
    ace: str | None,
    detail: bool,
    bankroll: str | None,
    hands: int | None,
    job: simulation.RunOptions,
) -> None:
    """Simulate card games, beside their exact odds.

    Each GAME is a card game's name or file. The default is all six. Each is played on a single
    deck and on an infinite one. Ctrl-C prints what has been counted so far.
    """
    rows = on_each_dealer(games, decks, ace)
    if hands and bankroll is None:
        raise click.UsageError("--hands needs --bankroll.")
    amounts = [parse_amount(bankroll, rules.currency) for _, rules in rows if bankroll is not None]
    study = study_cards(
        rows, plays, job.seed, job.running, detail=detail, bankrolls=amounts, hands=hands
    )

    def draw(path: Path) -> None:
        from frontends.plots.cards import plot_card_study

        plot_card_study(study, path)

    job.conclude(
        "results",
        rows_of(study),
        finished=study.finished,
        show=lambda: print_card_study(study),
        draw=draw,
        findings=findings(study.results),
    )
