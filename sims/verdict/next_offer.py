"""What the banker at the table may offer next."""

from functools import lru_cache

import numpy as np

from sims.arrays import Array
from sims.lifelike.offers import lifelike_offers
from sims.solver.estimate import sample_of
from sims.solver.outcomes import Spread
from sims.verdict.situation import Situation, is_lifelike

COVERED = 0.9
_SAMPLED_OFFERS = 20_000


@lru_cache(maxsize=4)
def next_offers(situation: Situation) -> Spread:
    """The possible next offers. After the last offer, they are what the case can hold."""
    position = situation.position
    if not position.later_rounds:
        return Spread.of(np.array(position.prizes))
    if is_lifelike(position.edition):
        return Spread.of(_sampled_lifelike_offers(situation))
    if not position.is_exact:
        first = sample_of(position)[0]
        return Spread.of(first.views.offer, first.weights)
    strips = position.offers_by_strip(max(position.later_rounds))
    return Spread.merged(Spread.of(offers) for _cells, offers in strips)


def likely_range(spread: Spread) -> tuple[int, int]:
    """The range that holds nine in ten possible offers, with about as many left out at each end."""
    low = spread.quantile((1 - COVERED) / 2)
    high = spread.quantile(spread.share_between(0, low) + COVERED)
    return spread.quantile(max(0, spread.share_between(0, high + 1) - COVERED) + 1e-9), high


def _sampled_lifelike_offers(situation: Situation) -> Array:
    """Samples the next offer. The sample is always the same, so advice never varies."""
    position, random = situation.position, np.random.Generator(np.random.PCG64(0))
    size = max(position.later_rounds)
    copies = np.repeat(np.array(position.prizes, np.float64)[:, None], _SAMPLED_OFFERS, axis=1)
    return lifelike_offers(
        position.edition,
        position.later_rounds[size],
        np.sort(random.permuted(copies, axis=0)[:size], axis=0),
        np.full(_SAMPLED_OFFERS, situation.last_mean),
        np.full(_SAMPLED_OFFERS, situation.offer),
        random.standard_normal(_SAMPLED_OFFERS),
    )
