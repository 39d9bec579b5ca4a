"""Each person's risk aversion, and the class's, from choices of which some are slips.

A person deals when their risk is at least the offer's break-even risk, except when they slip and
choose at random. The class has one slip rate, and its risks are normal. The likelihood is summed
over a grid of risks, and weighed by weak priors over a grid of means, deviations and slip rates.
Each estimate is the median of the result, and each interval holds its middle 95%.

So somebody whose choices give no bound on one side gets that end of their interval from the rest
of the class. With only one or two people it comes mostly from the priors, and is wide.
"""

from collections.abc import Sequence
from math import erfc, isfinite, sqrt
from typing import NamedTuple

import numpy as np
from attrs import frozen

from sims.arrays import Array
from sims.solver.lattice import on_one_thread
from sims.verdict.break_even import RISK_RANGE

_LOW_MIDDLE_HIGH = (0.025, 0.5, 0.975)
_USUAL_RISK, _RISK_SCALE = 1.0, 2.0
"""The centre and scale of the mean's prior, which is Student's with three degrees of freedom."""
_USUAL_DEVIATION = 0.7
"""The prior of the deviation's logarithm is normal around this, with a deviation of 1."""
_DEVIATION_EDGES = np.geomspace(0.02, 10, 33)
_SLIP_EDGES = np.linspace(0, 1, 25) ** 2
_MEANS, _MOST_ZOOMS, _NEGLIGIBLE = 40, 4, 1e-5
_MOST_BREAK_EVENS = 300
"""The grid of risks has an edge at each break-even risk, or at this many of them."""
_SCORES = np.linspace(0, 37, 3701)
_LOG_TAILS = np.log([erfc(score / sqrt(2)) / 2 for score in _SCORES])


class RiskChoice(NamedTuple):
    break_even: float
    """The least risk aversion at which to deal. It is infinite if the answer never changes."""
    dealt: bool


@frozen
class PersonFit:
    risk: float
    low: float
    high: float


@frozen
class PopulationFit:
    mean: float
    mean_low: float
    mean_high: float
    deviation: float
    slip_rate: float
    """How often a choice is made at random. Half of such choices are right by chance."""


@frozen
class ClassFit:
    people: tuple[PersonFit, ...]
    population: PopulationFit


class _WrongChoices(NamedTuple):
    fewest: Array
    """For each person, how many of their choices are wrong at the risk that suits them best."""
    extra: Array
    """For each person and each cell of the grid of risks, how many more are wrong there."""
    made: int
    """How many choices the whole class made."""


@on_one_thread
def fit_class(people: Sequence[Sequence[RiskChoice]]) -> ClassFit:
    """Estimates the class, and each person in the order given, even one who made no choice."""
    edges = _risk_edges(people)
    wrong = _wrong_choices(people, _middles(edges))
    posterior = _Posterior(wrong, edges, _spread_over_range(_MEANS + 1))
    for _zoom in range(_MOST_ZOOMS):
        if (closer := posterior.closer_means()) is None:
            break
        posterior = _Posterior(wrong, edges, closer)
    fits = (_person_fit(edges, chances) for chances in posterior.of_people())
    return ClassFit(tuple(fits), posterior.population())


