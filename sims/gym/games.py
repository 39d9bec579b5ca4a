"""Many games at once, each at its own move. A test holds them equal to the real table."""

from abc import ABC, abstractmethod

import numpy as np

from engine.games.briefcases.edition import Edition
from sims.arrays import Array
from sims.gym.task import DEAL, FIRST_CASE, KEEP, NO_DEAL, SWAP, Stage
from sims.lifelike.offers import each_lifelike_offer, lifelike_offers
from sims.solver.batch import each_offer
from sims.solver.offers import offers_for
from sims.solver.position import Position


class Games(ABC):
    """Many games, with a row for each in every array. `which` holds the numbers of some of them."""

    def __init__(self, edition: Edition, count: int) -> None:
        self.edition, self.board = edition, np.array(edition.prizes)
        self.is_lifelike = edition.banker.steady is not edition.banker
        self.stage = np.full(count, Stage.OVER, np.int64)
        self.round, self.offer, self.winnings = np.zeros((3, count), np.int64)

    def prepared(self, layouts: Array, normals: Array) -> tuple[Array, ...]:
        """All that `begin` needs, with a row for each game. `normals` are the banker's noise."""
        return layouts.T, normals.T

    @abstractmethod
    def begin(self, which: Array, *prepared: Array) -> None: ...

    @abstractmethod
    def move(self, which: Array, actions: Array) -> None:
        """Makes a move in each of these games. The actions must be legal."""

    @abstractmethod
    def flags(self) -> tuple[Array, Array]:
        """For each game, which prizes are in play, and which cases can still be opened."""

    @abstractmethod
    def legal_actions(self) -> Array: ...


class DealingGames(Games):
    """Games in which the player only answers offers, so that all the rest is known at the start."""

    def __init__(self, edition: Edition, count: int) -> None:
        super().__init__(edition, count)
        self._rounds = rounds = len(edition.rounds)
        self._round_of_case = np.repeat(
            [rounds + 1, *range(1, rounds + 2)], [1, *edition.rounds, 1]
        )
        self._closed_in_round = self._round_of_case > np.arange(rounds + 2)[:, None]
        self._closed_in_round[:, 0] = False
        self._round_of_prize = np.zeros((count, edition.cases), np.int8)
        self._offers, self._own = np.zeros((count, rounds), np.int64), np.zeros(count, np.int64)

    def prepared(self, layouts: Array, normals: Array) -> tuple[Array, ...]:
        if self.is_lifelike:
            made = each_lifelike_offer(self.edition, layouts, normals)
        else:
            made = each_offer(Position.start_of(self.edition), layouts)
        round_of_prize = np.empty(layouts.T.shape, np.int8)
        np.put_along_axis(round_of_prize, layouts.T, self._round_of_case.astype(np.int8), axis=1)
        return round_of_prize, np.column_stack([one.offer for one in made]), self.board[layouts[0]]

    def begin(self, which: Array, *prepared: Array) -> None:
        self._round_of_prize[which], self._offers[which], self._own[which] = prepared
        self.stage[which], self.round[which] = Stage.DECIDING, 1
        self.offer[which] = self._offers[which, 0]

    def move(self, which: Array, actions: Array) -> None:
        dealing, refusing = which[actions == DEAL], which[actions == NO_DEAL]
        self.round[refusing] += 1
        is_last = self.round[refusing] > self._rounds
        keeping, going_on = refusing[is_last], refusing[~is_last]
        self.offer[going_on] = self._offers[going_on, self.round[going_on] - 1]
        self.winnings[dealing], self.winnings[keeping] = self.offer[dealing], self._own[keeping]
        self.stage[dealing] = self.stage[keeping] = Stage.OVER

    def flags(self) -> tuple[Array, Array]:
        reached = np.where(self.stage == Stage.OVER, self._rounds + 1, self.round)
        in_play = self._round_of_prize > reached.astype(np.int8)[:, None]
        return in_play, self._closed_in_round.take(reached, axis=0)

    def legal_actions(self) -> Array:
        return np.column_stack([self.stage != Stage.OVER] * 2)


class FullGames(Games):
    """Games in which the player also picks the cases, and may swap."""

    def __init__(self, edition: Edition, count: int) -> None:
        super().__init__(edition, count)
        self._layouts = np.zeros((count, edition.cases), np.uint8)
        self._normals = np.zeros((count, len(edition.rounds)))
        self._in_play, self._closed = np.zeros((2, count, edition.cases), bool)
        self._own, self._left = np.zeros((2, count), np.int64)
        self._last_mean = np.zeros(count)

    def begin(self, which: Array, *prepared: Array) -> None:
        self._layouts[which], self._normals[which] = prepared
        self.stage[which], self.round[which], self.offer[which] = Stage.CHOOSING, 1, 0
        self._in_play[which] = self._closed[which] = True
        self._left[which], self._last_mean[which] = self.edition.cases, self.edition.mean

    def move(self, which: Array, actions: Array) -> None:
        picks = actions >= FIRST_CASE
        self._pick(which[picks], actions[picks] - FIRST_CASE)
        dealing, refusing, keeping, swapping = (
            which[actions == action] for action in (DEAL, NO_DEAL, KEEP, SWAP)
        )
        self.round[refusing] += 1
        self.stage[refusing] = Stage.OPENING
        at_last = refusing[self._left[refusing] == 2]
        self.stage[at_last] = Stage.SWAPPING
        self._own[swapping] = self._closed[swapping].argmax(axis=1)
        ending = np.concatenate([keeping, swapping, at_last[:0] if self.edition.swap else at_last])
        self._end(ending, self.board[self._layouts[ending, self._own[ending]]])
        self._end(dealing, self.offer[dealing])

    def flags(self) -> tuple[Array, Array]:
        return self._in_play.copy(), self._closed.copy()

    def legal_actions(self) -> Array:
        answers = [
            self.stage == stage for stage in (Stage.DECIDING, Stage.SWAPPING) for _ in (0, 1)
        ]
        return np.column_stack([*answers, self._closed & (self.stage <= Stage.OPENING)[:, None]])

    def _pick(self, which: Array, cases: Array) -> None:
        chooses = self.stage[which] == Stage.CHOOSING
        self._own[which[chooses]] = cases[chooses]
        self._closed[which, cases], self.stage[which] = False, Stage.OPENING
        opening = which[~chooses]
        self._in_play[opening, self._layouts[opening, cases[~chooses]]] = False
        self._left[opening] -= 1
        left = self._left[opening]
        for number, count in enumerate(self.edition.left_at_offer, 1):
            if len(called := opening[left == count]):
                self._make_offers(called, number, count)

    def _make_offers(self, which: Array, number: int, count: int) -> None:
        places = self._in_play[which].nonzero()[1].reshape(-1, count).T
        prizes, banker = self.board[places].astype(np.float64), self.edition.banker.steady
        if self.is_lifelike:
            before = self._last_mean[which], self.offer[which], self._normals[which, number - 1]
            self.offer[which] = lifelike_offers(self.edition, number, prizes, *before)
        else:
            self.offer[which] = offers_for(banker, number, prizes)
        self.stage[which], self._last_mean[which] = Stage.DECIDING, prizes.mean(axis=0)

    def _end(self, which: Array, winnings: Array) -> None:
        self.stage[which], self.winnings[which] = Stage.OVER, winnings
        self._in_play[which] = self._closed[which] = False
