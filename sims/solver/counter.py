"""What a counter-offer is worth, against a formula banker's secret limit."""

from typing import NamedTuple

import numpy as np

from engine.games.briefcases.twists.counter import highest_limit
from sims.arrays import Array
from sims.solver.position import Position
from sims.taste import Taste


class CounterValue(NamedTuple):
    price: int
    chance: float
    """Of a yes."""
    value: float
    """The sure amount that is as good as naming this price."""


def counter_value(
    position: Position, taste: Taste, offer: int, play_on: float, price: int | None = None
) -> CounterValue:
    """With no `price`, it is the best round one."""
    top = highest_limit(offer, sum(position.prizes) / len(position.prizes))
    prices = np.array([price]) if price else _round_prices(offer, top, position.banker.step)
    chances = np.clip((top - prices) / (top - offer or 1), 0, 1)
    utility = position.utility(taste)
    values = chances * utility(prices) + (1 - chances) * utility(play_on)
    best = values.argmax()
    return CounterValue(int(prices[best]), float(chances[best]), utility.sure_amount(values[best]))


def _round_prices(offer: int, top: float, step: int) -> Array:
    """Those of three significant digits, from just above the offer."""
    prices = np.linspace(offer, top, 2000)
    units = np.maximum(10 ** (np.floor(np.log10(prices + 1)) - 2) // step, 1) * step
    return np.unique((prices // units + 1) * units)
