"""The dealer for bulk work: a block of deals at once, as one row for each position.

It takes only raw words from NumPy's generator, which are the same in every version.
"""

from typing import Any

import numpy as np

from engine.core.dealer import SHUFFLES, Draw
from sims.arrays import Array

BLOCK = 1 << 17
"""How many deals are made at a time: enough to hide the cost of a call, few enough for the cache.
"""
_MOST_PAIRED = 64
_LEAST_SPARE_WORDS = 1024
_NONE = np.zeros(0, np.uint16)

# Once glibc has freed a block this large, it keeps the memory of smaller ones for reuse and stops
# paying a page fault for each.
np.empty(24 << 20, np.uint8)


class ArrayDealer:
    def __init__(self, seed: int) -> None:
        self._bits = np.random.SFC64(seed)
        self._spares: dict[int, Array] = {}

    def below(self, bound: int, size: int) -> Array:
        """Uniform integers in `range(bound)`, from 16-bit parts of the generator's words."""
        if bound == 1:
            return np.zeros(size, np.uint16)
        values = self._lanes(bound, (size + 3) // 4)[:size]
        (rejected,) = (values >= bound).nonzero()
        values[rejected] = self._take_spares(bound, len(rejected))
        return values

    def _lanes(self, bound: int, words: int) -> Array:
        """Scales each 16-bit part to `bound`.

        A result that reaches `bound` is biased and must be redrawn.
        """
        lanes: Array = self._bits.random_raw(words).astype("<u8", copy=False).view("<u2")
        lanes //= (1 << 16) // bound
        return lanes

    def _take_spares(self, bound: int, count: int) -> Array:
        """Draws to replace rejected ones. They are made in bulk, as each call to NumPy is slow."""
        spares = self._spares.get(bound, _NONE)
        while len(spares) < count:
            lanes = self._lanes(bound, max(count, _LEAST_SPARE_WORDS))
            spares = lanes[lanes < bound]
        self._spares[bound] = spares[count:]
        return spares[:count]

    def _fill(self, row: Array, bound: int) -> None:
        """Fills a row with uniform values.

        Random bits are slow, so a lane gives two values if it can.
        """
        if row.dtype != np.uint8 or bound > _MOST_PAIRED or len(row) % 2:
            row[:] = self.below(bound, len(row))
            return
        pairs = self.below(bound * bound, len(row) // 2)
        # This leaves the quotient in a lane's high byte, and the remainder in its low one.
        carried = pairs // bound
        carried *= 256 - bound
        np.add(pairs, carried, out=row.view("<u2"))

    def deal(self, draw: Draw, size: int) -> Array:
        """Deals `size` hands, as `draw.count` rows of `uint8`."""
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
            later = rows[position + 1 :]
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
