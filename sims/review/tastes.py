"""Whose taste for risk advice and reviews speak of."""

from collections.abc import Sequence
from typing import NamedTuple

from sims.taste import Taste, typical_tastes, typical_wealth


class OwnTaste(NamedTuple):
    """What the person has said of their own taste for risk. The wealth is in cents."""

    risk: float | None = None
    wealth: int | None = None


class ComparedTastes(NamedTuple):
    """Three typical players, scaled to the board, and the person's own taste if it is set."""

    wealth: int
    own: Taste | None = None

    @classmethod
    def of(cls, board: Sequence[int], own: OwnTaste) -> "ComparedTastes":
        taste = None if own.risk is None else Taste(own.risk, own.wealth or 0)
        return cls(own.wealth or typical_wealth(board), taste)

    @property
    def quoted_wealth(self) -> int:
        """The wealth at which a risk aversion is quoted: the person's own, if they have a taste."""
        return self.own.wealth if self.own else self.wealth

    @property
    def quoted(self) -> list[Taste]:
        """The tastes that have the quoted wealth, in order of risk."""
        return [self.own] if self.own else list(self.typical.values())

    @property
    def main(self) -> Taste:
        """The taste that verdicts and values are given for."""
        return self.own or self.typical["moderate"]

    def main_for(self, lowest: int) -> Taste:
        """The main taste, or a moderate one if the main one cannot bear the lowest prize."""
        return self.main if self.main.is_defined_for(lowest) else self.typical["moderate"]

    @property
    def typical(self) -> dict[str, Taste]:
        return typical_tastes(self.wealth)

    @property
    def by_name(self) -> dict[str, Taste]:
        return self.typical | {"own": self.own} if self.own else self.typical
