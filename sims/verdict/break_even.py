"""How cautious a player must be for a deal to be right."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from math import inf, log
from typing import NamedTuple

import numpy as np

from sims.solver.many_tastes import ManyTastes
from sims.solver.value import is_tie, play_on
from sims.taste import Taste
from sims.verdict.crossing import crossing
from sims.verdict.situation import Situation, is_lifelike
from sims.verdict.worth import worth_of

RISK_RANGE = (-10.0, 20.0)
"""The range of risk aversion that is searched. No real person's lies outside it."""
_RISK_TOLERANCE = 0.002
_USUAL_TRIES = (0.0, 1.0, 3.0)
_MOST_PRIZES_WITHOUT_GUESS = 10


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
    return _break_even_risk(situation, wealth, tuple(known), myopic)


@lru_cache(maxsize=4096)  # everybody in a room meets the same offers
def _break_even_risk(
    situation: Situation, wealth: int, known: tuple[Taste, ...], myopic: bool
) -> float:
    position, least, most = situation.position, RISK_RANGE[0], _most_risk(situation, wealth)
    solver, gains = ManyTastes(position), {} if myopic else _gains(situation, known)
    advantage = partial(_advantage, situation.offer, wealth, gains)
    of_next_offer, of_best_play = map(advantage, (solver.play_on_myopically, solver.play_on))
    tries: Sequence[float] = sorted({*_USUAL_TRIES, *gains})
    is_worth_a_guess = len(position.prizes) > _MOST_PRIZES_WITHOUT_GUESS and not position.slow_sizes
    if is_worth_a_guess and not myopic and not gains:
        # To take the next offer is one way of playing on, so its crossing is a little too low.
        guess = max(least, crossing(of_next_offer, least, most, tries))
        tries = guess, guess + 0.05
    rising = of_next_offer if myopic else of_best_play
    risk = crossing(rising, least, most, tries)
    return 0.0 if 0 < abs(risk) < _RISK_TOLERANCE and rising(0.0) == 0 else risk


def risk_bounds(choices: Iterable[Choice], wealth: int, known: Sequence[Taste] = ()) -> RiskBounds:
    low, high, has_unexplained_choice = -inf, inf, False
    # Late offers are the quickest to solve and say the most, so an early one seldom needs a search.
    for situation, dealt in sorted(choices, key=lambda one: len(one.situation.position.prizes)):
        bound = low if dealt else high
        if situation.is_no_choice:
            continue
        if -inf < bound <= _most_risk(situation, wealth):
            value_of, gains = partial(play_on, situation.position), _gains(situation, known)
            advantage = _advantage(situation.offer, wealth, gains, value_of)(bound)
            if (advantage > 0 and dealt) or (advantage < 0 and not dealt):
                continue
        risk = break_even_risk(situation, wealth, known)
        if risk == (inf if dealt else -inf):
            has_unexplained_choice = True
        elif dealt:
            low = max(low, risk)
        else:
            high = min(high, risk)
    return RiskBounds(low, high, has_unexplained_choice)


def _most_risk(situation: Situation, wealth: int) -> float:
    return RISK_RANGE[1] if wealth + situation.position.prizes[0] > 0 else 1 - _RISK_TOLERANCE


def _gains(situation: Situation, known: Sequence[Taste]) -> dict[float, float]:
    """At each known risk, the ratio by which playing on is worth more than the solver says."""
    if not (is_lifelike(situation.edition) or situation.has_counter):
        return {}
    return {
        taste.risk: (worth_of(situation, taste).play_on + 1)
        / (play_on(situation.position, taste) + 1)
        for taste in known
    }


def _advantage(
    offer: int, wealth: int, gains: dict[float, float], value_of: Callable[[Taste], float]
) -> Callable[[float], float]:
    """By how much the offer beats playing on, at any risk. In logarithms it is nearly straight."""

    def advantage(risk: float) -> float:
        value = value_of(Taste(risk, wealth))
        if gains:
            value *= float(np.interp(risk, list(gains), list(gains.values())))
        return 0.0 if is_tie(offer, value) else log((offer + 1) / (value + 1))

    return advantage
