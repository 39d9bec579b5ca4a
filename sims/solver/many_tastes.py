"""One position solved for many tastes in turn, with its offers worked out only once."""

from functools import cached_property, lru_cache

import numpy as np

from sims.arrays import Array
from sims.solver.batch import masks_of
from sims.solver.induction import solve_exactly
from sims.solver.lattice import Lattice
from sims.solver.offers import offers
from sims.solver.position import Position
from sims.solver.value import play_on, play_on_myopically
from sims.taste import Taste


class ManyTastes:
    """Solves one position for many tastes. Its values are sure amounts, in cents.

    A position of a slow size keeps nothing in memory.
    """

    def __init__(self, position: Position) -> None:
        self._position = position

    def play_on(self, taste: Taste) -> float:
        if self._position.slow_sizes:
            return play_on(self._position, taste)
        return solve_exactly(self._position, taste, offers=self._offers).value

    def play_on_myopically(self, taste: Taste) -> float:
        """The value to a player who means to take the next offer."""
        if self._position.slow_sizes:
            return play_on_myopically(self._position, taste)
        amounts = self._offers[max(self._offers)] if self._offers else self._position.prizes
        utility = self._position.utility(taste)
        return utility.sure_amount(utility(amounts).mean())

    @cached_property
    def _offers(self) -> dict[int, Array]:
        position, totals = self._position, np.zeros(1)
        for prize in position.prizes:
            totals = np.concatenate([totals, totals + prize])  # of every set, by its mask
        return {size: self._offers_at(size, totals) for size in position.later_rounds}

    def _offers_at(self, size: int, totals: Array) -> Array:
        position, prizes = self._position, np.array(self._position.prizes, np.float64)
        masks, lowest, highest = _sets_of(position.lattice, size)

        def within_prizes(amounts: Array) -> Array:
            return amounts.clip(prizes.take(lowest), prizes.take(highest))

        round_number = position.later_rounds[size]
        return offers(position.banker, round_number, size, totals.take(masks), within_prizes)


@lru_cache(maxsize=128)
def _sets_of(lattice: Lattice, size: int) -> tuple[Array, Array, Array]:
    """The mask of each set of a layer, its first thing and its last."""
    members = np.hstack(list(lattice.members_by_strip(size)))
    return masks_of(members), members[0].copy(), members[-1].copy()
