"""Trying a bot at each setting in a range, such as `share:50..100/5`."""

import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from math import sqrt
from typing import NamedTuple

import numpy as np
from attrs import frozen

from engine.amounts.cents import Cents
from engine.errors import BadRequest
from engine.words.text import quoted
from sims.intervals import t_95
from sims.solver.utility import Utility
from sims.solver.value import TIE
from sims.taste import Taste
from sims.tournaments.standings import Standing
from sims.tournaments.tally import Tally

MOST_SETTINGS = 201
_NUMBER = r"(-?(?:\d{1,15}(?:,\d{3}){0,4}(?:\.\d{1,9})?|\.\d{1,9})[km]?)%?"
_UNSEEN_GAMES = 3
"""An outcome that never came up is, with 95% confidence, rarer than this many of the games."""
_RANGE = re.compile(
    rf"(?<=[:=])\s*{_NUMBER}\s*\.\.\s*{_NUMBER}(?:\s*/\s*{_NUMBER})?\s*(?=[,)]|$)", re.I
)


class Sweep(NamedTuple):
    spec: str
    settings: dict[str, float]
    """The value of each setting, by its SPEC."""


@frozen
class Point:
    """One setting's sure amount, which at a risk of 0 is its mean, with a 95% interval."""

    name: str
    setting: float
    value: Cents
    low: Cents | None
    high: Cents | None


@frozen
class Curve:
    spec: str
    points: tuple[Point, ...]
    best: str
    as_good: tuple[str, ...]
    """The other settings that cannot be told from the best."""
    fresh: Standing | None = None
    """The best setting on games that played no part in choosing it."""


def sweep_in(spec: str) -> Sweep | None:
    if not (ranges := list(_RANGE.finditer(spec))):
        return None
    first, last, step = (_number((text or "1").replace(",", "")) for text in ranges[0].groups())
    if len(ranges) > 1 or step <= 0 or not 0 <= (last - first) / step < MOST_SETTINGS:
        raise BadRequest(
            f"The bot {quoted(spec)} should have one range, from low to high, of at most "
            f"{MOST_SETTINGS} steps, such as 50..100/5."
        )
    before, after = spec[: ranges[0].start()], spec[ranges[0].end() :]
    values = (first + step * count for count in range(int((last - first) / step) + 1))
    # A range of whole numbers gives a keyword ints, and any other gives it floats throughout.
    return Sweep(spec, {f"{before}{value:f}{after}": float(value) for value in values})


def curve_of(
    sweep: Sweep,
    values: Mapping[str, tuple[float, float | None, float | None]],
    is_shown_to_beat: Callable[[Point, Point], bool],
) -> Curve | None:
    """Makes a range's curve from `values`, which are by name. A setting that failed has none."""
    points = [
        Point(name, at, *values[name]) for name, at in sweep.settings.items() if name in values
    ]
    if not points:
        return None
    best = max(points, key=lambda point: point.value)
    as_good = (one.name for one in points if one is not best and not is_shown_to_beat(best, one))
    return Curve(sweep.spec, tuple(points), best.name, tuple(as_good))


def is_above(best: Point, other: Point) -> bool:
    return best.value > (other.value * (1 + TIE) if other.high is None else other.high)


def value_with_interval(
    tally: Tally, taste: Taste, lowest_prize: int
) -> tuple[float, float | None, float | None]:
    """A bot's sure amount, with an interval that allows for rare disasters that never came up."""
    amounts, weights = tally.spread.amounts, tally.spread.weights
    utility = Utility(taste, lowest_prize, max(lowest_prize, amounts[-1]))
    utilities, worst = utility(amounts), utility(min(lowest_prize, amounts[0]))[0]
    mean = np.average(utilities, weights=weights) if taste.risk else tally.total / tally.games
    if tally.games < 2:
        return utility.sure_amount(mean), None, None
    variance = np.average((utilities - mean) ** 2, weights=weights) / (tally.games - 1)
    reach = t_95(tally.games - 1) * sqrt(variance)
    unseen = (mean - worst) * _UNSEEN_GAMES / tally.games if taste.risk > 0 else 0
    ends = np.clip([mean, mean - max(reach, unseen), mean + reach], worst, utilities[-1])
    value, low, high = utility.sure_amounts(ends).tolist()
    return value, low, high


def _number(text: str) -> Decimal:
    if scale := {"k": 1000, "m": 10**6}.get(text[-1].lower()):
        return (Decimal(text[:-1]) * scale).normalize()
    return Decimal(text)
