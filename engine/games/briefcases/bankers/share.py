"""The banker who offers each round's percentage of the mean, as a round number."""

from collections.abc import Sequence
from typing import Literal, Self

from attrs import frozen

from engine.core.rule_table import RuleTable
from engine.errors import BadRules
from engine.games.briefcases.bankers.formula import (
    Board,
    Formula,
    SteadyFormula,
    read_step,
    round_offer,
    within_prizes,
)
from engine.words.translation import N_, _

MAX_PERCENT = 500


@frozen(kw_only=True)
class ShareBanker(SteadyFormula):
    title = N_("Share")
    description = N_("Offers a share of the mean that grows each round")
    kind: Literal["share"] = "share"
    percent: tuple[float, ...]
    step: int = 1

    @classmethod
    def read(cls, table: RuleTable, board: Board) -> Self:
        shares = table.get("percent", _rising(board)).items(_("a list such as [40, 70, 95]"))
        percent = tuple(float(share.number(_("a percentage such as 75"))) for share in shares)
        return cls(percent=percent, step=read_step(table, board))

    @classmethod
    def in_place_of(cls, other: Formula, board: Board) -> Self:
        steady = other.steady
        return steady if isinstance(steady, cls) else cls(percent=_rising(board), step=other.step)

    def basis_points(self, round_number: int) -> int:
        return round(100 * self.percent[round_number - 1])

    def offer(self, round_number: int, prizes: Sequence[int]) -> int:
        top = self.basis_points(round_number) * sum(prizes)
        return within_prizes(round_offer(top, 10_000 * len(prizes), self.step), prizes)

    def check(self, board: Board) -> None:
        super().check(board)
        if len(self.percent) != len(board.rounds):
            raise BadRules(
                "banker.percent",
                _(
                    "expected {how_many}, one for each of the rounds {rounds}, found {found}",
                    how_many=len(board.rounds),
                    rounds=list(board.rounds),
                    found=len(self.percent),
                ),
            )
        for place, share in enumerate(self.percent, 1):
            if not 0 < share <= MAX_PERCENT or round(share, 2) != share:
                raise BadRules(
                    f"banker.percent[{place}]",
                    _(
                        "expected a percentage above 0 and up to {most}, with at most two "
                        "decimals, found {found}",
                        most=MAX_PERCENT,
                        found=format(share, "g"),
                    ),
                )


def _rising(board: Board) -> tuple[float, ...]:
    """Percentages for an edition that has none: low at first, and nearly fair at the end."""
    first, last, rounds = 30, 95, len(board.rounds)
    if rounds == 1:
        return (float(last),)
    return tuple(float(first + (last - first) * done // (rounds - 1)) for done in range(rounds))
