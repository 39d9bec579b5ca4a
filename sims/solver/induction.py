"""Backward induction over every set of the prizes that are left."""

from collections.abc import Collection, Iterator, Mapping
from math import comb, nan

import numpy as np
from attrs import frozen

from sims.arrays import Array
from sims.parallel.runner import OnProgress
from sims.solver.counter import utility_of_countering
from sims.solver.position import Position
from sims.solver.utility import Utility
from sims.taste import Taste

_ROUNDING = 1e-12
"""An offer this close to the value of playing on is as good, whichever way the sums rounded."""
_LARGE_LAYER = 200_000
"""The values of more sets than this are kept to seven digits, which halves their memory."""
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
    """By the number of prizes left, the value of playing on with each set."""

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
    keep_worth: Collection[int] = (),
    myopic: bool = False,
    without_counter: Solution | None = None,
    ask_about: Collection[int] = (),
    up_to: int | None = None,
    offers: Mapping[int, Array] | None = None,
    on_progress: OnProgress | None = None,
) -> Solution:
    """Solves a position by backward induction.

    A `myopic` player expects to take the next offer, whatever it is. `keep_worth` names the sizes
    of set whose values are kept. Given the solution `without_counter`, which has kept those of
    every offer, the player has a counter-offer. With `up_to` it stops at sets of that size, and the
    position itself gets no value. `offers` has those for every set of each size, if they were
    worked out before.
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
        if size in keep_worth:
            worth[size] = _sure_amounts(utility, values)
        if size in rounds:
            if keep_policy:
                deals[size] = np.empty(len(values), bool)
            if without_counter:
                answers = _counters_by_strip(without_counter, size, utility)
            elif offers:
                answers = iter([(slice(None), utility(offers[size]))])
            else:
                answers = position.offers_by_strip(size, then=utility)
            for cells, taken in answers:
                refused = values[cells]
                if keep_policy:
                    deals[size][cells] = taken >= refused - _ROUNDING * np.abs(refused)
                np.maximum(taken, _WORST if myopic else refused, out=refused)
        done += len(values)
        if on_progress:
            on_progress(done / 2**count)
    return Solution(
        position, nan if up_to else utility.sure_amount(values[0]), deals, play_on, worth
    )


def solve_with_counter(
    position: Position,
    taste: Taste,
    *,
    keep_worth: Collection[int] = (),
    ask_about: Collection[int] = (),
) -> tuple[Solution, Solution]:
    """Solves a position for a player who still has the counter-offer, and for one who has not."""
    kept = {*position.later_rounds, *keep_worth}
    used = solve_exactly(position, taste, keep_worth=kept, ask_about=ask_about)
    unused = solve_exactly(
        position, taste, keep_worth=keep_worth, ask_about=ask_about, without_counter=used
    )
    return unused, used


def _counters_by_strip(
    without_counter: Solution, size: int, utility: Utility
) -> Iterator[tuple[slice, Array]]:
    position = without_counter.position
    strips = zip(position.offers_by_strip(size), position.means_by_strip(size), strict=True)
    for (cells, offers), means in strips:
        refused = without_counter.worth[size][cells].astype(np.float64)
        yield cells, utility_of_countering(utility, offers, means, refused)


def _sure_amounts(utility: Utility, values: Array) -> Array:
    amounts = np.empty(len(values), np.float32 if len(values) > _LARGE_LAYER else np.float64)
    for start in range(0, len(values), _LARGE_LAYER):
        piece = slice(start, start + _LARGE_LAYER)
        amounts[piece] = utility.sure_amounts(values[piece])
    return amounts
