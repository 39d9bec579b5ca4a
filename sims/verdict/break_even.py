"""How cautious a player must be for a deal to be right."""

from collections.abc import Callable, Sequence
from math import inf

import numpy as np

from sims.solver.value import is_tie, play_on
from sims.taste import Taste
from sims.verdict.situation import Situation, is_lifelike
from sims.verdict.worth import worth_of

RISK_RANGE = (-10.0, 20.0)
"""Beyond these, nobody's taste is meant."""
_RISK_TOLERANCE = 0.002


def break_even_risk(situation: Situation, wealth: int, known: Sequence[Taste] = ()) -> float:
    """The least risk aversion at which to deal. Infinite if the answer never changes.

    Playing on is worth less the more cautious the player, so there is just one crossing. What the
    lifelike banker or a counter-offer adds is too slow to work out at every risk. It is taken
    from the `known` tastes, which are in order of risk, so the result agrees with their verdicts.
    """
    position, offer, risks, gains = situation.position, situation.offer, [0.0], [1.0]
    if known and (is_lifelike(situation.edition) or situation.has_counter):
        risks = [taste.risk for taste in known]
        gains = [
            (worth_of(situation, taste).play_on + 1) / (play_on(position, taste) + 1)
            for taste in known
        ]

    def advantage(risk: float) -> float:
        value = play_on(position, Taste(risk, wealth)) * float(np.interp(risk, risks, gains))
        return 0.0 if is_tie(offer, value) else offer - value

    most = RISK_RANGE[1] if wealth + position.prizes[0] > 0 else 1 - _RISK_TOLERANCE
    at_zero = advantage(0.0)
    if at_zero == 0:
        return 0.0
    tried = 0.0
    for risk in (-1.0, RISK_RANGE[0]) if at_zero > 0 else (min(1.0, most), min(3.0, most), most):
        if (advantage(risk) >= 0) != (at_zero > 0):
            return _root(advantage, *sorted((tried, risk)))
        tried = risk
    return -inf if at_zero > 0 else inf


def _root(rising: Callable[[float], float], low: float, high: float) -> float:
    """False position, halving the weight of an end that sticks (the Illinois method)."""
    at_low, at_high, last_side, guess = rising(low), rising(high), 0, inf
    for _step in range(60):
        guess, before = low - at_low * (high - low) / (at_high - at_low), guess
        if abs(guess - before) < _RISK_TOLERANCE / 10 or high - low < _RISK_TOLERANCE:
            break
        if (at_guess := rising(guess)) < 0:
            if last_side < 0:
                at_high /= 2
            low, at_low, last_side = guess, at_guess, -1
        else:
            if last_side > 0:
                at_low /= 2
            high, at_high, last_side = guess, at_guess, 1
    return guess
