"""Many games at one of their offers, where each opens its cases in order and keeps the first."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import View
from sims.arrays import Array
from sims.solver.offers import offers
from sims.solver.position import Position


class Views:
    """What `View` holds for one game, with an array for each amount."""

    def __init__(
        self,
        edition: Edition,
        round_number: int,
        board: Array,
        left: Array,
        total: Array,
        offer: Array,
    ) -> None:
        self.edition = edition
        self.round = round_number
        self.rounds = len(edition.rounds)
        self.offer = offer
        self.mean: Array = total / len(left)
        self.left = len(left)
        """How many prizes are in play."""
        self._board = board
        self._left = left

    @classmethod
    def of_one(cls, view: View) -> "Views":
        left, total, offer = np.array(view.in_play)[:, None], [sum(view.prizes)], [view.offer]
        return cls(
            view.edition,
            view.round,
            np.array(view.edition.prizes),
            left,
            np.array(total),
            np.array(offer),
        )

    @cached_property
    def in_play(self) -> Array:
        """A row for each prize left, lowest first, holding its place on the board."""
        return np.sort(self._left, axis=0)

    @cached_property
    def prizes(self) -> Array:
        prizes: Array = self._board[self.in_play]
        return prizes

    @cached_property
    def masks(self) -> Array:
        masks = np.zeros(self._left.shape[1], np.int64)
        for row in self._left:
            masks |= np.left_shift(1, row, dtype=np.int64)
        return masks

    def mean_of(self, values: Array) -> Array:
        """Over the prizes left, given a value for each place on the board."""
        mean: Array = values[self._left].mean(axis=0)
        return mean


def each_offer(position: Position, layouts: Array) -> list[Views]:
    """`layouts` has a row for each case. The offers are in the order in which they are made."""
    return list(_from_the_last(position, layouts))[::-1]


def _from_the_last(position: Position, layouts: Array) -> Iterator[Views]:
    """Going backwards, each step adds a prize, so a total, lowest and highest can be kept."""
    edition, banker, rounds = position.edition, position.banker, position.later_rounds
    board = np.array(position.prizes)
    rows = np.roll(layouts[::-1], 1, axis=0)  # the player's case, and then the last to be opened
    total, highest = np.zeros((2, rows.shape[1]))
    lowest, floats = np.full(rows.shape[1], np.inf), board.astype(np.float64)
    for count, row in enumerate(rows[: max(rounds, default=0)], 1):
        prizes = floats.take(row, mode="clip")  # twice as quick as checking the bounds
        total += prizes
        np.minimum(lowest, prizes, out=lowest)
        np.maximum(highest, prizes, out=highest)
        if count in rounds:
            amounts = offers(banker, rounds[count], count, total.astype(np.int64), lowest, highest)
            offer = amounts.astype(np.int64)
            offer.flags.writeable = False  # every bot is shown the same array
            yield Views(edition, rounds[count], board, rows[:count], total, offer)