class _Posterior:
    """How likely each slip rate, mean and deviation is, given everybody's choices."""

    def __init__(self, wrong: _WrongChoices, edges: Array, mean_edges: Array) -> None:
        self._wrong, self._mean_edges = wrong, mean_edges
        means, deviations = _middles(mean_edges), np.exp(_middles(np.log(_DEVIATION_EDGES)))
        self._shares = _normal_shares(edges, means, deviations)
        self._slips = slips = _middles(_SLIP_EDGES)
        mistakes, choices = wrong.fewest.sum(), wrong.made
        # The prior of the slip rate is Beta(1, 4), whose median is 16%.
        of_slips = np.log(-np.diff((1 - _SLIP_EDGES) ** 4))
        of_slips += mistakes * np.log(slips / 2) + (choices - mistakes) * np.log1p(-slips / 2)
        of_means = np.log(np.diff(mean_edges))
        of_means -= 2 * np.log1p(((means - _USUAL_RISK) / _RISK_SCALE) ** 2 / 3)
        of_deviations = -(np.log(deviations / _USUAL_DEVIATION) ** 2) / 2
        logs = np.array([np.log(self._likelihoods(slip)[1]).sum(axis=0) for slip in slips])
        logs = logs.reshape(len(slips), len(means), len(deviations))
        logs += of_slips[:, None, None] + of_means[:, None] + of_deviations
        self._weights = np.exp(logs - logs.max())
        self._weights /= self._weights.sum()

    def closer_means(self) -> Array | None:
        """The edges of a finer grid of means, or None if this one is fine enough."""
        (likely,) = (self._weights.sum(axis=(0, 2)) > _NEGLIGIBLE).nonzero()
        first, last = max(likely[0] - 1, 0), min(likely[-1] + 2, _MEANS)
        if last - first > _MEANS // 2:
            return None
        return np.linspace(self._mean_edges[first], self._mean_edges[last], _MEANS + 1)

    def population(self) -> PopulationFit:
        low, mean, high = _quantiles(self._mean_edges, self._weights.sum(axis=(0, 2)))
        deviation = _quantiles(_DEVIATION_EDGES, self._weights.sum(axis=(0, 1)))[1]
        slip_rate = _quantiles(_SLIP_EDGES, self._weights.sum(axis=(1, 2)))[1]
        return PopulationFit(mean, low, high, deviation, slip_rate)

    def of_people(self) -> Array:
        """For each person, the chance of each cell of the grid of risks."""
        chances = np.zeros(self._wrong.extra.shape)
        for slip, weights in zip(self._slips, self._weights, strict=True):
            if weights.sum() > _NEGLIGIBLE:
                by_risk, by_class = self._likelihoods(slip)
                chances += by_risk * ((weights.ravel() / by_class) @ self._shares.T)
        return chances

    def _likelihoods(self, slip: float) -> tuple[Array, Array]:
        """Each person's relative likelihood at each risk, and for each mean and deviation."""
        by_risk = np.exp(np.maximum(self._wrong.extra * np.log(slip / (2 - slip)), -300))
        return by_risk, by_risk @ self._shares


def _person_fit(edges: Array, chances: Array) -> PersonFit:
    """One person's estimate. Its interval covers whole cells, as no choice splits a cell."""
    low, risk, high = _quantiles(edges, chances)
    return PersonFit(risk, float(edges[edges <= low][-1]), float(edges[edges >= high][0]))


def _risk_edges(people: Sequence[Sequence[RiskChoice]]) -> Array:
    found = {one.break_even for choices in people for one in choices if isfinite(one.break_even)}
    break_evens = np.clip(sorted(found), *RISK_RANGE)
    if len(break_evens) > _MOST_BREAK_EVENS:
        break_evens = np.quantile(break_evens, np.linspace(0, 1, _MOST_BREAK_EVENS))
    return np.union1d(_spread_over_range(121), break_evens)


def _spread_over_range(count: int) -> Array:
    """Risks from one end of the range to the other, which are closest where people usually are."""
    ends = np.arcsinh(np.array(RISK_RANGE) - _USUAL_RISK)
    risks: Array = np.sinh(np.linspace(ends[0], ends[1], count)) + _USUAL_RISK
    return risks


def _wrong_choices(people: Sequence[Sequence[RiskChoice]], risks: Array) -> _WrongChoices:
    wrong = np.zeros((len(people), len(risks)))
    for counts, choices in zip(wrong, people, strict=True):
        for break_even, dealt in choices:
            counts += (risks >= break_even) != dealt
    fewest = wrong.min(axis=1)
    return _WrongChoices(fewest, wrong - fewest[:, None], sum(map(len, people)))


def _normal_shares(edges: Array, means: Array, deviations: Array) -> Array:
    """The share of a class in each cell (a row), for each mean and deviation (a column)."""
    scores = ((edges[:, None] - means)[:, :, None] / deviations).reshape(len(edges), -1)
    tails = np.exp(np.interp(np.abs(scores), _SCORES, _LOG_TAILS))
    # The whole numbers and the tails are kept apart, so that a far cell is not rounded to nothing.
    is_above = scores > 0
    shares = np.diff(is_above, axis=0) + np.diff(np.where(is_above, -tails, tails), axis=0)
    shares = np.maximum(shares, 1e-100)
    normalized: Array = shares / shares.sum(axis=0)
    return normalized


def _middles(edges: Array) -> Array:
    middles: Array = (edges[:-1] + edges[1:]) / 2
    return middles


def _quantiles(edges: Array, chances: Array) -> list[float]:
    below = np.concatenate([[0], np.cumsum(chances)]) / chances.sum()
    return [float(value) for value in np.interp(_LOW_MIDDLE_HIGH, below, edges)]
