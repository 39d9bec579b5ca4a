"""An estimate of best play where there are too many prizes to solve exactly.

It plays a fixed sample of games backwards. At each offer it finds the rule "deal once the offer
reaches this share of a yardstick" that does best on the sample.

A cautious player's value is ruled by disasters so rare that a fair sample holds none of them. So
the sample also has games in which the top prizes tend to go first (or last, for a player who loves
risk), and each game is weighted by how likely it really is. That is importance sampling.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sims.arrays import Array
from sims.solver.batch import Views, each_offer
from sims.solver.outcomes import Outcomes, Spread
from sims.solver.position import Position
from sims.taste import Taste

GAMES = 24_000
_TILTS = (0, 0, 0, 0, 0, 1.5, 3, 6, 12, 30, 150, -4)
"""The tilts of the sample, each of which an equal share of the games has.

The top prize is e^tilt times as likely as the lowest to be the next one opened.
"""


class SampledOffer(NamedTuple):
    """One round, in every game of the sample."""

    views: Views
    weights: Array
    """The weight of each game. They add up to 1."""


@lru_cache(maxsize=2)
def sample_of(position: Position) -> list[SampledOffer]:
    """Samples games from a position. The sample is always the same, so advice never varies."""
    count = len(position.prizes)
    heights = np.linspace(0, 1, count)
    noise = np.random.Generator(np.random.PCG64(0)).gumbel(size=(count, GAMES))
    order = np.argsort(-(heights[:, None] * np.resize(_TILTS, GAMES) + noise), axis=0)
    left, chances = np.arange(count, 0, -1)[:, None], np.zeros((count, GAMES))
    for tilt in set(_TILTS):  # each row gets the chance of the openings so far, over the fair one
        odds = np.exp(tilt * heights)[order]
        steps = odds / np.cumsum(odds[::-1], axis=0)[::-1] * left
        chances += _TILTS.count(tilt) * np.cumprod(steps, axis=0)
    offers = each_offer(position, np.roll(order, 1, axis=0))
    weights = (1 / chances[count - size - 1] for size in position.later_rounds)
    return [SampledOffer(v, w / w.sum()) for v, w in zip(offers, weights, strict=True)]


def estimate(position: Position, taste: Taste) -> tuple[float, Outcomes]:
    utility, sample = position.utility(taste), sample_of(position)
    of_prizes = utility(position.prizes)
    values = sample[-1].views.mean_of(of_prizes)
    weights, dealt_in = sample[-1].weights.copy(), np.full(GAMES, len(sample))
    held = np.array([sample[-1].views.mean, values])  # the mean and the case's worth, at the end
    # To a player who is nearly neutral, what the case's worth does after an offer is only noise.
    is_bold = taste.risk < 0.9
    for place, (views, weights_here) in reversed(list(enumerate(sample))):
        taken, of_case = utility(views.offer), views.mean_of(of_prizes)
        playing_on = values - (held[1] - of_case) if is_bold else values
        deals = _best_rule(
            views, utility.sure_amounts(of_case), weights * taken, weights * playing_on
        )
        values[deals], weights[deals], dealt_in[deals] = taken[deals], weights_here[deals], place
        held[:, deals] = views.mean[deals], of_case[deals]
    expected = np.array([np.mean(position.prizes), of_prizes.mean()])
    known = 2 if taste.risk <= 1 else 1
    value = _mean_without_luck(values, weights, held[:known], expected[:known])
    value = max(value, float(sample[0].weights @ utility(sample[0].views.offer)))
    if value <= of_prizes.mean():
        value, dealt_in[:] = of_prizes.mean(), len(sample)
    return utility.sure_amount(min(value, values.max())), _outcomes(position, dealt_in)


def _mean_without_luck(values: Array, weights: Array, controls: Array, expected: Array) -> float:
    """A mean with less sampling error, by regression on controls whose means are known."""
    shifts = controls - expected[:, None]
    columns = np.array([np.ones(GAMES), *(shift / (np.abs(shift).max() or 1) for shift in shifts)])
    roots = np.sqrt(weights)
    return float(np.linalg.lstsq((columns * roots).T, values * roots)[0][0])


def _best_rule(views: Views, sure: Array, dealing: Array, playing_on: Array) -> Array:
    """The games in which to deal, given what each choice is worth in each."""
    best, best_total = np.zeros(0, np.intp), playing_on.sum()
    mean, size = views.mean + 1, len(views.prizes)
    without_top = (views.mean * size - views.prizes[-1]) / (size - 1) + 1
    for yardstick in (mean, mean**0.7 * (sure + 1) ** 0.3, sure + 1, without_top):
        ratios = (yardstick / (views.offer + 1)).astype(np.float32)
        order = np.argsort(ratios)
        # Two sums are kept, as differences between utilities of such unlike sizes would be lost.
        totals = np.cumsum(dealing[order])
        totals[:-1] += np.cumsum(playing_on[order[:0:-1]])[::-1]
        totals[:-1][np.diff(ratios[order]) == 0] = -np.inf  # games that look alike are played alike
        if totals.max() > best_total:
            best, best_total = order[: totals.argmax() + 1], totals.max()
    return best


def _outcomes(position: Position, dealt_in: Array) -> Outcomes:
    sample, rates, parts, surplus = sample_of(position), {}, [], 0.0
    for place, (views, weights) in enumerate(sample):
        deals = dealt_in == place
        rates[views.round] = float(weights[deals].sum())
        parts.append(Spread.of(views.offer[deals], weights[deals]))
        surplus += weights[deals] @ (views.offer - views.mean)[deals]
    kept, (views, weights) = dealt_in == len(sample), sample[-1]
    parts += [Spread.of(prizes[kept], weights[kept] / 2) for prizes in views.prizes]
    winnings = Spread.merged(parts)
    rates = {number: float(rate / winnings.weights.sum()) for number, rate in rates.items()}
    return Outcomes(rates, winnings, float(np.mean(position.prizes) + surplus))
