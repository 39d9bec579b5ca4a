"""Between amounts and utilities, on arrays."""

from math import log
from typing import Any

import numpy as np

from sims.arrays import Array
from sims.taste import Taste

_NEAR_LOG = 0.01


class Utility:
    """A taste's utility, scaled to the middle of the prizes so that no power overflows."""

    def __init__(self, taste: Taste, lowest: float, highest: float) -> None:
        taste.check_defined_for(lowest)
        self._wealth = taste.wealth
        self._power = 1 - taste.risk
        self._log_scale = (
            log(max(1, taste.wealth + lowest)) + log(max(1, taste.wealth + highest))
        ) / 2

    def __call__(self, amounts: Any) -> Array:
        values: Array = np.array(amounts, np.float64, ndmin=1)
        if self._power == 1:
            return values
        values += self._wealth
        with np.errstate(divide="ignore", over="ignore"):  # an offer of nothing may be worth -inf
            np.log(values, out=values)
            if self._power:
                values -= self._log_scale
                values *= self._power
                # Near the logarithm a power is almost 1, and what matters is the rest of it.
                (np.expm1 if abs(self._power) < _NEAR_LOG else np.exp)(values, out=values)
                values /= self._power
        return values

    def slope(self, amounts: Array, utilities: Array) -> Array:
        """The slope of the utility at each amount, given its utility."""
        if self._power == 1:
            return np.ones_like(amounts)
        scaled = utilities * self._power
        if abs(self._power) < _NEAR_LOG:
            scaled += 1
        slopes: Array = scaled / (amounts + self._wealth)
        return slopes

    def sure_amounts(self, utilities: Any) -> Array:
        values: Array = np.array(utilities, np.float64, ndmin=1)
        if self._power == 1:
            return values
        if self._power:
            with np.errstate(divide="ignore"):
                logs = (np.log1p if abs(self._power) < _NEAR_LOG else np.log)(values * self._power)
            values = logs / self._power + self._log_scale
        amounts: Array = np.maximum(np.exp(values) - self._wealth, 0)
        return amounts

    def sure_amount(self, utility: float) -> float:
        return float(self.sure_amounts(utility)[0])
