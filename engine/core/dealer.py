"""The one source of chance. Every draw is a pure function of (seed, stream, index).

Saved seeds depend on each detail here, which docs/log-format.md specifies. It is built on
SHA-256 because `random` and NumPy may change their algorithms between versions.
"""

import struct
from collections import Counter
from collections.abc import Callable, Sequence
from hashlib import sha256

from attrs import frozen

MAX_SEED = 2**64 - 1
_WORD = 2**32
_unpack_words = struct.Struct(">8I").unpack


def derive_seed(seed: int, purpose: str, index: int) -> int:
    """The seed of one game of many. It tells nothing of the seed that it came from."""
    digest = sha256(f"dealhouse/seed/{seed}/{purpose}/{index}".encode()).digest()
    return int.from_bytes(digest[:8], "big") >> 11  # 53 bits survive any JSON reader


class Stream:
    """Random numbers for one purpose. Nothing is hashed until the first one is drawn."""

    def __init__(self, seed: int, name: str, index: int = 0) -> None:
        self._source = seed, name, index
        self._blocks = 0
        self._words: list[int] = []

    def below(self, bound: int) -> int:
        """A uniform integer in `range(bound)`. Words that would bias it are drawn again."""
        limit = _WORD - _WORD % bound
        while True:
            if not self._words:
                key = sha256("dealhouse/{}/{}/{}".format(*self._source).encode()).digest()
                block = sha256(key + self._blocks.to_bytes(4, "big")).digest()
                self._words = list(_unpack_words(block)[::-1])
                self._blocks += 1
            word = self._words.pop()
            if word < limit:
                return word % bound

    def fraction(self) -> float:
        """A uniform number strictly between 0 and 1."""
        return (self.below(_WORD) + 0.5) / _WORD


def same_for_whole_game(stream: Stream) -> Stream:
    """A stream from the same seed that gives the same numbers at every move of the game."""
    seed, name, _index = stream._source
    return Stream(seed, f"{name}/game")


Below = Callable[[int], int]
Shuffle = Callable[[int, int, Below], tuple[int, int]]
"""Given a step `k` of `n`, the two positions to swap. `below` may as well return arrays."""


def _fair(k: int, n: int, below: Below) -> tuple[int, int]:
    return k, k + below(n - k)


def _rotation(k: int, n: int, below: Below) -> tuple[int, int]:
    return k, (k + 1 + below(n - 1)) % n


def _any(k: int, n: int, below: Below) -> tuple[int, int]:
    return k, below(n)


def _others(k: int, n: int, below: Below) -> tuple[int, int]:
    first, second = below(n - 1), below(n - 2)
    second = second + (second >= first)  # no `if`, as these may be arrays
    return first + (first >= k), second + (second >= k)


SHUFFLES: dict[str, Shuffle] = {
    "fair": _fair,
    "rotation": _rotation,
    "any": _any,
    "others": _others,
}
"""Fisher-Yates, and three biased shuffles that are often taught in its place."""


@frozen
class Draw:
    """A game's request for `count` of `things`, which are numbered from 0."""

    stream: str
    index: int
    """Which hand or round this is, so that resuming and undoing never draw afresh."""
    things: int
    count: int
    decks: int | None = 1
    """How many copies of each thing there are. None is an endless supply."""
    shuffle: str = "fair"

    def __attrs_post_init__(self) -> None:
        if self.things < 1 or (self.decks is not None and self.count > self.things * self.decks):
            raise ValueError(f"there are too few things for {self}")

    def deal(self, seed: int) -> tuple[int, ...]:
        below = Stream(seed, self.stream, self.index).below
        if self.decks is None:
            return tuple(below(self.things) for _ in range(self.count))
        pack = list(range(self.things)) * self.decks
        positions, size = SHUFFLES[self.shuffle], len(pack)
        # A fair shuffle never goes back to a position, so it can stop at the last one dealt.
        for k in range(self.count if self.shuffle == "fair" else size):
            a, b = positions(k, size, below)
            pack[a], pack[b] = pack[b], pack[a]
        return tuple(pack[: self.count])

    def could_give(self, values: Sequence[int | None]) -> bool:
        """Whether some deal gives `values`, where None stands for one that nobody recorded."""
        known = [value for value in values if value is not None]
        if len(values) != self.count or (known and not 0 <= min(known) <= max(known) < self.things):
            return False
        if self.decks is None or len(set(known)) == len(known):
            return True
        return max(Counter(known).values()) <= self.decks
