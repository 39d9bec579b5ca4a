"""Advice on one offer."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import inf

import numpy as np
from attrs import frozen

from engine.amounts.cents import Cents
from engine.core.header import Occupant
from engine.errors import BadRequest
from engine.games.briefcases.edition import Edition
from engine.words.text import listed
from engine.words.translation import _, ngettext
from sims.solver.counter import counter_value
from sims.solver.estimate import sample_of
from sims.solver.outcomes import Spread
from sims.solver.position import Position
from sims.solver.utility import Utility
from sims.solver.value import caveats, is_as_good, is_exact, is_tie, play_on
from sims.taste import Taste

RISK_RANGE = (-10.0, 20.0)
"""Beyond these, nobody's taste is meant."""
_RISK_TOLERANCE = 0.002


@frozen
class Advice:
    round: int
    mean: Cents
    offer: Cents
    play_on: Cents
    advice: str
    """Either "deal" or "no deal"."""
    tie: bool
    """Whether the other choice is just as good."""
    next_offer_higher: float | None
    """The chance of that, or None at the last offer."""
    break_even_risk: float | None
    """The deal is right at this risk or more. None if it is right, or wrong, at every risk."""
    counter: Cents | None
    """The best price, if a counter-offer is open and is better than both other answers."""
    counter_chance: float | None
    risk: float
    wealth: Cents
    exact: bool
    caveats: tuple[str, ...]


def position_at_offer(edition: Edition, prizes: Sequence[int]) -> Position:
    """Raises `BadRequest` unless the banker would call with just these prizes left."""
    board = Counter(edition.prizes)
    for amount, times in Counter(prizes).items():
        if amount not in board:
            known = "; ".join(map(edition.money, board))
            raise BadRequest(
                _(
                    "{prize} is not on the board. List prizes from: {prizes}.",
                    prize=edition.money(amount),
                    prizes=known,
                )
            )
        if times > board[amount]:
            raise BadRequest(
                ngettext(
                    "{prize} is listed {times} times, but is on the board only once.",
                    "{prize} is listed {times} times, but is on the board {count} times.",
                    board[amount],
                    prize=edition.money(amount),
                    times=times,
                )
            )
    if len(prizes) not in edition.left_at_offer:
        raise BadRequest(
            _(
                "No offer is made with {count} left. List every prize still in play, the "
                "player's own included: {counts} of them.",
                count=len(prizes),
                counts=listed(edition.left_at_offer, "or"),
            )
        )
    return Position(edition, tuple(sorted(prizes)))


def advise(
    position: Position,
    taste: Taste,
    offer: int | None = None,
    banker: Occupant | None = None,
    can_counter: bool = False,
) -> Advice:
    """With no `offer`, the edition's banker makes one."""
    prizes = position.prizes
    offer = usual_offer(position) if offer is None else offer
    value = play_on(position, taste)
    break_even = break_even_risk(position, offer, taste.wealth)
    counter = counter_value(position, taste, offer, value) if can_counter else None
    if counter and is_as_good(max(offer, value), counter.value):
        counter = None
    return Advice(
        round=_round_of(position),
        mean=sum(prizes) / len(prizes),
        offer=offer,
        play_on=value,
        advice="deal" if offer >= round(value, 3) else "no deal",
        tie=is_tie(offer, value),
        next_offer_higher=_chance_of_more(position, offer),
        break_even_risk=break_even if abs(break_even) < inf else None,
        counter=counter.price if counter else None,
        counter_chance=counter.chance if counter else None,
        risk=taste.risk,
        wealth=taste.wealth,
        exact=is_exact(position, banker),
        caveats=caveats(position, banker),
    )


def usual_offer(position: Position) -> int:
    return position.banker.offer(_round_of(position), position.prizes)


def _round_of(position: Position) -> int:
    return 1 + sum(left > len(position.prizes) for left in position.edition.left_at_offer)


def worth_of_coin_toss(position: Position, taste: Taste) -> int:
    """The sure amount, to three digits, that is as good as a toss for the lowest or top prize."""
    prizes = position.prizes[0], position.prizes[-1]
    utility = Utility(taste, *prizes)
    sure = round(utility.sure_amount(utility(prizes).mean()))
    return round(sure, min(0, 3 - len(str(sure))))


def break_even_risk(position: Position, offer: int, wealth: int) -> float:
    """The least risk aversion at which to deal. Infinite if the answer never changes.

    Playing on is worth less the more cautious the player, so there is just one crossing.
    """

    def advantage(risk: float) -> float:
        value = play_on(position, Taste(risk, wealth))
        return 0.0 if is_tie(offer, value) else offer - value

    most = RISK_RANGE[1] if wealth + position.prizes[0] > 0 else 1 - _RISK_TOLERANCE
    at_zero = advantage(0.0)
    if at_zero == 0:
        return 0.0
    known = 0.0
    for risk in (-1.0, RISK_RANGE[0]) if at_zero > 0 else (min(1.0, most), min(3.0, most), most):
        if (advantage(risk) >= 0) != (at_zero > 0):
            return _root(advantage, *sorted((known, risk)))
        known = risk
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


def next_offers(position: Position) -> Spread:
    """What the next offer can be. After the last one, it is what the case can hold."""
    if not position.later_rounds:
        return Spread.of(np.array(position.prizes))
    if not position.is_exact:
        first = sample_of(position)[0]
        return Spread.of(first.views.offer, first.weights)
    strips = position.offers_by_strip(max(position.later_rounds))
    return Spread.merged(Spread.of(offers) for _cells, offers in strips)


def _chance_of_more(position: Position, offer: int) -> float | None:
    return next_offers(position).share_between(offer + 1, inf) if position.later_rounds else None
