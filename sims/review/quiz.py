"""Finding a taste for risk from a few choices between a sure amount and a coin toss."""

from math import exp, log
from typing import NamedTuple

from sims.taste import Taste

WEALTH = 50_000_00
"""What the player is taken to own. It suits the prizes of the questions, and of the TV boards."""
PRIZES = (100_000_00, 200_000_00, 50_000_00, 300_000_00, 100_000_00, 500_000_00)


class Quiz(NamedTuple):
    """A quiz on risk, in which each answer halves the range of risk aversion."""

    low: float = -1.0
    high: float = 7.0
    asked: int = 0

    @property
    def is_over(self) -> bool:
        return self.asked == len(PRIZES)

    @property
    def taste(self) -> Taste:
        return Taste((self.low + self.high) / 2, WEALTH)

    @property
    def question(self) -> tuple[int, int]:
        """A sure amount, and the prize of a toss that is as good in the middle of the range."""
        prize, power = PRIZES[self.asked], 1 - self.taste.risk
        ratio = 1 + prize / WEALTH
        growth = ((1 + ratio**power) / 2) ** (1 / power) if power else exp(log(ratio) / 2)
        sure = round(WEALTH * (growth - 1))
        return round(sure, 2 - len(str(sure))), prize

    def answered(self, *, took_sure_amount: bool) -> "Quiz":
        middle = self.taste.risk
        low, high = (middle, self.high) if took_sure_amount else (self.low, middle)
        return Quiz(low, high, self.asked + 1)
