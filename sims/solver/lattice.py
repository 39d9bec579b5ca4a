"""Every set of `n` prizes, one size at a time.

A set is a bit mask, split into a low half and a high half. The sets of one size are then a few
matrices, with a row for each low half and a column for each high half, and taking one prize away
is a sum of rows or of columns. A layer is those matrices laid end to end.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from math import comb

import numpy as np

from sims.array_dealer import Array

_CELLS_AT_ONCE = 100_000
"""So that a strip of a matrix stays in cache while its terms are added."""


class Half:
    """The subsets of `bits` things. Those of one size are ranked by their masks."""

    def __init__(self, bits: int) -> None:
        self.bits = bits
        masks = np.arange(1 << bits)
        self.size_of = np.bitwise_count(masks)
        self.masks = [masks[self.size_of == size] for size in range(bits + 1)]
        self.rank = np.empty_like(masks)
        for same_size in self.masks:
            self.rank[same_size] = np.arange(len(same_size))
        self.members = [
            np.nonzero(same_size[:, None] >> np.arange(bits) & 1)[1].reshape(len(same_size), -1).T
            for same_size in self.masks
        ]
        """For each size, a row for each member, lowest first."""
        self.less_one = [
            np.ascontiguousarray(self.rank[same_size ^ 1 << members])
            for same_size, members in zip(self.masks, self.members, strict=True)
        ]
        """The rank of each subset without that member."""


_half = cache(Half)


class Lattice:
    def __init__(self, things: int) -> None:
        self.things = things
        self.low, self.high = _half(things // 2), _half(things - things // 2)

    def matrices(self, layer: Array, size: int) -> dict[int, Array]:
        """Views of a layer, by how many of the set are in the low half."""
        return {
            lows: layer[start : start + rows * columns].reshape(rows, columns)
            for lows, start, rows, columns in self._shapes(size)
        }

    def places(self, masks: Array, size: int) -> Array:
        """Where sets of one size are in their layer."""
        starts, widths = np.zeros((2, self.low.bits + 1), np.intp)
        for lows, start, _, columns in self._shapes(size):
            starts[lows], widths[lows] = start, columns
        low, high = masks & (1 << self.low.bits) - 1, masks >> self.low.bits
        lows_of = self.low.size_of[low]
        places: Array = (
            starts[lows_of] + self.low.rank[low] * widths[lows_of] + self.high.rank[high]
        )
        return places

    def strips(self, size: int) -> Iterator[tuple[int, slice, slice]]:
        """A layer in pieces: how many of the set are low, which rows, and where in the layer."""
        for lows, start, rows, columns in self._shapes(size):
            step = max(1, _CELLS_AT_ONCE // columns)
            for first in range(0, rows, step):
                last = min(first + step, rows)
                yield (
                    lows,
                    slice(first, last),
                    slice(start + first * columns, start + last * columns),
                )

    def sum_less_one(self, smaller: Array, size: int, divisor: int, out: Array) -> Array:
        """For each set of `size`, the sum of `smaller` over its subsets with one thing fewer."""
        layer, below = out[: comb(self.things, size)], self.matrices(smaller, size - 1)
        for lows, rows, cells in self.strips(size):
            strip = layer[cells].reshape(rows.stop - rows.start, -1)
            total = _sum_of_rows(below[lows - 1], self.low.less_one[lows][:, rows]) if lows else 0
            if lows < size:
                # Rows are quick to gather and columns are not, so turn the strip on its side.
                turned = np.ascontiguousarray(below[lows][rows].T)
                total += _sum_of_rows(turned, self.high.less_one[size - lows]).T
            np.multiply(total, 1 / divisor, out=strip)
        return layer

    def _shapes(self, size: int) -> Iterator[tuple[int, int, int, int]]:
        start = 0
        for lows in range(max(0, size - self.high.bits), min(size, self.low.bits) + 1):
            rows, columns = comb(self.low.bits, lows), comb(self.high.bits, size - lows)
            yield lows, start, rows, columns
            start += rows * columns


def _sum_of_rows(matrix: Array, picks: Sequence[Array] | Array) -> Array:
    total: Array = matrix.take(picks[0], axis=0)
    term = np.empty_like(total)
    for pick in picks[1:]:
        total += matrix.take(pick, axis=0, out=term, mode="clip")  # "raise" would copy again
    return total
