"""What is left of a game, and the offers that each part of it would get."""

from collections.abc import Callable, Iterator
from functools import cache, reduce
from typing import NamedTuple

import numpy as np
from attrs import frozen

from engine.games.briefcases.bankers.formula import SteadyFormula
from engine.games.briefcases.edition import Edition
from sims.arrays import Array
from sims.solver.lattice import Lattice, lattice_of
from sims.solver.offers import offers
from sims.solver.utility import Utility
from sims.taste import Taste

MOST_EXACT = 26
"""The most prizes that are solved exactly. Each one more doubles the time and the memory."""
_MOST_SOLVED_AT_ONCE = 20


@frozen
class Position:
    """The prizes that are left when the next thing is to open a case.

    Any offer has been refused.
    """

    edition: Edition
    prizes: tuple[int, ...]

    @classmethod
    def start_of(cls, edition: Edition) -> "Position":
        return cls(edition, edition.prizes)

    @property
    def banker(self) -> SteadyFormula:
        return self.edition.banker.steady

    @property
    def is_exact(self) -> bool:
        return len(self.prizes) <= MOST_EXACT

    @property
    def slow_sizes(self) -> range:
        """The sizes of set that take too long to solve while somebody waits."""
        return range(_MOST_SOLVED_AT_ONCE + 1, len(self.prizes) + 1)

    @property
    def later_rounds(self) -> dict[int, int]:
        """The round of each offer still to come, by how many prizes will be left then."""
        counts = enumerate(self.edition.left_at_offer, 1)
        return {left: number for number, left in counts if left < len(self.prizes)}

    @property
    def mean(self) -> float:
        return sum(self.prizes) / len(self.prizes)

    @property
    def places(self) -> tuple[int, ...]:
        """The prizes' places on the board. Of equal prizes, the first are taken to be left."""
        places: list[int] = []
        for prize in self.prizes:
            places.append(self.edition.prizes.index(prize, places[-1] + 1 if places else 0))
        return tuple(places)

    def utility(self, taste: Taste) -> Utility:
        return Utility(taste, self.prizes[0], self.prizes[-1])

    @property
    def lattice(self) -> Lattice:
        return lattice_of(len(self.prizes))

    def offers_by_strip(
        self, size: int, then: Callable[[Array], Array] = np.asarray
    ) -> Iterator[tuple[slice, Array]]:
        """`then` of the offer for every set of `size` of the prizes, in the lattice's order.

        A block's rows differ only in the smallest prizes, which seldom change a rounded offer. An
        offer never falls as a prize grows, so where the least and the most agree, all rows do.
        """
        banker, round_number, prizes = self.banker, self.later_rounds[size], np.array(self.prizes)
        subsets = cache(lambda axis, held: _Sets.of(prizes[self.lattice.parts[axis].members(held)]))

        def offers_for(low: _Sets, high: _Sets) -> Array:
            def within_prizes(amounts: Array) -> Array:
                # Each part's prizes are above those of the parts before it.
                np.maximum(amounts, low.lowest[:, None] if sizes[0] else high.lowest, out=amounts)
                highest = high.highest if sizes[0] < size else low.highest[:, None]
                return np.minimum(amounts, highest, out=amounts)

            total = low.total[:, None] + high.total
            return offers(banker, round_number, size, total, within_prizes)

        for sizes, block in self.lattice.blocks[size].items():
            low, *others = (subsets(axis, held) for axis, held in enumerate(sizes))
            high = reduce(_Sets.after, reversed(others or [_Sets.of(np.zeros((1, 0), np.int64))]))
            least, most = offers_for(low.picked([0, -1]), high)
            (differing,) = (least != most).nonzero()
            usual, unusual = then(least), high.picked(differing)
            for rows, cells in block.strips():
                strip = np.tile(usual, (rows.stop - rows.start, 1))
                if len(differing):
                    strip[:, differing] = then(offers_for(low.picked(rows), unusual))
                yield cells, strip.ravel()

    def means_by_strip(self, size: int) -> Iterator[Array]:
        """The mean of every set of `size` of the prizes, in the same strips as their offers."""
        prizes, parts = np.array(self.prizes, np.float64), self.lattice.parts
        for sizes, block in self.lattice.blocks[size].items():
            low, *others = (
                prizes[part.members(held)].sum(axis=1)
                for part, held in zip(parts, sizes, strict=True)
            )
            high = reduce(np.add.outer, others, np.zeros(1)).ravel()
            for rows, _cells in block.strips():
                yield (low[rows, None] + high).ravel() / size


class _Sets(NamedTuple):
    total: Array
    lowest: Array
    highest: Array

    @classmethod
    def of(cls, amounts: Array) -> "_Sets":
        """Makes them from a row of prizes for each set."""
        floats = amounts.astype(np.float64)
        return cls(floats.sum(1), floats.min(1, initial=np.inf), floats.max(1, initial=0))

    def picked(self, which: Array | slice | list[int]) -> "_Sets":
        return _Sets(self.total[which], self.lowest[which], self.highest[which])

    def after(self, earlier: "_Sets") -> "_Sets":
        """Every union of one of the earlier sets with one of these."""
        return _Sets(
            np.add.outer(earlier.total, self.total).ravel(),
            np.minimum.outer(earlier.lowest, self.lowest).ravel(),
            np.maximum.outer(earlier.highest, self.highest).ravel(),
        )
