"""A paytable on a block of hands. A test holds it equal to `CardRules.score`, hand by hand."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache, cached_property, partial, reduce
from itertools import groupby
from operator import add, and_, or_

import numpy as np

from engine.games.cards.conditions import GROUPED_BY, Comparison, Condition, Count, Feature, Pattern
from engine.games.cards.deck import ACE, DECK, Ace
from engine.games.cards.rules import CardRules
from sims.arrays import Array


def paying_hands(rules: CardRules, hands: Array) -> Iterator[Array]:
    """For each line of the paytable, which hands it pays. `hands` has a row for each card."""
    block = _Block(hands, rules.ace)
    paid: Array | None = None
    for line in rules.pays:
        met = reduce(and_, map(block.meets, line.when)) if line.when else hands[0] >= 0
        yield met if paid is None else met > paid
        if line is not rules.pays[-1]:
            paid = met if paid is None else paid | met


class _Block:
    """A block of hands. It works each thing out once, however many lines ask for it."""

    def __init__(self, hands: Array, ace: Ace) -> None:
        self._hands = hands
        self._ace = ace
        self._known: dict[object, Array] = {}

    def meets(self, condition: Condition) -> Array:
        if isinstance(condition, Comparison):
            return self._once(condition, lambda: self._compare(condition))
        met = self._at_least(condition, condition.least)
        if condition.most is not None:
            met = met & ~self._at_least(condition, condition.most + 1)
        return met

    def _once(self, key: object, work_out: Callable[[], Array]) -> Array:
        if key not in self._known:
            self._known[key] = work_out()
        return self._known[key]

    def _at_least(self, condition: Count | Pattern, least: int) -> Array:
        if isinstance(condition, Count):
            rows = self._hands if condition.place is None else [self._hands[condition.place]]
            if len(rows) == least == 1:
                return _among(rows[0], condition.cards)
            among = (_among(row, condition.cards) for row in rows)
            return self._once((condition.cards, condition.place), lambda: _tally(among)) >= least
        if condition.kind == "total":
            return self._total >= least
        if condition.kind == "run":
            held = self._ranks_held_by_suit if condition.suited else [self._ranks_held]
            return reduce(or_, (_has_run(ranks, least) for ranks in held))
        if condition.among is not None:
            return self._once(condition.among, partial(self._most_alike, condition.among)) >= least
        repeats = self._repeats(GROUPED_BY[condition.kind])
        if not repeats:
            return np.full(self._hands.shape[1], least <= (condition.kind != "pairs"))
        if condition.kind == "pairs":
            return self._once("pairs", lambda: _tally(row == 1 for row in repeats)) >= least
        return self._once(condition.kind, lambda: reduce(np.maximum, repeats)) >= least - 1

    def _feature(self, feature: Feature) -> Array:
        return self._once(feature, lambda: _FEATURES[feature](self._hands))

    def _repeats(self, feature: Feature) -> list[Array]:
        """For each card after the first, how many before it share its feature."""
        rows = self._feature(feature)
        return [
            self._once((feature, place), partial(_matches, rows[place], rows[:place]))
            for place in range(1, len(rows))
        ]

    def _compare(self, comparison: Comparison) -> Array:
        by_height = comparison.relation in ("higher", "lower")
        rows = self._heights if by_height else self._feature(comparison.feature)
        met: Array = _RELATIONS[comparison.relation](
            rows[comparison.place], rows[comparison.against]
        )
        return met

    def _most_alike(self, cards: tuple[int, ...]) -> Array:
        """The size of the largest group of one rank among these cards."""
        ranks, counts = self._feature("rank"), [_among(row, cards) for row in self._hands]
        sizes = (
            _tally((other == rank) & counted for other, counted in zip(ranks, counts, strict=True))
            for rank in ranks
        )
        largest: Array = reduce(np.maximum, sizes)
        return largest

    @cached_property
    def _heights(self) -> Array:
        ranks = self._feature("rank")
        return (ranks + 1) * (ranks != ACE) if self._ace == "low" else ranks

    @cached_property
    def _ranks_held(self) -> Array:
        """A bit for each rank in the hand, with the ace at the bottom, the top or both."""
        held = np.zeros(self._hands.shape[1], np.uint16)
        for row in self._heights:
            bit = row.astype(np.uint16)
            held |= np.left_shift(1, bit, out=bit)
        return self._with_low_ace(held)

    @cached_property
    def _ranks_held_by_suit(self) -> list[Array]:
        bits, suits = np.left_shift(1, self._heights, dtype=np.uint16), self._feature("suit")
        held = (np.bitwise_or.reduce(bits * (suits == suit)) for suit in range(4))
        return list(map(self._with_low_ace, held))

    def _with_low_ace(self, held: Array) -> Array:
        return held << 1 | held >> ACE if self._ace == "both" else held

    @cached_property
    def _total(self) -> Array:
        ranks = self._feature("rank")
        pips = ranks + 2 - (ranks - 8) * (ranks > 8)
        aces = (ranks == ACE).view(np.uint8)
        total: Array = reduce(add, pips - 9 * aces if self._ace == "low" else pips + aces)
        return total


_FEATURES: dict[Feature, Callable[[Array], Array]] = {
    "card": lambda cards: cards,
    "rank": lambda cards: cards >> 2,
    "suit": lambda cards: cards & 3,
    "colour": lambda cards: (cards + 1) & 2,
}
_RELATIONS = {"higher": np.greater, "lower": np.less, "same": np.equal, "other": np.not_equal}


def _has_run(starts: Array, length: int) -> Array:
    """Whether each hand has a run of this length. `starts` has a bit for each rank that is held."""
    for _ in range(1, length):
        longer = starts + starts  # a shift, but quicker
        longer &= starts
        starts = longer
    met: Array = starts != 0 if length else starts >= 0
    return met


def _tally(truths: Iterable[Array]) -> Array:
    tally: Array = reduce(add, (truth.view(np.uint8) for truth in truths))
    return tally


def _matches(row: Array, others: Array) -> Array:
    return _tally(other == row for other in others)


def _among(row: Array, cards: tuple[int, ...]) -> Array:
    """Whether each card is among `cards`.

    It compares, as a table look-up is twenty times slower.
    """
    suits, stretches = _shape_of(cards)
    if suits:
        tests = [(row & 3) == suit for suit in suits]
    else:
        # Below its start, an unsigned difference wraps round to a large number.
        tests = [
            row >= start if start + length == len(DECK) else (row - start) < length
            for start, length in stretches
        ]
    among: Array = reduce(or_, tests) if tests else np.zeros(row.shape, bool)
    return among


@cache
def _shape_of(cards: tuple[int, ...]) -> tuple[list[int], list[tuple[int, int]]]:
    """The set as whole suits if it is that, or else as unbroken stretches of the deck."""
    suits = sorted({card % 4 for card in cards})
    if set(cards) == {card for card in DECK if card % 4 in suits}:
        return suits, []
    stretches = [list(run) for inside, run in groupby(DECK, cards.__contains__) if inside]
    return [], [(run[0], len(run)) for run in stretches]
