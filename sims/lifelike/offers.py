"""The lifelike banker on arrays. A test holds it equal to the engine's own, game by game."""

from collections.abc import Sequence

import numpy as np

from engine.core.table import bankers_noise
from engine.games.briefcases.bankers.lifelike import LifelikeBanker, standard_normal
from engine.games.briefcases.edition import Edition
from sims.arrays import Array
from sims.solver.batch import Views, last_opened_first
from sims.solver.offers import rounded_offers


def normals_of(edition: Edition, seeds: Sequence[int]) -> Array:
    """A row for each round, with the noise that each seed gives at a real table."""
    # Before an offer come the deal, the choice, the openings, and two moves for each earlier offer.
    moves = [2 + edition.cases - left + 2 * n for n, left in enumerate(edition.left_at_offer)]
    return np.array([[standard_normal(bankers_noise(seed, n)) for seed in seeds] for n in moves])


def each_lifelike_offer(edition: Edition, layouts: Array, normals: Array) -> list[Views]:
    board, rows, made = np.array(edition.prizes), last_opened_first(layouts), list[Views]()
    last_mean, last_offer = np.full(layouts.shape[1], edition.mean), np.zeros(layouts.shape[1])
    for number, (left, normal) in enumerate(zip(edition.left_at_offer, normals, strict=True), 1):
        prizes = board[np.sort(rows[:left], axis=0)]
        last_offer = lifelike_offers(edition, number, prizes, last_mean, last_offer, normal)
        made.append(Views(edition, number, board, rows[:left], last_offer))
        last_mean = made[-1].mean
    return made


def lifelike_offers(
    edition: Edition, number: int, prizes: Array, last_mean: Array, last_offer: Array, normal: Array
) -> Array:
    """The banker's offer in each game. `prizes` has a row for each one in play, lowest first."""
    banker = edition.banker
    assert isinstance(banker, LifelikeBanker)
    signs = signs_of(prizes, edition.mean, last_mean, last_offer)
    share = banker.share(number, signs) + banker.noise[number - 1] * normal  # type: ignore[arg-type]
    cents = np.minimum(np.floor(np.maximum(share, 0.01) * prizes.mean(axis=0)), prizes[-1])
    offers: Array = np.clip(rounded_offers(cents, banker.step), prizes[0], prizes[-1])
    return offers


def signs_of(prizes: Array, board_mean: float, last_mean: Array, last_offer: Array) -> list[Array]:
    mean, last_mean = np.maximum(prizes.mean(axis=0), 1e-9), np.maximum(last_mean, 1e-9)
    return [
        prizes.std(axis=0) / mean,
        np.sqrt(prizes).mean(axis=0) ** 2 / mean,
        prizes[-2] / np.maximum(prizes[-1], 1),
        prizes[0] / mean,
        np.maximum(np.log(mean / last_mean), -2.0),
        np.maximum(np.log(mean / max(board_mean, 1e-9)), -4.0),
        np.minimum(last_offer / last_mean, 1.5),
        np.minimum(last_offer / mean, 1.5),
    ]
