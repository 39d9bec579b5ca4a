"""How a way of playing turns out: when it deals and what it wins."""

from collections.abc import Callable, Iterable, Iterator
from math import comb

import numpy as np
from attrs import frozen

from sims.arrays import Array
from sims.parallel.runner import OnProgress
from sims.solver.induction import Solution
from sims.solver.position import Position
from sims.solver.utility import Utility
from sims.taste import Taste


@frozen(eq=False)
class Spread:
    """Amounts in cents, ascending, and how much weight each has."""

    amounts: Array
    weights: Array

    @classmethod
    def of(cls, amounts: Array, weights: Array | None = None) -> "Spread":
        if weights is None:
            return cls(*np.unique(amounts, return_counts=True))
        distinct, which = np.unique(amounts, return_inverse=True)
        return cls(distinct, np.bincount(which, weights, len(distinct)))

    @classmethod
    def merged(cls, spreads: Iterable["Spread"]) -> "Spread":
        pairs = [(spread.amounts, spread.weights) for spread in spreads]
        amounts, weights = map(np.concatenate, zip(*pairs, strict=True))
        order = amounts.argsort(kind="stable")  # which is quick for runs that are in order
        amounts = amounts[order]
        (firsts,) = (np.diff(amounts, prepend=-np.inf) > 0).nonzero()
        return cls(amounts[firsts], np.add.reduceat(weights[order], firsts))

    @property
    def mean(self) -> float:
        return float(np.average(self.amounts, weights=self.weights))

    @property
    def deviation(self) -> float:
        return float(np.average((self.amounts - self.mean) ** 2, weights=self.weights) ** 0.5)

    def share_between(self, low: float, high: float) -> float:
        """The weight of the amounts from `low` up to, but not including, `high`."""
        inside = (self.amounts >= low) & (self.amounts < high)
        return float(self.weights[inside].sum() / self.weights.sum())

    def quantile(self, share: float) -> int:
        """The least amount that this share of games do not exceed."""
        running = np.cumsum(self.weights)
        place = np.searchsorted(running, share * running[-1] * (1 - 1e-12))
        return round(float(self.amounts[place]))

    def sure_amount(self, taste: Taste) -> float:
        utility = Utility(taste, self.amounts[0], self.amounts[-1])
        return utility.sure_amount(np.average(utility(self.amounts), weights=self.weights))


@frozen
class Outcomes:
    deal_rates: dict[int, float]
    """The chance of a deal in each round."""
    winnings: Spread
    mean: float


Strips = Iterator[tuple[slice, Array, Array]]
"""Cells of one of the lattice's layers, with their offers and whether each is taken."""


def exact_outcomes(solution: Solution, on_progress: OnProgress | None = None) -> Outcomes:
    def deals_by_strip(size: int, chances: Array) -> Strips:
        for cells, offers in solution.position.offers_by_strip(size):
            yield cells, offers, solution.deals[size][cells]

    return outcomes_of(solution.position, deals_by_strip, on_progress)


def outcomes_of(
    position: Position,
    policy: Callable[[int, Array], Strips],
    on_progress: OnProgress | None = None,
) -> Outcomes:
    """Carries the chance of reaching each set forward, and takes out what the policy deals on.

    The chances are held by the set that has been opened, for which the lattice's sum runs the right
    way. Reversing such a layer orders it by the set that is left.
    """
    count = len(position.prizes)
    lattice, buffers = position.lattice, np.empty((2, comb(count, count // 2)))
    chances, done = np.ones(1), 0
    deal_rates, parts = {}, []
    for opened in range(1, count):
        size = count - opened
        chances = lattice.sum_less_one(chances, opened, size + 1, out=buffers[opened % 2])
        if size in position.later_rounds:
            dealt = [Spread(np.zeros(0), np.zeros(0))]
            for cells, offers, deals in policy(size, chances[::-1]):
                reached = chances[::-1][cells]
                dealing = deals & (reached > 0)
                dealt.append(Spread.of(offers[dealing], reached[dealing]))
                reached[dealing] = 0
            parts.append(Spread.merged(dealt))
            deal_rates[position.later_rounds[size]] = float(parts[-1].weights.sum())
        done += len(chances)
        if on_progress:
            on_progress(done / 2**count)
    kept = chances[::-1][lattice.places(1 << np.arange(count))]
    parts.append(Spread.of(np.array(position.prizes, np.float64)[kept > 0], kept[kept > 0]))
    winnings = Spread.merged(parts)
    return Outcomes(deal_rates, winnings, winnings.mean)
