"""The banker who offers the mean."""

from collections.abc import Sequence
from typing import Literal, Self

from attrs import frozen

from engine.amounts.cents import divide_half_up
from engine.core.rule_table import RuleTable
from engine.games.briefcases.bankers.formula import Board, Formula, SteadyFormula, read_step
from engine.words.translation import N_


@frozen(kw_only=True)
class FairBanker(SteadyFormula):
    title = N_("Fair")
    description = N_("Always offers the mean of the prizes left")
    kind: Literal["fair"] = "fair"
    step: int = 1

    @classmethod
    def read(cls, table: RuleTable, board: Board) -> Self:
        return cls(step=read_step(table, board))

    @classmethod
    def in_place_of(cls, other: Formula, board: Board) -> Self:
        return cls(step=other.step)

    def offer(self, round_number: int, prizes: Sequence[int]) -> int:
        return divide_half_up(sum(prizes), len(prizes) * self.step) * self.step
