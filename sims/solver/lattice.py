"""Every set of `n` things, one size at a time.

A set is a bit mask, cut into parts of a few bits. The sets that have the same number of things in
each part make a block, with an axis for each part, and a layer is the blocks of one size laid end
to end. Taking one thing away is then a small matrix product along each axis.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import product
from math import ceil, comb, prod
from typing import NamedTuple, TypeVar

import numpy as np
from threadpoolctl import ThreadpoolController

from sims.arrays import Array

_MOST_BITS = 7
"""The most bits in a part. More makes each product slower, and fewer makes more products."""
_CELLS_AT_ONCE = 30_000
"""The size of a strip of a block, which stays in cache while it is worked on."""
_F = TypeVar("_F")
on_one_thread: Callable[[_F], _F] = ThreadpoolController().wrap(limits=1, user_api="blas")
"""For products this small, threads gain nothing, and on a busy machine they lose severalfold."""


class Part:
    """The subsets of `bits` things from `first` on. Those of one size are ranked by mask."""

    def __init__(self, first: int, bits: int) -> None:
        self.first, self.bits = first, bits
        masks = np.arange(1 << bits)
        self.size_of = np.bitwise_count(masks).astype(np.intp)
        self.masks = [masks[self.size_of == size] for size in range(bits + 1)]
        self.peers = np.bincount(self.size_of)[self.size_of]
        """How many subsets are of the same size as each."""
        self.rank = np.empty_like(masks)
        for same_size in self.masks:
            self.rank[same_size] = np.arange(len(same_size))

    def members(self, size: int) -> Array:
        """A row for each subset of a size, with its things in order."""
        holds = self.masks[size][:, None] >> np.arange(self.bits) & 1
        return self.first + np.nonzero(holds)[1].reshape(len(holds), size)

    def less_one(self, size: int) -> Array:
        """A row for each subset of a size, which is true at those that are one thing fewer."""
        holds: Array = (self.masks[size][:, None] & self.masks[size - 1]) == self.masks[size - 1]
        return holds


class Block(NamedTuple):
    sizes: tuple[int, ...]
    """How many things its sets have in each part."""
    shape: tuple[int, ...]
    start: int
    end: int

    def within(self, layer: Array) -> Array:
        return layer[self.start : self.end].reshape(self.shape)

    def strips(self) -> Iterator[tuple[slice, slice]]:
        """Pieces of the first axis, each with its cells in the layer."""
        rows, width = self.shape[0], prod(self.shape[1:])
        step = max(1, _CELLS_AT_ONCE // width)
        for first in range(0, rows, step):
            last = min(first + step, rows)
            yield slice(first, last), slice(self.start + first * width, self.start + last * width)


class _Term(NamedTuple):
    """What taking one thing away from one part adds to a block."""

    axis: int
    weights: Array
    below: Block


class Lattice:
    def __init__(self, things: int) -> None:
        self.things = things
        most_bits = _MOST_BITS + 1 if things <= 16 else _MOST_BITS  # small blocks are all overhead
        count = ceil(things / most_bits)
        edges = [things * place // count for place in range(count + 1)]
        self.parts = [Part(edges[place], edges[place + 1] - edges[place]) for place in range(count)]
        self.blocks: list[dict[tuple[int, ...], Block]] = [{} for _ in range(things + 1)]
        """The blocks of each size of set."""
        ends, starts = [0] * (things + 1), []
        for sizes in product(*(range(part.bits + 1) for part in self.parts)):
            shape = tuple(map(comb, (part.bits for part in self.parts), sizes))
            starts.append(ends[sum(sizes)])
            ends[sum(sizes)] += prod(shape)
            self.blocks[sum(sizes)][sizes] = Block(sizes, shape, starts[-1], ends[sum(sizes)])
        self._starts = np.array(starts)
        self._weights = cache(lambda axis, held, divisor: self.parts[axis].less_one(held) / divisor)
        self._sums = cache(self._plan_sums)

    def places(self, masks: Array) -> Array:
        """Where sets are in their layers."""
        block, cell = np.zeros((2, len(masks)), np.intp)
        for part in self.parts:
            subsets = masks >> part.first & (1 << part.bits) - 1
            block = block * (part.bits + 1) + part.size_of.take(subsets)
            cell = cell * part.peers.take(subsets) + part.rank.take(subsets)
        places: Array = self._starts.take(block) + cell
        return places

    def members_by_strip(self, size: int) -> Iterator[Array]:
        """For each strip of a layer, a column for each set, which holds its things in order."""
        for sizes, block in self.blocks[size].items():
            members = [
                part.members(held).T.astype(np.uint8)
                for part, held in zip(self.parts, sizes, strict=True)
            ]
            for rows, _ in block.strips():
                things = np.empty((size, rows.stop - rows.start, *block.shape[1:]), np.uint8)
                pieces = np.split(things, np.cumsum(sizes)[:-1])
                for axis, (piece, own) in enumerate(zip(pieces, members, strict=True)):
                    others = [other + 1 for other in range(len(sizes)) if other != axis]
                    piece[:] = np.expand_dims(own if axis else own[:, rows], others)
                yield things.reshape(size, -1)

    @on_one_thread
    @np.errstate(all="ignore")  # Apple's BLAS raises false alarms
    def sum_less_one(self, smaller: Array, size: int, divisor: int, out: Array) -> Array:
        """For each set of `size`, the sum of `smaller` over its subsets with one thing fewer.

        Every value must be finite, as most of them are multiplied by zero.
        """
        for block, strips, (first, *others) in self._sums(size, divisor):
            sums = block.within(out)
            # The first term sets the whole block, as a product along axis 0 cannot go by strips.
            _product_along(first.axis, first.weights, first.below.within(smaller), out=sums)
            for rows in strips:
                strip = sums[rows]
                for axis, weights, below in others:
                    values = below.within(smaller)[rows]
                    strip += _product_along(axis, weights, values, out=np.empty_like(strip))
        return out[: comb(self.things, size)]

    def _plan_sums(self, size: int, divisor: int) -> list[tuple[Block, list[slice], list[_Term]]]:
        """Each block of a layer, with the rows of its strips and the terms that add up to it."""

        def term(sizes: tuple[int, ...], axis: int) -> _Term:
            below = self.blocks[size - 1][(*sizes[:axis], sizes[axis] - 1, *sizes[axis + 1 :])]
            return _Term(axis, self._weights(axis, sizes[axis], divisor), below)

        return [
            (
                block,
                [rows for rows, _cells in block.strips()],
                [term(sizes, axis) for axis, held in enumerate(sizes) if held],
            )
            for sizes, block in self.blocks[size].items()
        ]


lattice_of = cache(Lattice)


def _product_along(axis: int, matrix: Array, values: Array, out: Array) -> Array:
    (rows, columns), inner = matrix.shape, prod(values.shape[axis + 1 :])
    if inner == 1:
        np.matmul(values.reshape(-1, columns), matrix.T.copy(), out=out.reshape(-1, rows))
    else:
        np.matmul(matrix, values.reshape(-1, columns, inner), out=out.reshape(-1, rows, inner))
    return out
