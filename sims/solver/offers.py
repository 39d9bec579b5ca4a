"""The bankers on arrays. A test holds each equal to the engine's own, offer by offer."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from engine.errors import BadRequest
from engine.games.briefcases.bankers.classic import ClassicBanker
from engine.games.briefcases.bankers.fair import FairBanker
from engine.games.briefcases.bankers.formula import SteadyFormula
from engine.games.briefcases.bankers.kinds import FORMULAS
from engine.games.briefcases.bankers.share import ShareBanker
from sims.arrays import Array

_POWERS_OF_TEN = 10.0 ** np.arange(15)
_SPARE_BITS = 42
"""Without these, a float's bits number ranges that are at most one part in 1,024 wide."""
_FIRST_RANGE = int(np.float64(512).view(np.int64)) >> _SPARE_BITS


def offers(
    banker: SteadyFormula,
    round_number: int,
    count: int,
    total: Array,
    within_prizes: Callable[[Array], Array],
) -> Array:
    """The offers for many sets of `count` prizes, in cents. They are floats, but whole and exact.

    `within_prizes` keeps amounts between the lowest and the highest prize of each set.
    """
    # A subclass may make other offers than the formula that is restated here.
    match banker if type(banker) in FORMULAS.values() else None:
        case ShareBanker() as banker:
            share = _times_fraction(total, banker.basis_points(round_number), 10_000 * count)
            return within_prizes(rounded_offers(share, banker.step))
        case FairBanker():
            return _half_up(total.astype(np.int64), count * banker.step) * float(banker.step)
        case ClassicBanker() as banker:
            total = total.astype(np.int64)
            mood = np.take(banker.MOODS, np.sign(total - banker.PIVOT * count) + 1)
            top = banker.percent(round_number) * mood * total
            rounded: Array = _half_up(top, 100 * 100 * count * banker.UNIT) * float(banker.UNIT)
            rounded[rounded < banker.LEAST] = banker.LEAST
            return rounded
    raise BadRequest(f"The offers of {type(banker).__name__} cannot be worked out on arrays.")


def offers_for(banker: SteadyFormula, round_number: int, prizes: Array) -> Array:
    """The offer in each game. `prizes` has a row for each one in play, lowest first."""
    total = prizes.sum(axis=0, dtype=np.float64)
    return offers(banker, round_number, len(prizes), total, lambda x: x.clip(prizes[0], prizes[-1]))


def _half_up(top: Array, bottom: int) -> Array:
    rounded: Array = (2 * top + bottom) // (2 * bottom)
    return rounded


def _times_fraction(total: Array, top: int, bottom: int) -> Array:
    """Multiplies by a fraction, closely enough that rounding half up gives the exact result."""
    if total.max() * top >= 2**50:
        halves: Array = 2 * top * total.astype(np.int64) // bottom
        return halves / 2
    amounts = total * top
    amounts /= bottom
    return amounts


def rounded_offers(amounts: Array, step: int) -> Array:
    """Rounds half up to three significant digits, as multiples of `step`.

    It overwrites `amounts`.
    """
    if step not in _POWERS_OF_TEN:
        units = _POWERS_OF_TEN[np.searchsorted(1000 * _POWERS_OF_TEN, amounts, "right")]
        return _to_multiples(_to_multiples(amounts, np.maximum(units, step)), step)
    ranges = amounts.view(np.int64) >> _SPARE_BITS
    ranges -= _FIRST_RANGE
    return _to_multiples(amounts, _unit_of_each_range(step).take(ranges, mode="clip"))


@lru_cache(maxsize=4)
def _unit_of_each_range(step: int) -> Array:
    """The unit that each range of floats is rounded to.

    From 99,950 to 100,050, units of 100 and of 1,000 both give 100,000, and so on for each power of
    ten. That is wider than a range, so one unit serves a whole range.
    """
    starts = ((_FIRST_RANGE + np.arange(36 * 1024)) << _SPARE_BITS).view(np.float64)
    units: Array = _POWERS_OF_TEN[np.searchsorted(999.5 * _POWERS_OF_TEN, starts, "right")]
    return np.maximum(units, step)


def _to_multiples(amounts: Array, unit: Array | int) -> Array:
    amounts /= unit
    amounts += 0.5
    np.floor(amounts, out=amounts)
    amounts *= unit
    return amounts
