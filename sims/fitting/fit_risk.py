"""Estimating risk aversion from choices, by maximum likelihood.

The chance of a deal is `Phi((offer - value of playing on) / mean / noise)`.
"""

from collections.abc import Callable

import numpy as np
from attrs import frozen
from scipy.optimize import minimize_scalar
from scipy.special import log_ndtr

from engine.amounts.cents import Cents
from engine.errors import DealhouseError
from sims.arrays import Array
from sims.fitting.offer_values import OfferValues
from sims.fitting.people import has_several_people
from sims.intervals import t_95
from sims.parallel.runner import OnProgress
from sims.recordings.sample import Sample

_GRID = (-4.0, -1.5, -0.7, -0.3, 0.0, 0.4, 0.98, 2.0, 5.0, 12.0)
_NOISES = (-7.0, 4.0)
"""The bounds of the logarithm of the noise."""
_STEP = 0.005
_USUAL_TRIES, _MOST_REFINEMENTS = 40, 8
_POOLED = (
    "This is the one taste that best fits everybody's choices together. It is not the class's "
    "mean, as bolder players stay in longer and make more of the choices. For the mean, fit by "
    "player (--by player)."
)


@frozen
class RiskFit:
    games: int
    decisions: int
    risk: float
    risk_low: float | None
    risk_high: float | None
    """A 95% interval, clustered by game. None where the data do not pin the risk down."""
    noise: float
    hit_rate: float
    always_refuse_hit_rate: float
    log_likelihood: float
    is_local_peak: bool
    """Whether the likelihood is higher still at an end of the range, a sign of a poor model."""
    is_at_edge: bool
    """Whether the search ended at an end of its range, so that `risk` is no estimate."""
    wealth: Cents
    myopic: bool
    from_round: int
    caveats: tuple[str, ...]

    @property
    def edge_warning(self) -> str | None:
        if not self.is_at_edge:
            return None
        return (
            f"The search stopped at {self.risk:.2f}, which is the edge of its range, so this is "
            "no estimate. These choices fit no single taste at this wealth."
        )


def fit_risk(
    sample: Sample,
    wealth: int = 0,
    *,
    myopic: bool = False,
    from_round: int = 1,
    on_progress: OnProgress | None = None,
) -> RiskFit:
    games = list(filter(None, sample.from_round(from_round)))
    answers = [answered for game in games for answered in game]
    sides = np.array([1 if answered.dealt else -1 for answered in answers])
    if len(set(sides)) < 2:
        raise DealhouseError("A fit needs both a deal and a refusal among the games.")
    offers, means = np.array([(answered.offer, answered.mean) for answered in answers]).T
    values, tried = OfferValues(sample.edition, games, wealth, myopic), set()

    def leads(risk: float) -> Array:
        tried.add(risk)
        if on_progress:
            on_progress(min(0.95, len(tried) / _USUAL_TRIES))
        lead: Array = (offers - values.at(risk)) / means
        return lead

    def best_noise(risk: float) -> tuple[float, float]:
        """The least negative log-likelihood at a risk, and the noise that gives it."""
        margins = sides * leads(risk)
        found = minimize_scalar(lambda s: -log_ndtr(margins / np.exp(s)).sum(), bounds=_NOISES)
        return float(found.fun), float(np.exp(found.x))

    grid = [risk for risk in _GRID if risk < 1 or wealth + sample.edition.prizes[0] > 0]
    for _ in range(_MOST_REFINEMENTS):
        risk, least_on_grid = _likeliest(grid, lambda risk: best_noise(risk)[0])
        if not values.refine_near(risk):
            break
    cost, noise = best_noise(risk)
    reach, is_at_edge = None, not grid[0] + _STEP < risk < grid[-1] - _STEP
    if not is_at_edge and cost > 0.1 and len(games) > 2:
        slopes = (leads(risk + _STEP) - leads(risk)) / _STEP
        clusters = np.repeat(range(len(games)), list(map(len, games)))
        reach = _reach(sides, leads(risk) / noise, slopes / noise, clusters)
    return RiskFit(
        games=len(games),
        decisions=len(answers),
        risk=risk,
        risk_low=None if reach is None else risk - reach,
        risk_high=None if reach is None else risk + reach,
        noise=noise,
        hit_rate=float(np.mean((leads(risk) >= 0) == (sides > 0))),
        always_refuse_hit_rate=float(np.mean(sides < 0)),
        log_likelihood=-cost,
        is_local_peak=least_on_grid < cost - 1e-3,
        is_at_edge=is_at_edge,
        wealth=wealth,
        myopic=myopic,
        from_round=from_round,
        caveats=(_POOLED,) if has_several_people(sample.sources) else (),
    )


def _likeliest(grid: list[float], cost_at: Callable[[float], float]) -> tuple[float, float]:
    """The risk, and the least cost anywhere on the grid."""
    costs = list(map(cost_at, grid))
    # At an extreme risk the lead only tells late rounds from early ones, which can fit real players
    # better than any taste does. So a peak inside the range is preferred, and the rest is reported.
    peaks = [
        n for n in range(1, len(grid) - 1) if costs[n] + 1e-6 < min(costs[n - 1], costs[n + 1])
    ]
    best = min(peaks or range(len(grid)), key=costs.__getitem__)
    bounds = grid[max(best - 1, 0)], grid[min(best + 1, len(grid) - 1)]
    return float(minimize_scalar(cost_at, bounds=bounds, options={"xatol": 1e-3}).x), min(costs)


def _reach(sides: Array, index: Array, by_risk: Array, games: Array) -> float | None:
    """Half the interval's width, by the sandwich estimate for the risk and the log of the noise."""
    gradients = np.column_stack([by_risk, -index])
    log_density = -(index**2) / 2 - np.log(2 * np.pi) / 2
    weights = np.exp(2 * log_density - log_ndtr(index) - log_ndtr(-index))
    information = gradients.T @ (weights[:, None] * gradients)
    if np.linalg.matrix_rank(information) < 2:
        return None
    scores = gradients * (sides * np.exp(log_density - log_ndtr(sides * index)))[:, None]
    by_game = np.column_stack([np.bincount(games, column) for column in scores.T])
    influence, count = np.linalg.solve(information, by_game.T)[0], len(by_game)
    return t_95(count - 1) * float(np.sqrt((influence**2).sum() * count / (count - 1)))
