"""The value of playing on at each recorded offer, for the many risks that a fit tries.

Solving a large edition for every risk is slow. So positions with few prizes are solved, and the
others get a rough value from sampled games. The fit then asks for the whole solution at a few risks
near its answer, and the rough values are corrected to pass through those.
"""

from collections.abc import Sequence
from functools import cache
from math import comb

import numpy as np

from engine.games.briefcases.answered_offers import AnsweredOffer
from engine.games.briefcases.edition import Edition
from sims.array_dealer import ArrayDealer
from sims.arrays import Array
from sims.solver.batch import Views
from sims.solver.induction import solve_exactly
from sims.solver.offers import offers_for
from sims.solver.position import MOST_EXACT, Position
from sims.solver.value import values_along, values_at_offers
from sims.taste import Taste

_MOST_PRIZES_ALWAYS_SOLVED, _SAMPLED_GAMES = 4, 200
_SETS_FOR_STARTING = 500_000
"""Starting the solver takes about as long as this many sets."""
_NEAR, _REACH = 0.02, 0.3
"""How close a risk must be to a solved one to count as exact, and how far from a solved one a
correction is extrapolated."""


class OfferValues:
    def __init__(
        self,
        edition: Edition,
        games: Sequence[Sequence[AnsweredOffer]],
        wealth: int,
        myopic: bool,
        most_cases_always_solved: int = 21,
    ) -> None:
        self._edition, self._games, self._wealth, self._myopic = edition, games, wealth, myopic
        self._answers = [answered for game in games for answered in game]
        self._sizes = np.array([len(answered.places) for answered in self._answers])
        self._small = max(n for n in edition.left_at_offer if n <= _MOST_PRIZES_ALWAYS_SOLVED)
        is_large = most_cases_always_solved < edition.cases <= MOST_EXACT
        self._is_rough = is_large and self._sizes.max() > self._small
        self._corrections: dict[float, Array] = {}
        self._uncorrected = cache(self._rough if self._is_rough else self._exact)
        self._sample = cache(self._sampled_offers)

    def at(self, risk: float) -> Array:
        """The value of playing on at each offer, in cents."""
        nearest = sorted(self._corrections, key=lambda solved: abs(solved - risk))[:2]
        correction = self._corrections[nearest[0]] if nearest else 0
        if len(nearest) == 2:
            slope = (self._corrections[nearest[1]] - correction) / (nearest[1] - nearest[0])
            correction = correction + slope * np.clip(risk - nearest[0], -_REACH, _REACH)
        return self._uncorrected(risk) + correction

    def refine_near(self, risk: float) -> bool:
        """Makes the values near a risk exact. It returns False if they were so already."""
        distances = sorted(abs(solved - risk) for solved in self._corrections)
        is_near = bool(distances) and distances[0] <= _NEAR
        if not self._is_rough or (is_near and distances[1:] and distances[1] <= 5 * _NEAR):
            return False
        if is_near:
            risk -= 2 * _NEAR  # a second one gives the slope
        self._corrections[risk] = self._exact(risk) - self._uncorrected(risk)
        return True

    def _exact(self, risk: float) -> Array:
        edition, taste, myopic = self._edition, Taste(risk, self._wealth), self._myopic
        if edition.cases > MOST_EXACT:
            return np.array(values_at_offers(edition, self._answers, taste, myopic=myopic)[1])
        largest, chains = self._sizes.max(), [[one.places for one in game] for game in self._games]
        apart = sum(_SETS_FOR_STARTING + 2 ** len(chain[0]) for chain in chains)
        if apart < sum(comb(edition.cases, size) for size in range(largest + 1)):
            each = (values_along(edition, chain, taste, myopic=myopic) for chain in chains)
            return np.array([value for values in each for value in values])
        masks, start = [answered.mask for answered in self._answers], Position.start_of(edition)
        solution = solve_exactly(start, taste, myopic=myopic, ask_about=set(masks), up_to=largest)
        return np.array([solution.play_on[mask] for mask in masks])

    def _rough(self, risk: float) -> Array:
        """Estimates each value as that of the best of a few simple plans.

        A plan deals at one fixed later offer, or plays on until the rest can be solved exactly.
        """
        start, taste = Position.start_of(self._edition), Taste(risk, self._wealth)
        masks, utility = [answered.mask for answered in self._answers], start.utility(taste)
        solution = solve_exactly(
            start,
            taste,
            myopic=self._myopic,
            keep_worth=[self._small],
            ask_about=masks,
            up_to=self._small,
        )
        values = np.array([solution.play_on.get(mask, 0) for mask in masks], np.float64)
        for size in set(self._sizes[self._sizes > self._small].tolist()):
            *earlier, last = self._sample(size)
            ways = [views.offer for views in earlier]
            ways.append(np.maximum(last.offer, solution.worth_of(last.masks, self._small)))
            if self._myopic:
                ways = [self._sample(size)[0].offer]
            means = [utility(way).reshape(-1, _SAMPLED_GAMES).mean(axis=1) for way in ways]
            values[self._sizes == size] = utility.sure_amounts(np.max(means, axis=0))
        return values

    def _sampled_offers(self, size: int) -> list[Views]:
        """The later offers, down to a small set, in games from each position of this size."""
        edition, board = self._edition, np.array(self._edition.prizes)
        places = np.array([one.places for one in self._answers if len(one.places) == size])
        orders = ArrayDealer(0).shuffle("fair", size, _SAMPLED_GAMES)
        rows = places[:, orders].transpose(1, 0, 2).reshape(size, -1)
        return [
            Views(
                edition, number, board, left, offers_for(edition.banker.steady, number, board[left])
            )
            for number, count in enumerate(edition.left_at_offer, 1)
            if self._small <= count < size
            for left in [np.sort(rows[:count], axis=0)]
        ]
