"""An estimate of best play against the lifelike banker.

His next offer depends on the prizes left and on this offer, which is too much to solve exactly. So
the value of playing on is taken as the exact value against the average banker, times a correction.
The correction is fitted round by round, from the last, to sampled positions. Each is played one
round on in several ways, against both bankers, so that most of the luck cancels. A second
correction is fitted for what a counter-offer adds while it is still to be made.
"""

from typing import NamedTuple

import numpy as np

from engine.core.dealer import Draw
from engine.games.briefcases.edition import Edition
from sims.array_dealer import ArrayDealer
from sims.arrays import Array
from sims.lifelike.offers import each_lifelike_offer, lifelike_offers, signs_of
from sims.solver.batch import Views
from sims.solver.counter import utility_of_countering
from sims.solver.induction import solve_exactly
from sims.solver.offers import offers_for
from sims.solver.position import Position
from sims.solver.value import play_on
from sims.taste import Taste

_POSITIONS, _WAYS_ON = 6000, 24
_RIDGE = 1e-4
"""A small penalty that keeps the fit steady where the features nearly agree, as on a small board.
"""


class _Correction(NamedTuple):
    weights: Array
    lowest: Array
    highest: Array
    """The range of each term in the sample. A fit says nothing of what lies beyond it."""

    @classmethod
    def fitted(cls, terms: Array, ratios: Array) -> "_Correction":
        features = _products(terms)
        moments = features @ features.T + _RIDGE * _POSITIONS * np.eye(len(features))
        weights = np.linalg.solve(moments, features @ np.log(ratios))
        return cls(weights, terms.min(axis=1, keepdims=True), terms.max(axis=1, keepdims=True))

    def ratios(self, terms: Array) -> Array:
        ratios: Array = np.exp(self.weights @ _products(terms.clip(self.lowest, self.highest)))
        return ratios


class LifelikePolicy:
    def __init__(self, edition: Edition, taste: Taste) -> None:
        """Fits the policy. It always uses the same sample, so the result never varies."""
        self._edition, self._taste, start = edition, taste, Position.start_of(edition)
        self._utility = start.utility(taste)
        self._usual = solve_exactly(
            start, taste, keep_worth={*start.later_rounds, *start.slow_sizes}
        )
        self._for_banker: dict[int, _Correction] = {}
        self._for_counter: dict[int, _Correction] = {}
        random = np.random.Generator(np.random.PCG64(0))
        layouts = ArrayDealer(0).deal(Draw("layout", 0, edition.cases, edition.cases), _POSITIONS)
        normals = random.standard_normal((len(edition.rounds), _POSITIONS))
        for views in reversed(each_lifelike_offer(edition, layouts, normals)[:-1]):
            ways = [self._one_round_on(views, views.mean, random) for _ in range(_WAYS_ON)]
            usual, lifelike, with_counter = self._sure_amounts(np.mean(ways, axis=0))
            terms = self._terms(views, self._usual.worth_of(views.masks, views.left))
            self._for_banker[views.left] = _Correction.fitted(terms, lifelike / usual)
            if edition.counter:
                self._for_counter[views.left] = _Correction.fitted(terms, with_counter / lifelike)

    def play_on(self, views: Views, has_counter: bool = False) -> Array:
        """At the end of a round, the sure amount that is as good as refusing, in each game."""
        return self._play_on(views)[1 if has_counter else 0]

    def play_on_within_round(
        self, position: Position, last_mean: float, last_offer: int
    ) -> tuple[float, float]:
        """The value of playing on without a counter-offer and with one, from sampled rounds."""
        places, size = np.array(position.places), len(position.prizes)
        copies = np.repeat(places[:, None], _POSITIONS, axis=1)
        offers = np.full(_POSITIONS, last_offer)
        views = Views(self._edition, 0, np.array(self._edition.prizes), copies, offers)
        random = np.random.Generator(np.random.PCG64(0))
        ways = self._one_round_on(views, np.full(_POSITIONS, last_mean), random)
        usual, lifelike, with_counter = self._sure_amounts(ways.mean(axis=1))
        if size in self._usual.worth:
            exact = float(self._usual.worth_of(views.masks[:1], size)[0])
        else:
            exact = play_on(position, self._taste)
        return float(exact * lifelike / usual), float(exact * with_counter / usual)

    def _play_on(self, views: Views) -> tuple[Array, Array]:
        worth = self._usual.worth_of(views.masks, views.left)
        if views.left not in self._for_banker:  # it is the last offer
            return worth, worth
        terms, ends = self._terms(views, worth), (views.prizes[0], views.prizes[-1])
        worth = (worth * self._for_banker[views.left].ratios(terms)).clip(*ends)
        if views.left not in self._for_counter:
            return worth, worth
        return worth, worth * np.maximum(self._for_counter[views.left].ratios(terms), 1)

    def _one_round_on(self, views: Views, last_mean: Array, random: np.random.Generator) -> Array:
        """The utility of one next offer in each game.

        There is a row for the average banker, the lifelike one, and him with a counter-offer.
        """
        edition, utility, board = self._edition, self._utility, np.array(self._edition.prizes)
        size = max(left for left in edition.left_at_offer if left < views.left)
        number = edition.left_at_offer.index(size) + 1
        left = np.sort(random.permuted(views.in_play, axis=0)[:size], axis=0)
        prizes, normal = board[left].astype(np.float64), random.standard_normal(_POSITIONS)
        offer = lifelike_offers(edition, number, prizes, last_mean, views.offer, normal)
        later = Views(edition, number, board, left, offer)
        usual_offer = offers_for(edition.banker.steady, number, prizes)
        usual = utility(np.maximum(usual_offer, self._usual.worth_of(later.masks, size)))
        refused, counter_kept = self._play_on(later)
        lifelike = with_counter = utility(np.maximum(offer, refused))
        if edition.counter:
            countering = utility_of_countering(utility, offer, later.mean, refused)
            with_counter = np.maximum(countering, utility(counter_kept))
        return np.array([usual, lifelike, with_counter])

    def _sure_amounts(self, utilities: Array) -> Array:
        """Converts utilities to sure amounts, plus a cent so that one can be divided by another."""
        return self._utility.sure_amounts(utilities) + 1

    def _terms(self, views: Views, worth: Array) -> Array:
        """What the banker responds to, and what the position is worth."""
        prizes, mean = views.prizes.astype(np.float64), views.mean + 1
        spread, safety, runner_up, floor, _luck, fortune, share, _anchor = signs_of(
            prizes, self._edition.mean, views.mean, views.offer
        )
        own = worth / mean, np.maximum(np.log((worth + 1) / mean), -6) / 3, prizes[-3] / mean / 2
        return np.array(
            [np.ones(len(mean)), spread, safety, runner_up, floor, fortune, share, *own]
        )


def _products(terms: Array) -> Array:
    first, second = np.triu_indices(len(terms))
    products: Array = terms[first] * terms[second]
    return products
