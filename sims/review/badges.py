"""A word for each decision: best, close, mistake or blunder."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from sims.review.grading import Decision
from sims.review.tastes import ComparedTastes
from sims.taste import Taste

Grade = Literal["best", "close", "mistake", "blunder"]

CLOSE, BLUNDER = 0.03, 0.2
"""Shares of the best choice's value that a choice gave up."""


class Judgement(NamedTuple):
    grade: Grade
    decision: Decision
    """By the taste that settled the grade."""

    @property
    def is_mistake(self) -> bool:
        return self.grade in ("mistake", "blunder")


def other_tastes(tastes: ComparedTastes) -> list[Taste]:
    """With no taste of the player's own, a mistake is what all three typical players avoid."""
    return [] if tastes.own else [tastes.typical["neutral"], tastes.typical["cautious"]]


def judge(decision: Decision, by_others: Iterable[Decision]) -> Judgement:
    """`decision` is by the main taste. The others are looked at only if that finds a cost."""
    if not decision.cost:
        return Judgement("best", decision)
    others = list(by_others)
    decision = min([decision, *others], key=lambda one: one.cost)
    share = decision.cost / (decision.value + decision.cost or 1)
    if share <= (CLOSE if decision.price or not others else 0):
        return Judgement("close", decision)
    return Judgement("blunder" if share > BLUNDER else "mistake", decision)
