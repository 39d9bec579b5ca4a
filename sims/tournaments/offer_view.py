"""The view that a Python bot is given while the games are worked out on arrays."""

from functools import cached_property
from typing import Any

import attrs

from engine.games.briefcases.events import CaseOpened, OfferMade
from engine.games.briefcases.view import Phase, View
from sims.arrays import Array
from sims.solver.batch import Views


class RoundOfGames:
    """One round's offer in many games. Each list is made when a bot first asks for it."""

    def __init__(self, offers: list[Views], layouts: Array) -> None:
        """`offers` end with this round's."""
        self.so_far, self.views, self.layouts = offers, offers[-1], layouts

    @cached_property
    def offers(self) -> list[int]:
        return list(self.views.offer.tolist())

    @cached_property
    def means(self) -> list[float]:
        return list(self.views.mean.tolist())

    @cached_property
    def prizes(self) -> list[tuple[int, ...]]:
        return list(zip(*self.views.prizes.tolist(), strict=True))


class OfferView(View):
    """Equal to the `View` that a table would give, but each field is built only when it is read."""

    __slots__ = ("_game", "_round")
    __setattr__ = object.__setattr__  # the fields stay read-only, as they are properties
    _game: int
    _round: RoundOfGames

    phase, own, swap_offers = Phase.DECIDING, 1, 0
    deal = winnings = counter = gamble = None
    edition: Any = property(lambda self: self._round.views.edition)
    round: Any = property(lambda self: self._round.views.round)
    offer: Any = property(lambda self: self._round.offers[self._game])
    mean: Any = property(lambda self: self._round.means[self._game])
    prizes: Any = property(lambda self: self._round.prizes[self._game])

    def __new__(cls, *values: Any, **fields: Any) -> Any:
        """`attrs.evolve` calls the class, and should get an ordinary view."""
        return View(*values, **fields)

    @property
    def closed(self) -> tuple[int, ...]:
        cases = self.edition.cases
        return tuple(range(cases - self._round.views.left + 2, cases + 1))

    @property
    def opened(self) -> tuple[CaseOpened, ...]:
        board, layout = self.edition.prizes, self._round.layouts[:, self._game]
        places = layout[1 : len(board) - self._round.views.left + 1].tolist()
        return tuple(CaseOpened(case, board[place], place) for case, place in enumerate(places, 2))

    @property
    def offers(self) -> tuple[OfferMade, ...]:
        return tuple(OfferMade(one.round, int(one.offer[self._game])) for one in self._round.so_far)

    def __reduce__(self) -> tuple[Any, ...]:
        return View, attrs.astuple(self, recurse=False)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self.__reduce__()[1] == attrs.astuple(
            other, recurse=False
        )

    def __hash__(self) -> int:
        return hash(View(*self.__reduce__()[1]))
