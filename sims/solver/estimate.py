"""An estimate of best play where there are too many prizes to solve exactly.

It plays a fixed sample of games backwards. At each offer it finds the rule "deal once the offer
reaches this share of a yardstick" that does best on the sample, where the yardsticks run from
the mean of the prizes to their sure amount.
"""

from functools import lru_cache
from typing import SupportsFloat

import numpy as np

from engine.core.dealer import Draw
from sims.array_dealer import ArrayDealer
from sims.arrays import Array
from sims.solver.batch import Views, each_offer
from sims.solver.outcomes import Outcomes, Spread
from sims.solver.position import Position
from sims.taste import Taste

GAMES = 20_000
_YARDSTICKS = (0.0, 0.15, 0.4, 1.0)
"""How far from the mean towards the sure amount."""


@lru_cache(maxsize=2)
def sample_of(position: Position) -> tuple[Array, list[Views]]:
    """The player's prize and the offers in each game. Always the same, so advice never wavers."""
    count = len(position.prizes)
    layouts = ArrayDealer(0).deal(Draw("layout", 0, count, count), GAMES)
    return np.array(position.prizes)[layouts[0]], each_offer(position, layouts)


def estimate(position: Position, taste: Taste) -> tuple[float, Outcomes]:
    utility = position.utility(taste)
    own, offers = sample_of(position)
    of_prizes = utility(position.prizes)
    winnings, dealt_in = own.copy(), np.zeros(GAMES, np.intp)
    values = offers[-1].mean_of(of_prizes)
    luck, won, held = values.copy(), offers[-1].mean.copy(), offers[-1].mean.copy()
    for views in reversed(offers):
        of_case, taken = views.mean_of(of_prizes), utility(views.offer)
        deals = _best_rule(views, utility.sure_amounts(of_case), taken - values)
        values[deals], luck[deals] = taken[deals], of_case[deals]
        winnings[deals], dealt_in[deals] = views.offer[deals], views.round
        won[deals], held[deals] = views.offer[deals], views.mean[deals]
    # The worth of the player's case when they stop has a known mean, so the sample's luck can go.
    value = _mean_without_luck(values, luck, of_prizes.mean())
    mean = _mean_without_luck(won, held, np.mean(position.prizes))
    deal_rates = {views.round: float(np.mean(dealt_in == views.round)) for views in offers}
    sure = utility.sure_amount(min(max(value, of_prizes.mean()), values.max()))
    return sure, Outcomes(deal_rates, Spread.of(winnings), mean)


def _best_rule(views: Views, sure: Array, gains: Array) -> Array:
    """The games in which to deal. Refusing is the default, unless a rule gains beyond doubt."""
    best, best_gain = np.zeros(0, np.intp), 0.0
    for weight in _YARDSTICKS:
        yardstick = (views.mean + 1) ** (1 - weight) * (sure + 1) ** weight
        order = np.argsort(yardstick / (views.offer + 1))
        running = np.cumsum(gains[order])
        count = int(running.argmax()) + 1
        scale = np.abs(gains[order[:count]]).max() or 1.0
        doubt = 2 * scale * np.linalg.norm(gains[order[:count]] / scale)
        if running[count - 1] > max(best_gain, doubt):
            best, best_gain = order[:count], running[count - 1]
    return best


def _mean_without_luck(values: Array, control: Array, expected: SupportsFloat) -> float:
    scale = np.abs(control).max() or 1.0
    spread = np.cov(values / scale, control / scale)
    slope = spread[0, 1] / spread[1, 1] if spread[1, 1] > 0 else 0.0
    return float(values.mean() - slope * (control.mean() - float(expected)))
