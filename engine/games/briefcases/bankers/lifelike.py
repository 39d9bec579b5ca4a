"""A banker fitted to real ones."""

from collections.abc import Sequence
from math import cos, log, pi, sqrt
from typing import Any, Literal, Self

from attrs import frozen

from engine.core.dealer import Stream
from engine.core.rule_table import RuleTable
from engine.errors import BadRules
from engine.games.briefcases.bankers.formula import Board, Formula, round_offer, within_prizes
from engine.games.briefcases.bankers.share import ShareBanker
from engine.words.translation import N_, _

SIGNS = ("spread", "safety", "runner_up", "floor", "luck", "fortune", "last_share", "anchor")
"""What the banker responds to, in the order of his weights. docs/real-games.md defines them."""


@frozen(kw_only=True)
class LifelikeBanker(Formula):
    title = N_("Lifelike")
    description = N_("Moody, like the banker on television")
    kind: Literal["lifelike"] = "lifelike"
    percent: tuple[float, ...]
    """The share banker that advice assumes in its place."""
    base: tuple[float, ...]
    early: tuple[float, ...]
    late: tuple[float, ...]
    """Each sign's weight moves from `early` in the first round to `late` in the last."""
    noise: tuple[float, ...]
    step: int = 1

    @classmethod
    def read(cls, table: RuleTable, board: Board) -> Self:
        def numbers(key: str) -> tuple[float, ...]:
            items = table.get(key).items(_("a list, from `fit banker`"))
            return tuple(float(item.number("a number")) for item in items)

        average = ShareBanker.read(table, board)
        weights = {key: numbers(key) for key in ("base", "early", "late", "noise")}
        return cls(kind="lifelike", percent=average.percent, step=average.step, **weights)

    @property
    def steady(self) -> ShareBanker:
        return ShareBanker(percent=self.percent, step=self.step)

    def offer_for(self, view: Any, noise: Stream) -> int:
        prizes, number = view.prizes, view.round
        signs = signs_of(prizes, view.edition.prizes, view.mean_at(number - 1), view.offer)
        cents = int(self.noisy_share(number, signs, noise) * view.mean)
        return within_prizes(round_offer(min(cents, prizes[-1]), 1, self.step), prizes)

    def check(self, board: Board) -> None:
        self.steady.check(board)
        rounds, signs = len(board.rounds), len(SIGNS)
        for key, size in {"base": rounds, "noise": rounds, "early": signs, "late": signs}.items():
            numbers = getattr(self, key)
            if len(numbers) != size or not all(abs(number) <= 100 for number in numbers):
                raise BadRules(
                    f"banker.{key}",
                    _("expected {how_many} numbers from -100 to 100", how_many=size),
                )

    def share(self, round_number: int, signs: Sequence[float]) -> float:
        """The offer as a share of the mean, before the noise."""
        inputs = blended(signs, round_number, len(self.base))
        weighted = sum(weight * x for weight, x in zip(self.early + self.late, inputs, strict=True))
        return self.base[round_number - 1] + weighted

    def noisy_share(self, round_number: int, signs: Sequence[float], stream: Stream) -> float:
        noise = self.noise[round_number - 1] * standard_normal(stream)
        return max(0.01, self.share(round_number, signs) + noise)


def standard_normal(stream: Stream) -> float:
    return sqrt(-2 * log(stream.fraction())) * cos(2 * pi * stream.fraction())


def blended(signs: Sequence[float], round_number: int, rounds: int) -> list[float]:
    lateness = (round_number - 1) / max(1, rounds - 1)
    return [sign * weight for weight in (1 - lateness, lateness) for sign in signs]


def signs_of(
    prizes: Sequence[int], board: Sequence[int], last_mean: float, last_offer: int
) -> list[float]:
    """The value of each of `SIGNS`.

    Before the first offer, `last_mean` is the board's and `last_offer` is 0.
    """
    count, mean = len(prizes), max(sum(prizes) / len(prizes), 1e-9)
    last_mean, board_mean = max(last_mean, 1e-9), max(sum(board) / len(board), 1e-9)
    return [
        sqrt(sum((prize - mean) ** 2 for prize in prizes) / count) / mean,
        (sum(map(sqrt, prizes)) / count) ** 2 / mean,
        prizes[-2] / max(prizes[-1], 1),
        prizes[0] / mean,
        max(log(mean / last_mean), -2.0),
        max(log(mean / board_mean), -4.0),
        min(last_offer / last_mean, 1.5),
        min(last_offer / mean, 1.5),
    ]
