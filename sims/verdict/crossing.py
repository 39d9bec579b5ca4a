"""Where a rising function crosses zero, found with few calls, since each may be a whole solve."""

from collections.abc import Callable, Iterable, Sequence
from math import inf, nan, prod

_MOST_CALLS = 60
_TOLERANCE = 1e-4
_LAST_STEP, _STEP_BEFORE = 0.0005, 0.1
"""After steps as short as these, interpolation is within the tolerance, and needs no check."""


def crossing(
    rising: Callable[[float], float], least: float, most: float, first_tries: Iterable[float]
) -> float:
    """Finds where a rising function is zero. It is infinite if the sign never changes.

    Each of `first_tries` is tried unless an earlier one has ruled it out. After them it
    interpolates, and halves the range that is left whenever that gains too little.
    """
    low, high, tries = -inf, inf, iter(first_tries)
    points: list[tuple[float, float]] = []
    at = min(max(next(tries), least), most)
    for _call in range(_MOST_CALLS):
        points.append((at, value := rising(at)))
        if value == 0:
            break
        if at == (most if value < 0 else least):
            return inf if value < 0 else -inf
        low, high = (at, high) if value < 0 else (low, at)
        guess = next((one for one in tries if low < one < high), None)
        if guess is None:
            guess = _interpolated(points[-3:])
            before = abs(at - points[-2][0]) if len(points) > 1 else inf
            is_inside = max(low, least) < guess < min(high, most)
            straight = _interpolated(points[-2:])  # a far point can bend the parabola too much
            if low < straight < high and abs(straight - at) < _LAST_STEP and before < _STEP_BEFORE:
                return min(max(straight, least), most)
            if high - low < _TOLERANCE:
                return (low + high) / 2
            if high - low == inf:
                if not low < guess < high:
                    guess = at + max(1, abs(at)) * (1 if value < 0 else -1)
            elif not is_inside or (len(points) > 2 and _is_slow(points, guess)):
                guess = (low + high) / 2
        at = min(max(guess, least), most)
    return at


def _interpolated(points: Sequence[tuple[float, float]]) -> float:
    """The zero of the line or the sideways parabola through the points. NaN if there is none."""
    values = [value for _at, value in points]
    if len(set(values)) < max(2, len(values)):
        return nan
    return sum(
        at * prod(other / (other - value) for other in values if other != value)
        for at, value in points
    )


def _is_slow(points: Sequence[tuple[float, float]], guess: float) -> bool:
    """Whether a step breaks Brent's rule, by being over half of the one before the last."""
    return abs(guess - points[-1][0]) > abs(points[-2][0] - points[-3][0]) / 2
