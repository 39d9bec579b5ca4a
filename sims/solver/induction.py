"""Backward induction over every set of the prizes that are left."""

from collections.abc import Collection, Mapping
from math import comb, nan

import numpy as np
from attrs import frozen

from sims.arrays import Array
from sims.parallel.runner import OnProgress
from sims.solver.position import Position
from sims.taste import Taste

_ROUNDING = 1e-12
"""An offer this close to the value of playing on is as good, whichever way the sums rounded."""
_WORST = -1e300
"""Stands for the utility of an offer of nothing, where that is minus infinity."""


@frozen(eq=False)
class Solution:
    position: Position
    value: float
    """The sure amount, in cents, that is as good as playing on."""
    deals: Mapping[int, Array]
    """By the number of prizes left, whether to deal with each set. Kept only if asked for."""
    play_on: Mapping[int, float]
    """The value of playing on with each set that was asked about, by its mask."""

    worth: Mapping[int, Array]
    """In the same way, the value of playing on with each set, to seven digits."""

    def worth_of(self, masks: Array, size: int) -> Array:
        worth: Array = self.worth[size][self.position.lattice.places(masks)]
        return worth.astype(np.float64)

    def should_deal(self, masks: Array, size: int) -> Array:
        deals: Array = self.deals[size][self.position.lattice.places(masks)]
        return deals


def solve_exactly(
    position: Position,
    taste: Taste,
    *,
    keep_policy: bool = False,
    keep_worth: bool = False,
    myopic: bool = False,
    ask_about: Collection[int] = (),
    up_to: int | None = None,
    on_progress: OnProgress | None = None,
) -> Solution:
    """A `myopic` player expects to take the next offer, whatever it is.

    With `up_to` it stops at sets of that size, and the position itself gets no value.
    """
    count, utility = len(position.prizes), position.utility(taste)
    lattice, rounds = position.lattice, position.later_rounds
    buffers = np.empty((2, comb(count, count // 2)))
    values = np.empty(count)
    values[lattice.places(1 << np.arange(count))] = utility(position.prizes)
    deals: dict[int, Array] = {}
    worth: dict[int, Array] = {}
    play_on: dict[int, float] = {}
    done = 0
    for size in range(2, (up_to or count) + 1):
        values = lattice.sum_less_one(values, size, size, out=buffers[size % 2])
        if masks := [mask for mask in ask_about if mask.bit_count() == size]:
            amounts = utility.sure_amounts(values[lattice.places(np.array(masks))])
            play_on |= dict(zip(masks, amounts.tolist(), strict=True))
        if size in rounds:
            if keep_policy:
                deals[size] = np.empty(len(values), bool)
            if keep_worth:
                worth[size] = np.empty(len(values), np.float32)
            for cells, taken in position.offers_by_strip(size, then=utility):
                refused = values[cells]
                if keep_worth:
                    worth[size][cells] = utility.sure_amounts(refused)
                if keep_policy:
                    deals[size][cells] = taken >= refused - _ROUNDING * np.abs(refused)
                np.maximum(taken, _WORST if myopic else refused, out=refused)
        done += len(values)
        if on_progress:
            on_progress(done / 2**count)
    return Solution(
        position, nan if up_to else utility.sure_amount(values[0]), deals, play_on, worth
    )
