"""What can be worked out once for a board, so that the offers of many games take fewer steps."""

from collections.abc import Sequence
from functools import lru_cache, reduce

import numpy as np

from sims.arrays import Array
from sims.solver.offers import offers, offers_for
from sims.solver.position import Position

_MOST_ENTRIES = 20_000
"""A table of this size still stays in cache."""


class OfferTables:
    """Offers for one board. The methods take rows of places on it, with a column for each game."""

    def __init__(self, position: Position) -> None:
        self._banker, self._rounds = position.banker, position.later_rounds
        self._board = board = np.array(position.prizes, np.float64)
        self._totals: dict[int, Array] = {}
        """For each count that is small enough, the total of every list of so many places."""
        self._offers: dict[int, Array] = {}
        for count in range(1, len(board) + 1):
            if len(board) ** count > _MOST_ENTRIES:
                break
            prizes = board[np.indices([len(board)] * count).reshape(count, -1)]
            self._totals[count] = prizes.sum(axis=0)
            if count in self._rounds:
                made = offers_for(self._banker, self._rounds[count], np.sort(prizes, axis=0))
                self._offers[count] = made.astype(np.int64)
        self._can_stray = set(filter(self._strays, self._rounds))

    def add_prizes(self, rows: Sequence[Array], total: Array) -> None:
        step = max(self._totals)
        for group in (rows[first : first + step] for first in range(0, len(rows), step)):
            total += self._look_up(self._totals[len(group)], group)

    def offers(self, rows: Sequence[Array], total: Array) -> Array:
        if (count := len(rows)) in self._offers:
            return self._look_up(self._offers[count], rows)

        def within_prizes(amounts: Array) -> Array:
            if count not in self._can_stray:
                return amounts
            ends = reduce(np.minimum, rows), reduce(np.maximum, rows)
            return amounts.clip(*(self._look_up(self._board, [places]) for places in ends))

        return offers(self._banker, self._rounds[count], count, total, within_prizes)

    def _strays(self, count: int) -> bool:
        """Whether the formula can give less than the lowest prize left, or more than the highest.

        An offer never falls as a prize grows, so it is enough to try prizes that are neighbours.
        """
        prizes = np.lib.stride_tricks.sliding_window_view(self._board, count).T
        free = offers(self._banker, self._rounds[count], count, prizes.sum(axis=0), np.asarray)
        return not np.array_equal(free, offers_for(self._banker, self._rounds[count], prizes))

    def _look_up(self, table: Array, rows: Sequence[Array]) -> Array:
        entries = rows[0].astype(np.uint16) if len(rows) > 1 else rows[0]
        for row in rows[1:]:
            entries *= len(self._board)
            entries += row.astype(np.uint8, copy=False)
        return table.take(entries, mode="clip")  # quicker than checking the bounds


tables_of = lru_cache(maxsize=8)(OfferTables)
