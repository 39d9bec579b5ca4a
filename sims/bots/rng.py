"""A bot's random numbers: SplitMix64, which gives the same ones game by game and on arrays."""

from functools import cached_property
from random import Random
from typing import Any

import numpy as np

from engine.core.dealer import derive_seed
from sims.arrays import Array

_STEP, _MASK = 0x9E3779B97F4A7C15, (1 << 64) - 1


def key_of_bot(seed: int, name: str) -> int:
    return derive_seed(seed, f"bot/{name}", 0)


def _mixed(state: Any) -> Any:
    state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _MASK
    state = (state ^ state >> 27) * 0x94D049BB133111EB & _MASK
    return state ^ state >> 31


class _Counter:
    def __init__(self, key: int, games: Any) -> None:
        self._state = _mixed((games * _STEP + key) & _MASK)

    def word(self) -> Any:
        self._state = (self._state + _STEP) & _MASK
        return _mixed(self._state)


class BotRandom(Random):
    """All of `random.Random`, for one bot in one game."""

    gauss_next = None

    def __init__(self, key: int, game: int) -> None:
        self._source = key, game

    @cached_property
    def _counter(self) -> _Counter:
        """The generator's state, which is made at the first draw since most bots never draw."""
        return _Counter(*self._source)

    def random(self) -> float:
        return int(self._counter.word() >> 11) / 2**53

    def getrandbits(self, k: int, /) -> int:
        words = -(-k // 64)
        return sum(int(self._counter.word()) << 64 * n for n in range(words)) >> 64 * words - k


class ArrayRandom:
    """A bot's random numbers on arrays.

    `random()` gives what `BotRandom` would give in each game.
    """

    def __init__(self, key: int, games: range) -> None:
        self._key, self._games = key, games
        self._counter: _Counter | None = None

    def random(self) -> Array:
        if self._counter is None:
            games = np.arange(self._games.start, self._games.stop, dtype=np.uint64)
            self._counter = _Counter(self._key, games)
        values: Array = (self._counter.word() >> 11) / 2**53
        return values
