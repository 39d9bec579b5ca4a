"""What a counter-offer is worth, against a formula banker's secret limit."""

from typing import NamedTuple

import numpy as np

from engine.games.briefcases.twists.counter import LEAST_TOP, highest_limit
from sims.arrays import Array
from sims.solver.position import Position
from sims.solver.utility import Utility
from sims.taste import Taste

_HALVINGS = 10
"""Ten halvings find the best price to a thousandth of its range, and its worth to a millionth."""


class CounterValue(NamedTuple):
    price: int
    chance: float
    """The chance that the banker says yes."""
    value: float
    """The sure amount that is as good as naming this price."""


def utility_of_countering(utility: Utility, offers: Array, means: Array, refused: Array) -> Array:
    """The utility of the best counter-offer, which is never less than that of a deal."""
    _prices, _chances, countering = best_counters(utility, offers, means, refused)
    best: Array = np.fmax(countering, utility(offers))
    return best


def best_counters(
    utility: Utility, offers: Array, means: Array, refused: Array
) -> tuple[Array, Array, Array]:
    """For each offer the best price, its chance of a yes, and the utility of naming it.

    `refused` is the sure amount that follows a no.
    """
    top, after_no = np.maximum(means, LEAST_TOP * offers), utility(refused)
    step = (top - offers) / 2
    prices = offers + step
    with np.errstate(all="ignore"):  # where every prize is nothing, no price can be named
        for _halving in range(_HALVINGS):
            won, step = utility(prices), step / 2
            # A higher price is better while one more cent adds more than it puts at risk.
            adds_more = utility.slope(prices, won) * (top - prices) > won - after_no
            prices += np.where(adds_more, step, -step)
        chances = (top - prices) / (top - offers)
        return prices, chances, chances * utility(prices) + (1 - chances) * after_no


def counter_value(
    position: Position, taste: Taste, offer: int, play_on: float, price: int | None = None
) -> CounterValue:
    """The worth of naming a price, which by default is the best round one."""
    top = highest_limit(offer, position.mean)
    prices = np.array([price]) if price else _round_prices(offer, top, position.banker.step)
    chances = np.clip((top - prices) / (top - offer or 1), 0, 1)
    utility = position.utility(taste)
    values = chances * utility(prices) + (1 - chances) * utility(play_on)
    best = values.argmax()
    return CounterValue(int(prices[best]), float(chances[best]), utility.sure_amount(values[best]))


def _round_prices(offer: int, top: float, step: int) -> Array:
    """The prices with three significant digits, from just above the offer."""
    prices = np.linspace(offer, top, 2000)
    units = np.maximum(10 ** (np.floor(np.log10(prices + 1)) - 2) // step, 1) * step
    return np.unique((prices // units + 1) * units)
