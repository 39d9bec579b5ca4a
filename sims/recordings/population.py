"""The mean and the spread of risk aversion in a group, when each person's is known only as a range.

Risks are taken to be normal, and a person counts by the chance of their range. The interval of the
mean is that of the profile likelihood, widened for a small group as Student's is.
"""

from collections.abc import Sequence
from math import inf, log

import numpy as np
from attrs import frozen
from scipy.optimize import brentq, minimize_scalar
from scipy.special import log_ndtr

from sims.arrays import Array
from sims.intervals import t_95
from sims.verdict.break_even import RISK_RANGE

_LOG_DEVIATIONS = (log(0.001), log(10))
_LEAST_WIDTH = 0.01
"""A range with no width would have no chance at all."""


@frozen
class Population:
    """A figure is None where the choices do not pin it down."""

    mean: float | None = None
    mean_low: float | None = None
    mean_high: float | None = None
    deviation: float | None = None


def population_of(ranges: Sequence[tuple[float, float]]) -> Population:
    """An end of a range may be infinite."""
    bounded = [ends for ends in ranges if ends != (-inf, inf)]
    if (count := len(bounded)) < 2:
        return Population()
    lows, highs = np.array(bounded).T
    highs = np.maximum(highs, lows + _LEAST_WIDTH)

    def best_deviation(mean: float) -> tuple[float, float]:
        """The least negative log-likelihood at a mean, and the deviation that gives it."""
        found = minimize_scalar(
            lambda s: -_log_chances((lows - mean) / np.exp(s), (highs - mean) / np.exp(s)).sum(),
            bounds=_LOG_DEVIATIONS,
        )
        return float(found.fun), float(np.exp(found.x))

    if lows.max() < highs.min():  # one taste fits everybody, and any in that range is as likely
        mean, least, deviation = float(lows.max() + highs.min()) / 2, 0.0, 0.0
    else:
        mean = float(minimize_scalar(lambda at: best_deviation(at)[0], bounds=RISK_RANGE).x)
        least, deviation = best_deviation(mean)
    most = least + count / 2 * log(1 + t_95(count - 1) ** 2 / (count - 1))

    def end_towards(edge: float) -> float | None:
        if best_deviation(edge)[0] <= most:
            return None
        inside = np.clip(mean, *RISK_RANGE)
        return float(brentq(lambda at: best_deviation(at)[0] - most, inside, edge, xtol=1e-4))

    low, high = map(end_towards, RISK_RANGE)
    if low is None or high is None:
        return Population(None, low, high, None)
    return Population(mean, low, high, deviation)


def _log_chances(lows: Array, highs: Array) -> Array:
    """Of standard normal ranges. One in the upper tail is mirrored, where floats are finer."""
    is_upper = lows > 0
    lows, highs = np.where(is_upper, -highs, lows), np.where(is_upper, -lows, highs)
    chances: Array = log_ndtr(highs) + np.log1p(-np.exp(log_ndtr(lows) - log_ndtr(highs)))
    return chances
