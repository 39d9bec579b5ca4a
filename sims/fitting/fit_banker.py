"""Estimating the banker: his percentages, the paper's `rho`, and a lifelike one."""

from collections.abc import Sequence
from itertools import pairwise
from math import pi, sqrt
from typing import NamedTuple

import numpy as np
from attrs import frozen

from engine.errors import DealhouseError
from engine.games.briefcases.answered_offers import AnsweredOffer
from engine.games.briefcases.bankers.lifelike import SIGNS, LifelikeBanker, blended, signs_of
from engine.games.briefcases.bankers.share import MAX_PERCENT
from engine.games.briefcases.edition import Edition
from sims.arrays import Array
from sims.recordings.sample import Sample

FOLDS = 10
_SHRINKAGE = 1.0
_LEAST_ERROR = 0.02
"""Below this a residual counts as squared, which keeps the reweighting steady."""


@frozen
class BankerFit:
    games: int
    offers: list[int]
    """How many offers there were in each round."""
    percent: list[float | None]
    rho: float | None
    error: dict[str, float | None]
    """The mean absolute error in offer/mean, on games that were not fitted to."""
    lifelike: LifelikeBanker


class _Offer(NamedTuple):
    round: int
    signs: list[float]
    share: float


def fit_banker(sample: Sample, test: Sample | None = None) -> BankerFit:
    edition = sample.edition
    games = [_offers(edition, answers) for answers in sample.games]
    if not (offers := _joined(games)):
        raise DealhouseError("Every prize left in these games is zero, so there is nothing to fit.")
    if test:
        trials = [(offers, _joined([_offers(edition, answers) for answers in test.games]))]
    else:
        trials = [
            (
                _joined([game for place, game in enumerate(games) if place % FOLDS != fold]),
                _joined(games[fold::FOLDS]),
            )
            for fold in range(FOLDS)
        ]
    misses: dict[str, list[float]] = {"share": [], "lifelike": []}
    for known, unseen in filter(all, trials):
        shares, lifelike = _mean_shares(edition, known), _fit_lifelike(edition, known)
        misses["share"] += [abs(offer.share - shares[offer.round - 1]) for offer in unseen]
        misses["lifelike"] += [
            abs(offer.share - lifelike.share(offer.round, offer.signs)) for offer in unseen
        ]
    counts = [
        sum(offer.round == number for offer in offers)
        for number in range(1, len(edition.rounds) + 1)
    ]
    return BankerFit(
        games=len(games),
        offers=counts,
        percent=[
            100 * share if count else None
            for share, count in zip(_mean_shares(edition, offers), counts, strict=True)
        ],
        rho=_rho(games, len(edition.rounds)),
        error={name: float(np.mean(errors)) if errors else None for name, errors in misses.items()},
        lifelike=_fit_lifelike(edition, offers),
    )


def _joined(games: Sequence[list[_Offer]]) -> list[_Offer]:
    return [offer for game in games for offer in game]


def _offers(edition: Edition, answers: list[AnsweredOffer]) -> list[_Offer]:
    before = [
        (edition.mean, 0),
        *((answered.mean, answered.offer) for answered in answers),
    ]
    return [
        _Offer(
            answered.round,
            signs_of(answered.prizes, edition.prizes, *last),
            answered.offer / answered.mean,
        )
        for answered, last in zip(answers, before, strict=False)
        if answered.mean
    ]


def _mean_shares(edition: Edition, offers: list[_Offer]) -> list[float]:
    """The mean of offer/mean in each round.

    A round that no game reached is given the one before it.
    """
    shares = [1.0]
    for number in range(1, len(edition.rounds) + 1):
        seen = [offer.share for offer in offers if offer.round == number]
        shares.append(sum(seen) / len(seen) if seen else shares[-1])
    return shares[1:]


def _rho(games: list[list[_Offer]], rounds: int) -> float | None:
    """Fits `b[r+1] = b[r] + (1 - b[r]) * rho^(R - r)` by least squares, from round 2 on."""
    from scipy.optimize import minimize_scalar

    steps = [
        (one.round, one.share, after.share)
        for game in games
        for one, after in pairwise(game)
        if 1 < one.round == after.round - 1
    ]
    if not steps:
        return None
    number, share, following = np.array(steps).T

    def squares(rho: float) -> float:
        return float(((following - share - (1 - share) * rho ** (rounds - number)) ** 2).sum())

    return float(minimize_scalar(squares, bounds=(0, 1.5), options={"xatol": 1e-7}).x)


def _fit_lifelike(edition: Edition, offers: list[_Offer]) -> LifelikeBanker:
    """Fits the weights for the least absolute error, and shrinks them a little towards zero."""
    rounds, shares = len(edition.rounds), np.array([offer.share for offer in offers])
    which = np.array([offer.round - 1 for offer in offers])
    inputs = np.hstack(
        [np.eye(rounds)[which], [blended(offer.signs, offer.round, rounds) for offer in offers]]
    )
    penalty = np.diag([1e-9] * rounds + [_SHRINKAGE] * 2 * len(SIGNS))
    weights: Array = np.full(len(offers), 10.0)
    for _ in range(30):
        fitted = np.linalg.solve(
            inputs.T @ (weights[:, None] * inputs) + penalty, inputs.T @ (weights * shares)
        )
        misses = np.abs(shares - inputs @ fitted)
        weights = 1 / np.maximum(misses, _LEAST_ERROR)
    reached = [min(number, which.max()) for number in range(rounds)]
    early, late = np.split(fitted[rounds:], 2)
    return LifelikeBanker(
        percent=tuple(
            min(max(round(100 * share, 1), 0.1), MAX_PERCENT)
            for share in _mean_shares(edition, offers)
        ),
        base=_rounded(fitted[reached]),
        early=_rounded(early),
        late=_rounded(late),
        # A normal noise with this deviation misses by as much, on average, as the real banker.
        noise=_rounded(
            np.array([misses[which == number].mean() * sqrt(pi / 2) for number in reached])
        ),
        step=edition.banker.step,
    )


def _rounded(values: Array) -> tuple[float, ...]:
    return tuple(np.round(np.clip(values, -100, 100), 4).tolist())
