"""The view that a Python bot is given while the games are worked out on arrays."""

from functools import cached_property
from typing import Any

import attrs

from engine.games.briefcases.edition import Edition
from engine.games.briefcases.events import CaseOpened, OfferMade
from engine.games.briefcases.view import Phase, View
from sims.arrays import Array
from sims.solver.batch import Views


class RoundOfGames:
    """One round's offer in many games. Each column is made when a bot first asks for it."""

    def __init__(self, offers: list[Views], layouts: Array) -> None:
        """`offers` end with this round's."""
        self.so_far, self.views, self.layouts = offers, offers[-1], layouts

    @cached_property
    def offers(self) -> tuple[int, ...]:
        return tuple(self.views.offer.tolist())

    @cached_property
    def means(self) -> tuple[float, ...]:
        return tuple(self.views.mean.tolist())

    @cached_property
    def prizes(self) -> tuple[tuple[int, ...], ...]:
        return tuple(zip(*self.views.prizes.tolist(), strict=True))


class OfferView:
    """Stands in for the `View` that a table would give, which takes several times as long to make.

    What most bots read comes straight from the arrays. For anything else the whole view is made.
    A bot can assign to none of it.
    """

    __slots__ = ("_game", "_round", "_view")
    _PHASE = Phase.DECIDING

    def __init__(self, round_of_games: RoundOfGames, game: int) -> None:
        self._round, self._game = round_of_games, game
        self._view: View | None = None

    @property
    def edition(self) -> Edition:
        return self._round.views.edition

    @property
    def round(self) -> int:
        return self._round.views.round

    @property
    def rounds(self) -> int:
        return self._round.views.rounds

    @property
    def offer(self) -> int:
        return self._round.offers[self._game]

    @property
    def mean(self) -> float:
        return self._round.means[self._game]

    @property
    def prizes(self) -> tuple[int, ...]:
        return self._round.prizes[self._game]

    @property
    def offers(self) -> tuple[OfferMade, ...]:
        return tuple(OfferMade(one.round, int(one.offer[self._game])) for one in self._round.so_far)

    @property
    def closed(self) -> tuple[int, ...]:
        cases = self.edition.cases
        return tuple(range(cases - self._round.views.left + 2, cases + 1))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._whole(), name)

    def __eq__(self, other: object) -> bool:
        return self._whole() == other

    def __hash__(self) -> int:
        return hash(self._whole())

    def __repr__(self) -> str:
        return repr(self._whole())

    def __reduce__(self) -> tuple[Any, ...]:
        """Makes a copy an ordinary view, without the other games' arrays."""
        return View, attrs.astuple(self._whole(), recurse=False)

    def _whole(self) -> View:
        if self._view is None:
            self._view = View(
                self.edition,
                self._PHASE,
                own=1,
                closed=self.closed,
                prizes=self.prizes,
                round=self.round,
                opened=self._opened(),
                offers=self.offers,
            )
        return self._view

    def _opened(self) -> tuple[CaseOpened, ...]:
        board, layout = self.edition.prizes, self._round.layouts[:, self._game]
        places = layout[1 : len(board) - self._round.views.left + 1].tolist()
        return tuple(CaseOpened(case, board[place], place) for case, place in enumerate(places, 2))
