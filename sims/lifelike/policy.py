"""An estimate of best play against the lifelike banker.

His next offer depends on the prizes left and on this offer, which is too much to solve exactly. So
the value of playing on is taken as the exact value against the average banker, times a correction.
The correction is fitted round by round, from the last, to sampled positions. Each is played one
round on in several ways, against both bankers, so that most of the luck cancels.
"""

from functools import lru_cache

import numpy as np

from engine.core.dealer import Draw
from engine.games.briefcases.edition import Edition
from sims.array_dealer import ArrayDealer
from sims.arrays import Array
from sims.lifelike.offers import each_lifelike_offer, lifelike_offers, signs_of
from sims.solver.batch import Views
from sims.solver.induction import solve_exactly
from sims.solver.offers import offers_for
from sims.solver.position import Position
from sims.taste import Taste

_POSITIONS, _WAYS_ON = 6000, 24
_RIDGE = 1e-4
"""It keeps the fit steady where the features say nearly the same, as on a small board."""


class LifelikePolicy:
    def __init__(self, edition: Edition, taste: Taste) -> None:
        """It always uses the same sample, so that a bot never wavers."""
        self._edition, self._position = edition, Position.start_of(edition)
        self._utility = self._position.utility(taste)
        self._exact = solve_exactly(self._position, taste, keep_worth=True)
        self._weights: dict[int, Array] = {}
        self._random = np.random.Generator(np.random.PCG64(0))
        layouts = ArrayDealer(0).deal(Draw("layout", 0, edition.cases, edition.cases), _POSITIONS)
        normals = self._random.standard_normal((len(edition.rounds), _POSITIONS))
        for views in reversed(each_lifelike_offer(edition, layouts, normals)[:-1]):
            self._weights[views.round] = self._fit(views)

    def play_on(self, views: Views) -> Array:
        """The sure amount that is as good as refusing, in each game."""
        worth = self._exact.worth_of(views.masks, views.left)
        if views.round in self._weights:
            worth *= np.exp(self._weights[views.round] @ self._features(views, worth))
        np.maximum(worth, views.prizes[0], out=worth)
        return worth

    def _fit(self, views: Views) -> Array:
        lifelike, average = np.mean([self._one_round_on(views) for _ in range(_WAYS_ON)], axis=0)
        sure = self._utility.sure_amounts
        corrections = np.log((sure(lifelike) + 1) / (sure(average) + 1))
        features = self._features(views, self._exact.worth_of(views.masks, views.left))
        moments = features @ features.T + _RIDGE * _POSITIONS * np.eye(len(features))
        return np.linalg.solve(moments, features @ corrections)

    def _one_round_on(self, views: Views) -> tuple[Array, Array]:
        """The utility of one next offer in each game: the lifelike banker's, and the average's."""
        edition, number, board = self._edition, views.round + 1, np.array(self._edition.prizes)
        size = edition.left_at_offer[number - 1]
        left = np.sort(self._random.permuted(views.in_play, axis=0)[:size], axis=0)
        prizes, normal = board[left].astype(np.float64), self._random.standard_normal(_POSITIONS)
        offer = lifelike_offers(edition, number, prizes, views.mean, views.offer, normal)
        usual = offers_for(self._position.banker, number, prizes)
        later = Views(edition, number, board, left, offer)
        return (
            self._utility(np.maximum(offer, self.play_on(later))),
            self._utility(np.maximum(usual, self._exact.worth_of(later.masks, size))),
        )

    def _features(self, views: Views, worth: Array) -> Array:
        """What the banker responds to, what the position is worth, and the products of those."""
        prizes, mean = views.prizes.astype(np.float64), views.mean + 1
        spread, safety, runner_up, floor, _luck, fortune, share, _anchor = signs_of(
            prizes, self._edition.mean, views.mean, views.offer
        )
        own = worth / mean, np.maximum(np.log((worth + 1) / mean), -6) / 3, prizes[-3] / mean / 2
        terms = np.array(
            [np.ones(len(mean)), spread, safety, runner_up, floor, fortune, share, *own]
        )
        first, second = np.triu_indices(len(terms))
        features: Array = terms[first] * terms[second]
        return features


policy_for = lru_cache(maxsize=4)(LifelikePolicy)
