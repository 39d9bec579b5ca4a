"""A word for each decision: best, close, mistake or blunder."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from engine.games.briefcases.twists.counter import highest_limit
from sims.review.grading import Decision, share_given_up
from sims.review.tastes import ComparedTastes
from sims.taste import Taste

Grade = Literal["best", "close", "mistake", "blunder"]

CLOSE, BLUNDER = 0.03, 0.2
"""Shares of the best choice's value that a choice gave up."""


class Judgement(NamedTuple):
    grade: Grade
    decision: Decision
    """The decision as the main taste grades it. Only these figures are shown."""
    suits: str | None = None
    """The typical player whose taste makes the choice a close one, if the main taste does not."""

    @property
    def is_mistake(self) -> bool:
        return self.grade in ("mistake", "blunder")


def other_tastes(tastes: ComparedTastes) -> dict[str, Taste]:
    """The other tastes that can excuse a choice. There are none if the player has set their own."""
    return {} if tastes.own else {name: tastes.typical[name] for name in ("neutral", "cautious")}


def is_hopeless(decision: Decision) -> bool:
    """Whether it was a counter-offer with no chance of a yes, which no taste for risk excuses."""
    price = decision.price
    return price is not None and price >= highest_limit(int(decision.offer), decision.mean)


def judge(decision: Decision, by_others: Iterable[tuple[str, Decision]]) -> Judgement:
    """Gives a decision its badge.

    The other tastes are asked only if the main one finds a mistake.
    """
    if not decision.cost:
        return Judgement("best", decision)
    least = share_given_up(decision)
    if least <= CLOSE:
        return Judgement("close", decision)
    for name, other in by_others:
        if share_given_up(other) <= CLOSE and not is_hopeless(decision):
            return Judgement("close", decision, suits=name)
        least = min(least, share_given_up(other))
    return Judgement("blunder" if least > BLUNDER else "mistake", decision)
