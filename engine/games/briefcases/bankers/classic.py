"""The banker of the classic edition, whose constants suit only its board."""

from collections.abc import Sequence
from typing import Literal, Self

from attrs import frozen

from engine.amounts.cents import divide_half_up
from engine.core.rule_table import RuleTable
from engine.errors import BadRules
from engine.games.briefcases.bankers.formula import Board, Formula, SteadyFormula
from engine.words.translation import N_, _

_DOLLARS = (1, 10, 100, 1000, 4000, 10_000, 40_000, 100_000, 300_000, 700_000, 1_000_000)


@frozen(kw_only=True)
class ClassicBanker(SteadyFormula):
    title = N_("Classic")
    description = N_("Generous while the board is rich, mean once it is poor")
    kind: Literal["classic"] = "classic"
    step = 1

    PIVOT = 55_000_00
    UNIT = 1000_00
    LEAST = 100_00
    MOODS = (85, 100, 115)
    """Percentages, for a mean below, at and above the pivot."""

    @classmethod
    def read(cls, table: RuleTable, board: Board) -> Self:
        return cls()

    @classmethod
    def in_place_of(cls, other: Formula, board: Board) -> Self | None:
        return cls() if _is_classic(board) else None

    @staticmethod
    def percent(round_number: int) -> int:
        return 75 + 5 * round_number - 3 * max(0, round_number - 5)

    def offer(self, round_number: int, prizes: Sequence[int]) -> int:
        total, count = sum(prizes), len(prizes)
        when_below, when_at, when_above = self.MOODS
        if total < self.PIVOT * count:
            mood = when_below
        elif total > self.PIVOT * count:
            mood = when_above
        else:
            mood = when_at
        top = self.percent(round_number) * mood * total
        return max(self.LEAST, divide_half_up(top, 100 * 100 * count * self.UNIT) * self.UNIT)

    def check(self, board: Board) -> None:
        if not _is_classic(board):
            cause = _('expected "share" or "fair": "classic" needs the classic prizes and rounds')
            raise BadRules("banker.kind", cause)


def _is_classic(board: Board) -> bool:
    return board.prizes == tuple(100 * prize for prize in _DOLLARS) and set(board.rounds) == {1}
