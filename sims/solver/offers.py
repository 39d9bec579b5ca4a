"""The bankers on arrays. A test holds each equal to the engine's own, offer by offer."""

import numpy as np

from engine.errors import BadRequest
from engine.games.briefcases.bankers.classic import ClassicBanker
from engine.games.briefcases.bankers.fair import FairBanker
from engine.games.briefcases.bankers.formula import SteadyFormula
from engine.games.briefcases.bankers.kinds import FORMULAS
from engine.games.briefcases.bankers.share import ShareBanker
from sims.arrays import Array


def offers(
    banker: SteadyFormula,
    round_number: int,
    count: int,
    total: Array,
    lowest: Array,
    highest: Array,
) -> Array:
    """For many sets of `count` prizes, in cents. They are floats, but whole and exact."""
    # A subclass may make other offers than the formula that is restated here.
    match banker if type(banker) in FORMULAS.values() else None:
        case ShareBanker() as banker:
            doubled = 2 * banker.basis_points(round_number) * total
            doubled //= 10_000 * count
            amounts = _round_offers(doubled.astype(np.float64), banker.step)
            np.maximum(amounts, lowest, out=amounts)
            np.minimum(amounts, highest, out=amounts)
            return amounts
        case FairBanker():
            return _half_up(total, count * banker.step) * float(banker.step)
        case ClassicBanker() as banker:
            mood = np.take(banker.MOODS, np.sign(total - banker.PIVOT * count) + 1)
            top = banker.percent(round_number) * mood * total
            rounded: Array = _half_up(top, 100 * 100 * count * banker.UNIT) * float(banker.UNIT)
            rounded[rounded < banker.LEAST] = banker.LEAST
            return rounded
    raise BadRequest(f"The offers of {type(banker).__name__} cannot be worked out on arrays.")


def _half_up(top: Array, bottom: int) -> Array:
    rounded: Array = (2 * top + bottom) // (2 * bottom)
    return rounded


def _round_offers(doubled: Array, step: int) -> Array:
    """`doubled` is twice each amount, rounded down, which is all that rounding half up needs."""
    fewest, most = (max(3, len(str(int(end) // 2))) for end in (doubled.min(), doubled.max()))
    units = np.array(
        [max(step, 10 ** (digits - 3)) for digits in range(fewest, most + 1)], np.float64
    )
    longer = np.zeros(doubled.shape, np.uint8)
    for digits in range(fewest, most):
        longer += (doubled >= 2 * 10**digits).view(np.uint8)
    unit = units.take(longer, mode="clip") if most > fewest else units[0]
    amounts = _to_multiples(doubled, unit)
    return _to_multiples(2 * amounts, np.float64(step)) if (units % step).any() else amounts


def _to_multiples(doubled: Array, unit: Array | np.float64) -> Array:
    doubled += unit
    doubled /= 2 * unit
    np.floor(doubled, out=doubled)
    doubled *= unit
    return doubled
