"""Asking an outside banker for his offers without a table, where he makes only cash offers.

The cases are opened in order, so his offers are the same whichever bot he faces.
"""

import sys
from contextlib import redirect_stdout
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np

from engine.core.header import Setup
from engine.core.table import bankers_noise
from engine.games.briefcases.decide import MAX_OFFER
from engine.games.briefcases.events import OfferMade
from engine.games.briefcases.view import Phase
from engine.plugins.bankers import PythonBanker, bankers_random, is_cents
from sims.solver.batch import Views
from sims.tournaments.dealt_games import DealtGames, seed_of_game
from sims.tournaments.offer_view import OfferView, RoundOfGames

_seed_of_game = lru_cache(maxsize=1)(seed_of_game)  # every offer of a game needs it


def can_be_asked_ahead(setup: Setup) -> bool:
    """Whether the banker can be asked in advance, as he can if he never rings within a round."""
    if not isinstance(banker := setup.banker, PythonBanker):
        return False
    return not (setup.rules.twists or setup.rules.counter or hasattr(banker.load(), "interrupt"))


def with_his_offers(setup: Setup, seed: int, dealt: DealtGames) -> DealtGames | None:
    """The games with an outside banker's offers, or None if he fails or offers more than cash."""
    assert isinstance(setup.banker, PythonBanker)
    try:
        with redirect_stdout(sys.stderr):
            offers = _offers_in(dealt, setup.banker.load(), seed)
    except (Exception, SystemExit):  # someone else's code can fail in any way
        return None
    if offers is None:
        return None
    by_round = np.array(offers, np.int64).T
    return dealt._replace(offers=list(map(Views.with_offer, dealt.offers, by_round)))


def _offers_in(dealt: DealtGames, code: Any, seed: int) -> list[list[int]] | None:
    """Asks for the offers game by game, as the banker may keep notes."""
    rounds = []
    for number, views in enumerate(dealt.offers, 1):
        # The layout and the player's own case come first, and each offer has had its answer.
        moves_made = 2 + (views.edition.cases - views.left) + 2 * (number - 1)
        rounds.append((RoundOfGames(dealt.offers[:number], dealt.layouts), moves_made))
    offers, is_class = [], isinstance(code, type)
    for game, number in enumerate(dealt.numbers):
        banker, made = code() if is_class else code, list[int]()
        if is_class and hasattr(banker, "interrupt"):
            return None
        for at_offer, moves_made in rounds:
            offer = banker(
                _BankersView(at_offer, game, made), _LateRandom(seed, number, moves_made)
            )
            if not (type(offer) is int and 0 <= offer <= MAX_OFFER) and not is_cents(offer):
                return None
            made.append(int(offer))
        offers.append(made)
    return offers


class _BankersView(OfferView):
    """The same position, just before the offer is made."""

    __slots__ = ("_made",)
    _PHASE = Phase.CALLING

    def __init__(self, round_of_games: RoundOfGames, game: int, made: list[int]) -> None:
        self._round, self._game, self._view, self._made = round_of_games, game, None, made

    @property
    def offer(self) -> int:
        return self._made[self.round - 2] if self.round > 1 else 0

    @property
    def offers(self) -> tuple[OfferMade, ...]:
        return tuple(map(OfferMade, range(1, self.round), self._made))


class _LateRandom(Random):
    """The generator that a table would give. Seeding it is slow, so that waits until it is used."""

    gauss_next = None
    _seeded: Random | None = None

    def __init__(self, seed: int, game: int, moves_made: int) -> None:
        self._source = seed, game, moves_made

    @property
    def _real(self) -> Random:
        if self._seeded is None:
            seed, game, moves_made = self._source
            self._seeded = bankers_random(bankers_noise(_seed_of_game(seed, game), moves_made))
        return self._seeded

    def random(self) -> float:
        return self._real.random()

    def getrandbits(self, k: int, /) -> int:
        return self._real.getrandbits(k)

    def seed(self, *args: Any, **keywords: Any) -> None:
        self._real.seed(*args, **keywords)

    def getstate(self) -> Any:
        return self._real.getstate()

    def setstate(self, state: Any) -> None:
        self._real.setstate(state)
