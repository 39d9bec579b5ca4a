"""How biased each shuffle is: where the top prize lands, measured and exact."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from itertools import product

import numpy as np
from attrs import frozen

from engine.core.dealer import SHUFFLES, Shuffle, derive_seed
from sims.array_dealer import ArrayDealer
from sims.intervals import bounded_mean_interval
from sims.parallel.runner import Runner

_CHUNK = 1 << 15


@frozen
class Landing:
    """How often one shuffle put the top prize in one case."""

    shuffle: str
    case: int
    plays: int
    rate: float
    rate_low: float
    rate_high: float
    exact_rate: Fraction
    seed: int


@frozen
class _Chunk:
    cases: int
    size: int
    seed: int

    def run(self) -> list[list[int]]:
        dealer = ArrayDealer(self.seed)
        layouts = (dealer.shuffle(name, self.cases, self.size) for name in SHUFFLES)
        return [np.count_nonzero(rows == self.cases - 1, axis=1).tolist() for rows in layouts]


def measure_shuffles(
    cases: int, plays: int, seed: int, runner: Runner
) -> tuple[list[Landing], bool]:
    """The landings, and whether the run was finished."""
    hits = np.zeros((len(SHUFFLES), cases), np.int64)
    chunks = (
        _Chunk(cases, min(_CHUNK, plays - start), derive_seed(seed, "shuffles", start // _CHUNK))
        for start in range(0, plays, _CHUNK)
    )
    finished = runner.run(chunks, plays, lambda counts: np.copyto(hits, hits + counts))
    landings = []
    for name, counts in zip(SHUFFLES, hits.tolist(), strict=True):
        if not (done := sum(counts)):
            break
        for case, (count, exact) in enumerate(
            zip(counts, exact_landings(name, cases), strict=True), 1
        ):
            low, high = bounded_mean_interval({1: count, 0: done - count}, 1)
            landings.append(Landing(name, case, done, count / done, low, high, exact, seed))
    return landings, finished


def exact_landings(name: str, cases: int) -> list[Fraction]:
    """Follows the top prize through every swap that each step could make."""
    ways = [0] * (cases - 1) + [1]
    for step in range(cases):
        swaps = Counter(_every_swap(SHUFFLES[name], step, cases))
        after = [count * swaps.total() for count in ways]
        for (a, b), times in swaps.items():
            moved = times * (ways[a] - ways[b])
            after[a] -= moved
            after[b] += moved
        ways = after
    return [Fraction(count, sum(ways)) for count in ways]


def _every_swap(shuffle: Shuffle, step: int, cases: int) -> Iterator[tuple[int, int]]:
    bounds: list[int] = []

    def note(bound: int) -> int:
        bounds.append(bound)
        return 0

    shuffle(step, cases, note)
    for draws in product(*map(range, bounds)):
        yield _swap_given(iter(draws), shuffle, step, cases)


def _swap_given(draws: Iterator[int], shuffle: Shuffle, step: int, cases: int) -> tuple[int, int]:
    return shuffle(step, cases, lambda _: next(draws))
