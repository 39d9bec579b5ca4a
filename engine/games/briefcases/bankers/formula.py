"""What every banker's formula supplies, and the parts that several share."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Any, ClassVar, NamedTuple, Self

from engine.amounts.cents import divide_half_up
from engine.amounts.formatting import is_word
from engine.core.dealer import Stream
from engine.core.rule_table import RuleTable
from engine.errors import BadRules
from engine.words.translation import _

_POWERS = tuple(10**digits for digits in range(16))


class Board(NamedTuple):
    """The parts of an edition that a formula must suit."""

    prizes: tuple[int, ...]
    rounds: tuple[int, ...]
    currency: str


class Formula:
    """A banker's formula.

    It is a frozen attrs class, whose fields are its keys in files and logs.
    """

    title: ClassVar[str]
    description: ClassVar[str]
    kind: str
    step: int
    """Offers are multiples of this many cents."""

    @classmethod
    def read(cls, table: RuleTable, board: Board) -> Self:
        raise NotImplementedError

    @classmethod
    def in_place_of(cls, other: "Formula", board: Board) -> Self | None:
        """A formula of this kind for an edition that has another banker, if there is one."""
        return None

    @property
    def steady(self) -> "SteadyFormula":
        """The formula that best play is worked out against."""
        raise NotImplementedError

    def offer_for(self, view: Any, noise: Stream) -> int:
        return self.steady.offer(view.round, view.prizes)

    def check(self, board: Board) -> None:
        """Raises `BadRules` if the formula does not suit the board."""
        if not 1 <= self.step <= max(1, board.prizes[-1]):
            raise BadRules("banker.step", _("expected an amount from 0.01 to the top prize"))


class SteadyFormula(Formula):
    """A formula whose offer depends only on the round and the prizes left."""

    @property
    def steady(self) -> Self:
        return self

    def offer(self, round_number: int, prizes: Sequence[int]) -> int:
        raise NotImplementedError


def read_step(table: RuleTable, board: Board) -> int:
    """Reads the step that offers are rounded to.

    Where the prizes are whole points, so are the offers.
    """
    is_whole = any(board.prizes) and not any(cents % 100 for cents in board.prizes)
    usual = 1 if is_whole and is_word(board.currency) else 0.01
    return table.get("step", usual).amount(board.currency)


def round_offer(top: int, bottom: int, step: int) -> int:
    """`top / bottom` cents to three significant digits, half up, as a multiple of `step`."""
    unit = max(step, _POWERS[bisect_right(_POWERS, top // bottom // 1000)])
    rounded = divide_half_up(top, bottom * unit) * unit
    return divide_half_up(rounded, step) * step


def within_prizes(offer: int, prizes: Sequence[int]) -> int:
    return min(max(offer, prizes[0]), prizes[-1])
