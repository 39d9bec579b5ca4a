from collections.abc import Sequence
from math import floor, log10

from engine.amounts.cents import in_units, to_units
from engine.amounts.formatting import format_amount
from engine.words.text import listed
from frontends.printing.tables import print_table
from frontends.printing.text import counted, print_paragraph
from sims.cards.bankroll import BankrollOdds
from sims.cards.findings import findings
from sims.cards.paytable import PaytableOdds
from sims.cards.simulate import CardResult, CardStudy

_HEADINGS = ("Game", "Dealer", "Win %", "±", "Exact", "Payout", "±", "Exact", "Net", "Edge %")


def print_card_study(study: CardStudy) -> None:
    results = study.results
    stakes = listed(
        dict.fromkeys(format_amount(result.stake, result.currency) for result in results),
        "or",
    )
    print_paragraph(
        f"{counted(results[0].plays, 'play')} of each, at {stakes} a play, with seed {study.seed}."
    )
    print()
    print_table(_HEADINGS, map(_cells, in_units(tuple(results))), left=2)
    print()
    edge = "The edge is exact"
    if any(result.exact_house_edge is None for result in results):
        edge += ", or from the plays where it is marked ~"
    print_paragraph(
        f"± reaches the far end of the 95% interval. The net is from the plays. {edge}."
    )
    print()
    for sentence in findings(results):
        print_paragraph(sentence, bullet="- ")
    for result, paytable in zip(results, study.paytables, strict=False):
        _print_paytable(result, paytable)
    if study.bankrolls:
        _print_bankrolls(results, study.bankrolls.odds)


def _print_paytable(result: CardResult, odds: PaytableOdds) -> None:
    print()
    if odds.exact_deviation is None:
        print_paragraph(f"{result.game}, {result.dealer}: there are too many hands to count.")
        return
    print_paragraph(
        f"{result.game}, {result.dealer}: one hand's standard deviation is "
        f"{to_units(odds.exact_deviation):,.4f}, on a stake of {to_units(result.stake):,g}."
    )
    print()
    rows = [
        (
            line.name,
            format_amount(line.amount, result.currency),
            line.exact_chance,
            line.exact_return,
        )
        for line in odds.lines
    ]
    rows.append(("any win", "", sum(row[2] for row in rows), sum(row[3] for row in rows)))  # type: ignore[arg-type]
    print_table(
        ["Line", "Pays", "Exact chance", "%", "One in", "Return %"],
        (
            [
                name,
                pays,
                str(chance),
                _figure(float(100 * chance), 4),
                f"{float(1 / chance):,.1f}" if chance else "never",
                f"{float(100 * part):.2f}",
            ]
            for name, pays, chance, part in rows
        ),
    )


def _print_bankrolls(results: Sequence[CardResult], odds: Sequence[BankrollOdds]) -> None:
    first = odds[0]
    print()
    print_paragraph(
        f"With {format_amount(first.bankroll, results[0].currency)}, for up to "
        f"{counted(first.hands, 'hand')}. You are broke once you cannot pay the stake. The "
        f"simulated figures are from {counted(first.purses, 'purse')}."
    )
    print()
    print_table(
        ["Game", "Dealer", "Broke %", "Exact", "Ahead %", "Exact"],
        (
            [
                result.game,
                result.dealer,
                *(
                    "n/a" if chance is None else f"{100 * chance:.2f}"
                    for chance in (one.ruin, one.exact_ruin, one.ahead, one.exact_ahead)
                ),
            ]
            for result, one in zip(results, odds, strict=True)
        ),
        left=2,
    )


def _cells(r: CardResult) -> list[str]:
    win_reach = max(r.win_rate_high - r.win_rate, r.win_rate - r.win_rate_low)
    payout_reach = max(r.mean_payout_high - r.mean_payout, r.mean_payout - r.mean_payout_low)
    return [
        r.game,
        r.dealer,
        _figure(100 * r.win_rate, 3),
        _figure(100 * win_reach, 3),
        "n/a" if r.exact_win_rate is None else _figure(float(100 * r.exact_win_rate), 3),
        _figure(r.mean_payout, 4),
        _figure(payout_reach, 4),
        "n/a" if r.exact_mean_payout is None else _figure(float(r.exact_mean_payout), 4),
        f"{r.net:+,.4f}",
        f"~{100 * r.house_edge:.2f}"
        if r.exact_house_edge is None
        else f"{float(100 * r.exact_house_edge):.2f}",
    ]


def _figure(value: float, decimals: int) -> str:
    """A number, with more decimals than usual if it would otherwise round to zero."""
    return f"{value:,.{max(decimals, -floor(log10(value))) if value else decimals}f}"
