from engine.amounts.formatting import format_estimate
from engine.games.briefcases.edition import Edition
from frontends.printing.tables import print_table
from frontends.printing.text import print_paragraph
from sims.verdict.whole_game import Solved


def print_solved(edition: Edition, solved: Solved) -> None:
    def money(cents: float) -> str:
        return format_estimate(cents, edition.currency)

    player = "a player who is neutral to risk"
    if solved.risk:
        player = f"a player with risk aversion {solved.risk:g} and wealth of {money(solved.wealth)}"
    value = edition.money(solved.value) if solved.exact else f"about {money(solved.value)}"
    print_paragraph(
        f"Under best play against the {edition.banker.kind} banker, {edition.name} is worth "
        f"{value} to {player}. The mean of the board is {edition.money(solved.mean)}."
    )
    for caveat in solved.caveats:
        print_paragraph(caveat)
    if (detail := solved.detail) is None:
        return
    endings = [f"Deal in round {number}" for number in range(1, len(edition.rounds) + 1)]
    rates = zip([*endings, "No deal"], [*detail.deal_rates, detail.no_deal_rate], strict=True)
    print()
    print_table(
        ["Best play ends with", "Chance"], ([ending, f"{rate:.2%}"] for ending, rate in rates)
    )
    print()
    spread = (
        {"Lowest": detail.lowest}
        | {f"{q}%": amount for q, amount in detail.quantiles.items()}
        | {"Highest": detail.highest}
    )
    print_table(["", *spread], [["Winnings", *map(money, spread.values())]])
    print()
    print_paragraph(
        f"Best play wins {money(detail.mean_winnings)} on average, with a standard deviation of "
        f"{money(detail.deviation)}. However it is played, a game pays at most "
        f"{money(detail.most_possible)}."
    )
