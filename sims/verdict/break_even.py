"""How cautious a player must be for a deal to be right."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import NamedTuple

import numpy as np

from sims.solver.value import is_tie, play_on, play_on_myopically
from sims.taste import Taste
from sims.verdict.situation import Situation, is_lifelike
from sims.verdict.worth import worth_of

RISK_RANGE = (-10.0, 20.0)
"""Beyond these, nobody's taste is meant."""
_RISK_TOLERANCE = 0.002


class Choice(NamedTuple):
    situation: Situation
    dealt: bool


class RiskBounds(NamedTuple):
    """The highest break-even risk of a deal, and the lowest of a refusal. They may be infinite."""

    low: float
    high: float
    has_unexplained_choice: bool
    """Whether some choice is wrong at every risk. Such a choice sets no bound."""

    @property
    def is_consistent(self) -> bool:
        return self.low <= self.high and not self.has_unexplained_choice


def break_even_risk(
    situation: Situation, wealth: int, known: Sequence[Taste] = (), *, myopic: bool = False
) -> float:
    """The least risk aversion at which to deal. Infinite if the answer never changes.

    Playing on is worth less the more cautious the player, so there is just one crossing. What the
    lifelike banker or a counter-offer adds is too slow to work out at every risk. It is taken
    from the `known` tastes, which are in order of risk, so the result agrees with their verdicts.
    """
    advantage, most = _advantage(situation, wealth, known, myopic), _most_risk(situation, wealth)
    at_zero = advantage(0.0)
    if at_zero == 0:
        return 0.0
    tried = 0.0
    for risk in (-1.0, RISK_RANGE[0]) if at_zero > 0 else (min(1.0, most), min(3.0, most), most):
        if (advantage(risk) >= 0) != (at_zero > 0):
            return _root(advantage, *sorted((tried, risk)))
        tried = risk
    return -inf if at_zero > 0 else inf


def risk_bounds(
    choices: Iterable[Choice], wealth: int, known: Sequence[Taste] = (), *, myopic: bool = False
) -> RiskBounds:
    low, high, has_unexplained_choice = -inf, inf, False
    # Late offers are the quickest to solve and say the most, so an early one seldom needs a search.
    for situation, dealt in sorted(choices, key=lambda one: len(one.situation.position.prizes)):
        prizes, bound = situation.position.prizes, low if dealt else high
        if situation.offer == prizes[0] == prizes[-1]:
            continue
        if -inf < bound <= _most_risk(situation, wealth):
            advantage = _advantage(situation, wealth, known, myopic)(bound)
            if (advantage > 0 and dealt) or (advantage < 0 and not dealt):
                continue
        risk = break_even_risk(situation, wealth, known, myopic=myopic)
        if risk == (inf if dealt else -inf):
            has_unexplained_choice = True
        elif dealt:
            low = max(low, risk)
        else:
            high = min(high, risk)
    return RiskBounds(low, high, has_unexplained_choice)


def _most_risk(situation: Situation, wealth: int) -> float:
    return RISK_RANGE[1] if wealth + situation.position.prizes[0] > 0 else 1 - _RISK_TOLERANCE


def _advantage(
    situation: Situation, wealth: int, known: Sequence[Taste], myopic: bool
) -> Callable[[float], float]:
    """By how much the offer beats playing on, at any risk."""
    position, offer, risks, gains = situation.position, situation.offer, [0.0], [1.0]
    if known and not myopic and (is_lifelike(situation.edition) or situation.has_counter):
        risks = [taste.risk for taste in known]
        gains = [
            (worth_of(situation, taste).play_on + 1) / (play_on(position, taste) + 1)
            for taste in known
        ]
    value_of = play_on_myopically if myopic else play_on

    def advantage(risk: float) -> float:
        value = value_of(position, Taste(risk, wealth)) * float(np.interp(risk, risks, gains))
        return 0.0 if is_tie(offer, value) else offer - value

    return advantage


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
