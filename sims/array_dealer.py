"""The dealer for bulk work: a block of deals at once, as one row for each position.

It takes only raw words from NumPy's generator, which are the same in every version.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.dealer import SHUFFLES, Draw

Array: TypeAlias = NDArray[Any]

BLOCK = 1 << 19
"""Deals at a time: enough to hide the cost of a call, and few enough that a row stays in cache."""
_MOST_PAIRED = 64
_WARM_BYTES = 24 << 20


class ArrayDealer:
    def __init__(self, seed: int) -> None:
        self._bits = np.random.SFC64(seed)
        # Once glibc has freed a block this large, it keeps the memory of smaller ones for reuse
        # and stops paying a page fault for each.
        np.empty(_WARM_BYTES, np.uint8)

    def below(self, bound: int, size: int) -> Array:
        """Uniform in `range(bound)`, from 16-bit lanes of the generator's words."""
        if bound == 1:
            return np.zeros(size, np.uint16)
        words = self._bits.random_raw((size + 3) // 4)
        values: Array = words.astype("<u8", copy=False).view("<u2")[:size]
        values //= (1 << 16) // bound
        (rejected,) = (values >= bound).nonzero()  # past the last whole multiple, so biased
        if rejected.size:
            values[rejected] = self.below(bound, rejected.size)
        return values

    def _fill(self, row: Array, bound: int) -> None:
        """Random bits are the dearest part of a deal, so where it can a lane gives two values."""
        if row.dtype != np.uint8 or bound > _MOST_PAIRED:
            row[:] = self.below(bound, len(row))
            return
        half = (len(row) + 1) // 2
        pairs, first, second = self.below(bound * bound, half), row[:half], row[half:]
        second[:] = pairs[: len(second)]
        pairs //= bound
        first[:] = pairs
        second -= first[: len(second)] * bound  # the remainder, as both sides wrap alike

    def deal(self, draw: Draw, size: int) -> Array:
        """`draw.count` rows of `size` deals, as `uint8`."""
        if draw.shuffle != "fair":
            return self.shuffle(draw.shuffle, draw.things, size)[: draw.count]
        pack = draw.things * (draw.decks or 1)
        rows = np.empty((draw.count, size), np.uint8 if pack <= 256 else np.uint16)
        for position, row in enumerate(rows):
            self._fill(row, pack if draw.decks is None else pack - position)
        if draw.decks is None:
            return rows
        # Each row numbers what the rows before it left. Working backwards puts those back.
        for position in reversed(range(draw.count - 1)):
            for later in rows[position + 1 :]:
                later += (later >= rows[position]).view(np.uint8)
        return rows if draw.decks == 1 else (rows // draw.decks).astype(np.uint8, copy=False)

    def shuffle(self, name: str, things: int, size: int) -> Array:
        """The engine's own shuffle, swap by swap, on every deal at once."""
        rows = np.repeat(np.arange(things, dtype=np.uint8), size)
        deals = np.arange(size)

        def below(bound: int) -> Any:
            return self.below(bound, size).astype(np.intp)

        for step in range(things):
            a, b = (position * size + deals for position in SHUFFLES[name](step, things, below))
            rows[a], rows[b] = rows[b], rows[a]
        return rows.reshape(things, size)
