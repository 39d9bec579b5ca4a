"""What is left of a game, and the offers that each part of it would get."""

from collections.abc import Iterator

import numpy as np
from attrs import frozen

from engine.games.briefcases.bankers import SteadyBanker
from engine.games.briefcases.edition import Edition
from sims.array_dealer import Array
from sims.solver.lattice import Half, Lattice
from sims.solver.offers import offers
from sims.solver.utility import Utility
from sims.taste import Taste

MOST_EXACT = 26
"""Prizes. Each one more doubles the time and the memory."""


@frozen
class Position:
    """Any offer on the table has been refused, so the next thing is to open a case."""

    edition: Edition
    prizes: tuple[int, ...]

    @classmethod
    def start_of(cls, edition: Edition) -> "Position":
        return cls(edition, edition.prizes)

    @property
    def banker(self) -> SteadyBanker:
        return self.edition.steady_banker

    @property
    def is_exact(self) -> bool:
        return len(self.prizes) <= MOST_EXACT

    @property
    def later_rounds(self) -> dict[int, int]:
        """The round of each offer still to come, by how many prizes will be left then."""
        counts = enumerate(self.edition.left_at_offer, 1)
        return {left: number for number, left in counts if left < len(self.prizes)}

    def utility(self, taste: Taste) -> Utility:
        return Utility(taste, self.prizes[0], self.prizes[-1])

    def offers_by_strip(self, lattice: Lattice, size: int) -> Iterator[tuple[slice, Array]]:
        """The offer for every set of `size` of the prizes, in the order of the lattice's layer."""
        prizes, round_number = np.array(self.prizes), self.later_rounds[size]
        low_prizes, high_prizes = prizes[: lattice.low.bits], prizes[lattice.low.bits :]
        tables = {}
        for lows, rows, cells in lattice.strips(size):
            if lows not in tables:
                tables[lows] = (
                    _tables(lattice.low, low_prizes, lows),
                    _tables(lattice.high, high_prizes, size - lows),
                )
            low, high = [table[rows, None] for table in tables[lows][0]], tables[lows][1]
            lowest, highest = low[1] if lows else high[1], high[2] if lows < size else low[2]
            yield (
                cells,
                offers(self.banker, round_number, size, low[0] + high[0], lowest, highest).ravel(),
            )


def _tables(half: Half, prizes: Array, size: int) -> tuple[Array, Array, Array]:
    """The total, the lowest and the highest of each subset of one size."""
    amounts = prizes[half.members[size]] if size else np.zeros((1, 1), np.int64)
    return amounts.sum(axis=0), amounts[0].astype(np.float64), amounts[-1].astype(np.float64)
