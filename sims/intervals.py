"""95% confidence intervals."""

from collections.abc import Mapping
from math import sqrt
from statistics import NormalDist

Z_95 = NormalDist().inv_cdf(0.975)


def bounded_mean_interval(counts: Mapping[int, int], highest: int) -> tuple[float, float]:
    """The interval for the mean of values from 0 to `highest`, given how often each was seen.

    With two possible values this is Wilson's score interval. With more it keeps Wilson's allowance
    for the highest one, so it is still sound when that has not come up at all.
    """
    n = sum(counts.values())
    if not n:
        return 0.0, float(highest)
    total = sum(value * count for value, count in counts.items())
    spread = (n * sum(value**2 * count for value, count in counts.items()) - total**2) / n
    centre = (total + Z_95**2 * highest / 2) / (n + Z_95**2)
    half = Z_95 * sqrt(spread + (Z_95 * highest / 2) ** 2) / (n + Z_95**2)
    low = max(0.0, centre - half) if total else 0.0
    return low, min(float(highest), centre + half) if total < n * highest else float(highest)


def t_95(freedom: int) -> float:
    """Student's multiplier, by the Cornish-Fisher series, which is within 1% from 3 degrees up."""
    if freedom < 3:
        return 12.706 if freedom < 2 else 4.303
    z = Z_95
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return float(sum(term / freedom**order for order, term in enumerate(terms)))
