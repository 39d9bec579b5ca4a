from typing import TYPE_CHECKING

from engine.games.briefcases.edition import Edition
from frontends.printing.tables import print_table
from frontends.printing.text import counted, print_paragraph
from sims.fitting.fit_banker import FOLDS, BankerFit
from sims.fitting.fit_players import PlayerFits, PlayerRisk, Population

if TYPE_CHECKING:  # it needs SciPy, and `fit --help` must not
    from sims.fitting.fit_risk import RiskFit


def print_banker_fit(fit: BankerFit, *, on_test_games: bool) -> None:
    rounds = enumerate(zip(fit.offers, fit.percent, strict=True), 1)
    print_table(
        ["Round", "Offers", "% of the mean"],
        ([str(n), f"{count:,}", _figure(share, 1)] for n, (count, share) in rounds),
        left=0,
    )
    print()
    print_paragraph(f"From {counted(fit.games, 'game')}, rho is {_figure(fit.rho, 4)}.")
    where = "on the test games" if on_test_games else f"over {FOLDS} folds"
    print_paragraph(
        f"The mean absolute error in offer/mean, {where}, "
        f"is {_figure(fit.error['share'], 4)} for these percentages and "
        f"{_figure(fit.error['lifelike'], 4)} for the lifelike banker."
    )


def print_risk_fit(fit: "RiskFit", edition: Edition) -> None:
    interval = "these choices do not pin it down"
    if fit.risk_low is not None:
        interval = f"95% interval {fit.risk_low:.3f} to {fit.risk_high:.3f}, clustered by game"
    print_paragraph(
        f"From {_data(fit)}, risk aversion is {fit.risk:.3f} ({interval}). "
        f"The noise is {fit.noise:.3f} of the mean."
    )
    refusing = f"Always refusing predicts {fit.always_refuse_hit_rate:.1%}."
    print_paragraph(f"It predicts {fit.hit_rate:.1%} of choices. {refusing}")
    for caveat in (_about_wealth(fit, edition), *fit.caveats):
        print_paragraph(caveat)
    if fit.edge_warning:
        print_paragraph(f"{fit.edge_warning} Try --by player, --myopic, or another --wealth.")
    if fit.is_local_peak:
        print_paragraph(
            "This is a local peak: the likelihood is higher still at an unbelievable risk, so the "
            "model suits these players poorly. Try --myopic, or another --wealth."
        )


def print_player_fits(fit: PlayerFits, edition: Edition) -> None:
    print_table(["Player", "Risk", "95% interval", "Games", "Slipped"], map(_row_of, fit.players))
    print()
    print_paragraph(
        f"This is from {_data(fit)}. A risk aversion of 0 is neutral, and more is more cautious."
    )
    print_paragraph(_about_wealth(fit, edition))
    if slipped := sum(not one.consistent for one in fit.players):
        print_paragraph(
            f"For {counted(slipped, 'player')} of {len(fit.players):,}, no one taste fits every "
            "choice. The estimates allow for such slips."
        )
    for caveat in fit.caveats:
        print_paragraph(caveat)
    if (rate := fit.population.slip_rate) is not None:
        print_paragraph(f"About {rate:.0%} of the choices seem to have been made at random.")
    print_paragraph(about_population(fit.population))


def about_population(group: Population) -> str:
    if group.mean is not None:
        return (
            f"The group's mean is {group.mean:.2f} (95% interval {group.mean_low:.2f} to "
            f"{group.mean_high:.2f}), and its standard deviation is {group.deviation:.2f}."
        )
    if group.mean_low is not None:
        return f"These choices show only that the group's mean is above {group.mean_low:.2f}."
    if group.mean_high is not None:
        return f"These choices show only that the group's mean is below {group.mean_high:.2f}."
    return "There are too few players or choices to estimate the group's mean."


def _row_of(player: PlayerRisk) -> list[str]:
    return [
        player.label,
        f"{player.risk:z.2f}",
        f"{player.risk_low:z.2f} to {player.risk_high:z.2f}",
        f"{player.games:,}",
        "" if player.consistent else "yes",
    ]


def _about_wealth(fit: "RiskFit | PlayerFits", edition: Edition) -> str:
    return (
        f"The fit assumes a wealth of {edition.money(fit.wealth)}, which is what a player owns "
        "besides the winnings. With more --wealth, the same choices mean more risk aversion."
    )


def _data(fit: "RiskFit | PlayerFits") -> str:
    data = f"{counted(fit.decisions, 'decision')} in {counted(fit.games, 'game')}"
    if fit.from_round > 1:
        data += f" (round {fit.from_round} and later)"
    return data


def _figure(value: float | None, decimals: int) -> str:
    return "n/a" if value is None else f"{value:.{decimals}f}"
