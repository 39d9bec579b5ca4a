"""A banker fitted to real ones. Saved games depend on each detail of its arithmetic."""

from collections.abc import Sequence
from math import cos, log, pi, sqrt
from typing import Literal

from attrs import frozen

from engine.core.dealer import Stream

SIGNS = ("spread", "safety", "runner_up", "floor", "luck", "fortune", "last_share", "anchor")
"""What it responds to, in the order of its weights. docs/real-games.md defines them."""


@frozen(kw_only=True)
class LifelikeBanker:
    kind: Literal["lifelike"] = "lifelike"
    percent: tuple[float, ...]
    """The share banker that advice assumes in its place."""
    base: tuple[float, ...]
    early: tuple[float, ...]
    late: tuple[float, ...]
    """Each sign's weight moves from `early` in the first round to `late` in the last."""
    noise: tuple[float, ...]
    step: int = 1

    def share(self, round_number: int, signs: Sequence[float]) -> float:
        """The offer as a share of the mean, before the noise."""
        inputs = blended(signs, round_number, len(self.base))
        weighted = sum(weight * x for weight, x in zip(self.early + self.late, inputs, strict=True))
        return self.base[round_number - 1] + weighted

    def noisy_share(self, round_number: int, signs: Sequence[float], stream: Stream) -> float:
        normal = sqrt(-2 * log(stream.fraction())) * cos(2 * pi * stream.fraction())
        return max(0.01, self.share(round_number, signs) + self.noise[round_number - 1] * normal)


def blended(signs: Sequence[float], round_number: int, rounds: int) -> list[float]:
    lateness = (round_number - 1) / max(1, rounds - 1)
    return [sign * weight for weight in (1 - lateness, lateness) for sign in signs]


def signs_of(
    prizes: Sequence[int], board: Sequence[int], last_mean: float, last_offer: int
) -> list[float]:
    """Before the first offer, `last_mean` is the board's and `last_offer` is 0."""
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
