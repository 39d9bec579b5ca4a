from pathlib import Path

import click

from engine.amounts.parsing import parse_amount
from frontends.cli import options, simulation
from frontends.cli.counts import count_option
from frontends.reports.cards import print_bankrolls, print_card_study, print_paytable
from sims.cards.bankroll import check_bankroll, simulate_bankrolls
from sims.cards.findings import findings
from sims.cards.paytable import paytable_odds
from sims.cards.simulate import on_each_dealer, simulate


@click.command(
    "cards",
    epilog=options.example(
        "cards",
        "cards runny mine.toml --plays 100M --decks 6",
        "cards zebra --detail --bankroll 20 --hands 100",
    ),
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
@click.option("--detail", is_flag=True, help="Also give the exact odds of each line that pays.")
@click.option(
    "--bankroll", metavar="AMOUNT", help="Also give the chances of going broke and ending ahead."
)
@count_option("--hands", help="How many hands the bankroll is for. The default is 100.")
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
    hands, purses = hands or 100, None
    amounts = [parse_amount(bankroll, rules.currency) for _, rules in rows if bankroll is not None]
    for (_, rules), cents in zip(rows, amounts, strict=False):
        check_bankroll(rules, cents, hands)
    with job.running("Dealing") as runner:
        study = simulate(rows, plays, job.seed, runner)
    if amounts and study.finished:
        with job.running("Playing purses") as runner:
            purses = simulate_bankrolls(rows, amounts, hands, plays, job.seed, runner)
    paytables = [paytable_odds(rules) for _, rules in rows if detail]

    def show() -> None:
        print_card_study(study)
        for result, paytable in zip(study.results, paytables, strict=False):
            print_paytable(result, paytable)
        if purses and purses.odds:
            print_bankrolls(study.results, purses.odds)

    def draw(path: Path) -> None:
        from frontends.plots.bankrolls import plot_bankrolls
        from frontends.plots.cards import plot_card_study

        if purses and purses.odds:
            plot_bankrolls(study.results, purses, path)
        else:
            plot_card_study(study, path)

    job.conclude(
        "results",
        study.results,
        beside=(paytables, purses.odds if purses else ()),
        finished=purses.finished if purses else study.finished,
        show=show,
        draw=draw,
        findings=findings(study.results),
    )
