from typing import TYPE_CHECKING

from engine.games.briefcases.edition import Edition
from frontends.reports.printing import counted, print_paragraph
from frontends.reports.tables import print_table
from sims.recordings.fit_banker import FOLDS, BankerFit

if TYPE_CHECKING:  # they need SciPy, and `fit --help` must not
    from sims.recordings.fit_players import PlayerFits, PlayerRisk
    from sims.recordings.fit_risk import RiskFit
    from sims.recordings.population import Population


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
        f"From {_data(fit, edition)}, risk aversion is {fit.risk:.3f} ({interval}). "
        f"The noise is {fit.noise:.3f} of the mean."
    )
    refusing = f"Always refusing predicts {fit.always_refuse_hit_rate:.1%}."
    print_paragraph(f"It predicts {fit.hit_rate:.1%} of choices. {refusing}")
    if fit.edge_warning:
        print_paragraph(f"{fit.edge_warning} Try --by player, --myopic, or another --wealth.")
    if fit.is_local_peak:
        print_paragraph(
            "This is a local peak: the likelihood is higher still at an unbelievable risk, so the "
            "model suits these players poorly. Try --myopic, or another --wealth."
        )


def print_player_fits(fit: "PlayerFits", edition: Edition) -> None:
    print_table(
        ["Player", "Risk aversion", "Games"],
        ([one.player, _range_of(one), f"{one.games:,}"] for one in fit.players),
        left=2,
    )
    print()
    print_paragraph(
        f"This is from {_data(fit, edition)}. A risk aversion of 0 is neutral, and more is more "
        "cautious."
    )
    if wavering := sum(not one.consistent for one in fit.players):
        print_paragraph(
            f"For {counted(wavering, 'player')} of {len(fit.players):,}, no one taste fits every "
            "choice. The group's figures put such a player between the choices that disagree, and "
            "leave out any choice that is wrong at every risk."
        )
    for caveat in fit.caveats:
        print_paragraph(caveat)
    print_paragraph(about_population(fit.population))


def about_population(group: "Population") -> str:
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


def _range_of(player: "PlayerRisk") -> str:
    low, high = player.risk_low, player.risk_high
    if low is not None and high is not None and low > high:
        return f"none fits: a deal needs {low:.2f} or more, a refusal {high:.2f} or less"
    if not player.consistent:
        return "none fits: one choice is wrong at every risk"
    if low is None:
        return "any" if high is None else f"{high:.2f} or less"
    return f"{low:.2f} or more" if high is None else f"{low:.2f} to {high:.2f}"


def _data(fit: "RiskFit | PlayerFits", edition: Edition) -> str:
    data = f"{counted(fit.decisions, 'decision')} in {counted(fit.games, 'game')}"
    if fit.from_round > 1:
        data += f" (round {fit.from_round} and later)"
    return f"{data}, with wealth of {edition.money(fit.wealth)}"


def _figure(value: float | None, decimals: int) -> str:
    return "n/a" if value is None else f"{value:.{decimals}f}"
