"""Many games at one of their offers, where each opens its cases in order and keeps the first."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import View
from sims.arrays import Array
from sims.solver.offer_tables import tables_of
from sims.solver.position import Position


class Views:
    """What `View` holds for one game, with an array for each amount."""

    single: View | None = None
    """The whole view, where these are of one game at a real table."""

    def __init__(
        self,
        edition: Edition,
        round_number: int,
        board: Array,
        left: Sequence[Array] | Array,
        offer: Array,
        mean: Array | None = None,
    ) -> None:
        """`left` has a row for each prize in play, in any order, holding its place in `board`."""
        self.edition = edition
        self.round = round_number
        self.rounds = len(edition.rounds)
        self.offer = offer.astype(np.int64, copy=False).view()
        self.offer.flags.writeable = False  # every bot is shown the same array
        self.left = len(left)
        """How many prizes are in play."""
        self._board, self._left = board, left
        if mean is not None:
            self.mean = mean

    @classmethod
    def of_one(cls, view: View) -> "Views":
        board, left = np.array(view.edition.prizes), np.array(view.in_play)[:, None]
        views = cls(view.edition, view.round, board, left, np.array([view.offer]))
        views.single = view
        return views

    def with_offer(self, offer: Array) -> "Views":
        return Views(self.edition, self.round, self._board, self._left, offer, self.mean)

    @cached_property
    def mean(self) -> Array:
        return self.mean_of(self._board)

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
        return masks_of(self._left)

    def prizes_in(self, game: int) -> tuple[int, ...]:
        return tuple(sorted(int(self._board[row[game]]) for row in self._left))

    def mean_of(self, values: Array) -> Array:
        """The mean over the prizes left, given a value for each place on the board."""
        total = np.zeros(len(self.offer))
        for row in self._left:
            total += values.take(row, mode="clip")
        return total / self.left


def masks_of(places: Sequence[Array] | Array) -> Array:
    masks = np.zeros(len(places[0]), np.int64)
    for row in places:
        masks |= np.left_shift(1, row, dtype=np.int64)
    return masks


def last_opened_first(layouts: Array) -> list[Array]:
    """The player's case, and then the others. The first `n` rows are in play when `n` are left."""
    return [layouts[0], *layouts[:0:-1]]


def each_offer(position: Position, layouts: Array) -> list[Views]:
    """The views at each offer, in order. `layouts` has a row for each case."""
    return list(_from_the_last(position, layouts))[::-1]


def every_set(position: Position, size: int) -> Iterator[tuple[slice, Views]]:
    """Each set of `size` of the prizes at its offer, by strips of the lattice's layer."""
    edition, number, board = (
        position.edition,
        position.later_rounds[size],
        np.array(position.prizes),
    )
    strips = zip(
        position.offers_by_strip(size), position.lattice.members_by_strip(size), strict=True
    )
    for (cells, offer), left in strips:
        yield cells, Views(edition, number, board, left, offer)


def _from_the_last(position: Position, layouts: Array) -> Iterator[Views]:
    """The views from the last offer to the first, as each adds prizes to the total."""
    board, rows, tables = np.array(position.prizes), last_opened_first(layouts), tables_of(position)
    rounds, total = position.later_rounds, np.zeros(layouts.shape[1])
    for before, count in pairwise([0, *sorted(rounds)]):
        tables.add_prizes(rows[before:count], total)
        offer = tables.offers(rows[:count], total)
        yield Views(position.edition, rounds[count], board, rows[:count], offer, total / count)
