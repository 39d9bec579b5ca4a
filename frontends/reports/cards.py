from math import floor, log10

from engine.amounts.cents import in_units
from engine.amounts.formatting import format_amount
from engine.words.text import listed
from frontends.reports.printing import counted, print_paragraph, print_table
from sims.cards.findings import findings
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
    print_paragraph("± reaches the far end of the 95% interval. Net and edge are from the plays.")
    print()
    for sentence in findings(results):
        print_paragraph(sentence, bullet="- ")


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
        f"{100 * r.house_edge:.2f}",
    ]


def _figure(value: float, decimals: int) -> str:
    """With more decimals where these would round something to nothing."""
    return f"{value:,.{max(decimals, -floor(log10(value))) if value else decimals}f}"
