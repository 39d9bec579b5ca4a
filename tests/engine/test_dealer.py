from collections import Counter
from hashlib import sha256
from itertools import permutations

import pytest

from engine.core.dealer import Draw, Stream, derive_seed


def layout_by_the_manual(seed, cases):
    """Written from docs/log-format.md, with none of the dealer's code."""
    key = sha256(f"dealhouse/{seed}/layout/0".encode()).digest()
    data = b"".join(sha256(key + block.to_bytes(4, "big")).digest() for block in range(20))
    words = (int.from_bytes(data[at : at + 4], "big") for at in range(0, len(data), 4))
    layout = list(range(cases))
    for k in range(cases):
        bound = cases - k
        other = k + next(word for word in words if word < 2**32 // bound * bound) % bound
        layout[k], layout[other] = layout[other], layout[k]
    return tuple(layout)


def chi_square(counts, outcomes):
    expected = counts.total() / len(outcomes)
    return sum((counts[outcome] - expected) ** 2 / expected for outcome in outcomes)


@pytest.mark.parametrize("seed", [0, 7, 2**64 - 1])
def test_a_seed_gives_the_documented_layout(seed):
    assert Draw("layout", 0, 26, 26).deal(seed) == layout_by_the_manual(seed, 26)


@pytest.mark.parametrize(
    ("shuffle", "is_fair"), [("fair", True), ("rotation", False), ("any", False), ("others", False)]
)
def test_only_the_fair_shuffle_gives_every_order_equally_often(shuffle, is_fair):
    draw = Draw("layout", 0, 4, 4, shuffle=shuffle)
    counts = Counter(draw.deal(seed) for seed in range(6000))
    # 49.7 is the 99.9th percentile for 23 degrees of freedom.
    assert (chi_square(counts, list(permutations(range(4)))) < 49.7) == is_fair


def test_there_is_no_modulo_bias():
    # A bare remainder would put half of these in the lowest third.
    stream, bound = Stream(1, "test"), 3 * 2**30
    low = sum(stream.below(bound) < bound // 3 for _ in range(3000))
    assert 900 < low < 1100


def test_streams_and_indices_are_separate():
    deals = {Draw(name, index, 52, 10).deal(1) for name in "ab" for index in (0, 1)}
    assert len(deals) == 4
    assert len({derive_seed(1, "game", index) for index in range(100)}) == 100


@pytest.mark.parametrize(
    ("decks", "values", "possible"),
    [
        (1, (0, 1, 2), True),
        (1, (0, None, None), True),
        (1, (0, 0, 2), False),
        (2, (0, 0, 2), True),
        (2, (0, 0, 0), False),
        (None, (0, 0, 0), True),
        (None, (0, 1, 4), False),
        (1, (-1, 1, 2), False),
        (1, (0, 1), False),
    ],
)
def test_which_draws_are_possible(decks, values, possible):
    assert Draw("test", 0, 4, 3, decks).could_give(values) == possible
