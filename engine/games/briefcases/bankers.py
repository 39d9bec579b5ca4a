"""The formulas that can sit in the banker's seat. All arithmetic is in exact integers."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import Literal, TypeAlias

from attrs import frozen

from engine.amounts.formatting import divide_half_up
from engine.games.briefcases.lifelike import LifelikeBanker

CLASSIC_PRIZES = tuple(
    100 * dollars
    for dollars in (1, 10, 100, 1000, 4000, 10_000, 40_000, 100_000, 300_000, 700_000, 1_000_000)
)
MAX_PERCENT = 500
_POWERS = tuple(10**digits for digits in range(16))
MANNERS = {
    "lifelike": "Moody, like the real one that he was fitted to",
    "classic": "Generous while the board is rich, mean once it is poor",
    "share": "Offers a share of the mean that grows each round",
    "fair": "Always offers the mean of the prizes left",
}


@frozen(kw_only=True)
class ClassicBanker:
    """Generous while the board is rich and mean once it is poor. Its constants suit one board."""

    kind: Literal["classic"] = "classic"

    PIVOT = 55_000_00
    UNIT = 1000_00
    LEAST = 100_00
    MOODS = (85, 100, 115)
    """Percentages, for a mean below, at and above the pivot."""

    @staticmethod
    def percent(round_number: int) -> int:
        return 75 + 5 * round_number - 3 * max(0, round_number - 5)

    def offer(self, round_number: int, prizes: Sequence[int]) -> int:
        total, count = sum(prizes), len(prizes)
        mood = self.MOODS[(total >= self.PIVOT * count) + (total > self.PIVOT * count)]
        top = self.percent(round_number) * mood * total
        return max(self.LEAST, divide_half_up(top, 100 * 100 * count * self.UNIT) * self.UNIT)


@frozen(kw_only=True)
class ShareBanker:
    """Offers each round's percentage of the mean, as a round number within the prizes left."""

    kind: Literal["share"] = "share"
    percent: tuple[float, ...]
    step: int = 1

    def basis_points(self, round_number: int) -> int:
        return round(100 * self.percent[round_number - 1])

    def offer(self, round_number: int, prizes: Sequence[int]) -> int:
        top = self.basis_points(round_number) * sum(prizes)
        offer = round_offer(top, 10_000 * len(prizes), self.step)
        return prizes[0] if offer < prizes[0] else prizes[-1] if offer > prizes[-1] else offer


@frozen(kw_only=True)
class FairBanker:
    """Offers the mean."""

    kind: Literal["fair"] = "fair"
    step: int = 1

    def offer(self, round_number: int, prizes: Sequence[int]) -> int:
        return divide_half_up(sum(prizes), len(prizes) * self.step) * self.step


SteadyBanker: TypeAlias = ClassicBanker | ShareBanker | FairBanker
"""One whose offer depends only on the prizes left."""
Banker: TypeAlias = SteadyBanker | LifelikeBanker


def round_offer(top: int, bottom: int, step: int) -> int:
    """`top / bottom` cents to three significant digits, half up, as a multiple of `step`."""
    unit = _POWERS[bisect_right(_POWERS, top // bottom // 1000)]
    if unit < step:
        unit = step
    rounded = divide_half_up(top, bottom * unit) * unit
    return divide_half_up(rounded, step) * step if rounded % step else rounded


def rising_percentages(rounds: int) -> tuple[float, ...]:
    """A schedule for an edition that has none: stingy at first, and nearly fair at the end."""
    first, last = 30, 95
    if rounds == 1:
        return (float(last),)
    return tuple(float(first + (last - first) * done // (rounds - 1)) for done in range(rounds))
