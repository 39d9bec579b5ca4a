from typing import TYPE_CHECKING

from engine.games.briefcases.edition import Edition
from frontends.reports.printing import counted, print_paragraph
from frontends.reports.tables import print_table
from sims.recordings.fit_banker import FOLDS, BankerFit

if TYPE_CHECKING:
    from sims.recordings.fit_risk import RiskFit  # it needs SciPy, and `fit --help` must not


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
    data = f"{counted(fit.decisions, 'decision')} in {counted(fit.games, 'game')}"
    if fit.from_round > 1:
        data += f" (round {fit.from_round} and later)"
    print_paragraph(
        f"From {data}, with wealth of {edition.money(fit.wealth)}, risk aversion is "
        f"{fit.risk:.3f} ({interval}). The noise is {fit.noise:.3f} of the mean."
    )
    refusing = f"Always refusing predicts {fit.always_refuse_hit_rate:.1%}."
    print_paragraph(f"It predicts {fit.hit_rate:.1%} of choices. {refusing}")
    if fit.is_local_peak:
        print_paragraph(
            "This is a local peak: the likelihood is higher still at an unbelievable risk, so the "
            "model suits these players poorly. Try --myopic, or another --wealth."
        )


def _figure(value: float | None, decimals: int) -> str:
    return "n/a" if value is None else f"{value:.{decimals}f}"
