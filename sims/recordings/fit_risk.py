"""Estimating risk aversion from choices, by maximum likelihood.

The chance of a deal is `Phi((offer - value of playing on) / mean / noise)`.
"""

from functools import cache

import numpy as np
from attrs import frozen
from scipy.optimize import minimize_scalar
from scipy.special import log_ndtr

from engine.amounts.cents import Cents
from engine.errors import DealhouseError
from sims.arrays import Array
from sims.intervals import t_95
from sims.parallel.runner import OnProgress
from sims.recordings.sample import Sample
from sims.solver.value import values_at_offers
from sims.taste import Taste

_GRID = (-4.0, -1.5, -0.7, -0.3, 0.0, 0.4, 0.98, 2.0, 5.0, 12.0)
_NOISES = (-7.0, 4.0)
"""The bounds of its logarithm."""
_STEP = 0.005
_USUAL_SOLVES = 19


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
    wealth: Cents
    myopic: bool


def fit_risk(
    sample: Sample, wealth: int = 0, *, myopic: bool = False, on_progress: OnProgress | None = None
) -> RiskFit:
    pairs = [
        (game, answered)
        for game, answers in enumerate(sample.games)
        for answered in answers
        if answered.mean
    ]
    answers = [answered for _, answered in pairs]
    sides = np.array([1 if answered.dealt else -1 for answered in answers])
    if len(set(sides)) < 2:
        raise DealhouseError("A fit needs both a deal and a refusal among the games.")
    offers, means = np.array([(answered.offer, answered.mean) for answered in answers]).T

    @cache
    def leads(risk: float) -> Array:
        if on_progress:
            on_progress(min(0.95, leads.cache_info().currsize / _USUAL_SOLVES))
        _, play_on = values_at_offers(sample.edition, answers, Taste(risk, wealth), myopic=myopic)
        lead: Array = (offers - play_on) / means
        return lead

    def best_noise(risk: float) -> tuple[float, float]:
        """The least negative log-likelihood at a risk, and the noise that gives it."""
        found = minimize_scalar(
            lambda s: -log_ndtr(sides * leads(risk) / np.exp(s)).sum(), bounds=_NOISES
        )
        return float(found.fun), float(np.exp(found.x))

    grid = [risk for risk in _GRID if risk < 1 or wealth + sample.edition.prizes[0] > 0]
    costs = [best_noise(risk)[0] for risk in grid]
    # At an extreme risk the lead only tells late rounds from early ones, which can fit real players
    # better than any taste does. So a peak inside the range is preferred, and the rest is reported.
    peaks = [
        n for n in range(1, len(grid) - 1) if costs[n] + 1e-6 < min(costs[n - 1], costs[n + 1])
    ]
    best = min(peaks or range(len(grid)), key=costs.__getitem__)
    bounds = grid[max(best - 1, 0)], grid[min(best + 1, len(grid) - 1)]
    risk = float(
        minimize_scalar(lambda r: best_noise(r)[0], bounds=bounds, options={"xatol": 1e-3}).x
    )
    cost, noise = best_noise(risk)
    reach = None
    if grid[0] + _STEP < risk < grid[-1] - _STEP and cost > 0.1 and len(sample.games) > 2:
        slopes = (leads(risk + _STEP) - leads(risk)) / _STEP
        reach = _reach(
            sides, leads(risk) / noise, slopes / noise, np.array([game for game, _ in pairs])
        )
    return RiskFit(
        games=len(sample.games),
        decisions=len(answers),
        risk=risk,
        risk_low=None if reach is None else risk - reach,
        risk_high=None if reach is None else risk + reach,
        noise=noise,
        hit_rate=float(np.mean((leads(risk) >= 0) == (sides > 0))),
        always_refuse_hit_rate=float(np.mean(sides < 0)),
        log_likelihood=-cost,
        is_local_peak=min(costs) < cost - 1e-6,
        wealth=wealth,
        myopic=myopic,
    )


def _reach(sides: Array, index: Array, by_risk: Array, games: Array) -> float | None:
    """The sandwich estimate, for the risk and the logarithm of the noise."""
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
