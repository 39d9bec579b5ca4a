"""Exact odds, by scoring one hand of each kind and weighting it by the ways that it can be dealt.

Cards that the rule cannot tell apart are one class, and the order of the cards counts only at the
places that the rule names. So a run in five cards needs 6,188 hands and not 380 million.
"""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from functools import lru_cache
from math import comb, factorial, perm

import numpy as np

from engine.games.cards.conditions import (
    FEATURES,
    GROUPED_BY,
    Comparison,
    Condition,
    Count,
    places_named,
)
from engine.games.cards.deck import DECK, Ace, pips_of, rank_of
from engine.games.cards.rules import CardRules
from sims.arrays import Array
from sims.cards.scoring import paying_hands

MOST_HANDS = 5_000_000
"""The most kinds of hand to count, which take a few seconds. Past it there is only the estimate."""
_PREFIXES_AT_ONCE = 4096


@lru_cache(maxsize=64)
def exact_chances(rules: CardRules) -> list[Fraction] | None:
    """The chance that each line of the paytable pays, or None if there are too many hands."""
    classes = _classes(rules)
    named = sorted({place for condition in rules.conditions for place in places_named(condition)})
    free = rules.cards - len(named)
    if len(classes) ** len(named) * comb(len(classes) + free - 1, free) > MOST_HANDS:
        return None
    pack = len(DECK) * (rules.decks or 1)
    deals = pack**rules.cards if rules.decks is None else perm(pack, rules.cards)
    examples = np.array([cards[0] for cards in classes], np.uint8)
    supply = np.array([len(cards) * (rules.decks or 1) for cards in classes])
    places = np.argsort(named + [place for place in range(rules.cards) if place not in named])
    paid = [0] * len(rules.pays)
    for rows in _kinds_of_hand(np.zeros((0, 1), np.uint8), len(classes), len(named), rules.cards):
        ways = _orders(rows[len(named) :]).astype(np.int64 if deals < 2**63 else object)
        for place, row in enumerate(rows):
            ways *= supply[row] - (0 if rules.decks is None else _count_equal(rows[:place], row))
        for line, hands in enumerate(paying_hands(rules, examples[rows[places]])):
            paid[line] += int(ways[hands].sum())
    return [Fraction(count, deals) for count in paid]


def _classes(rules: CardRules) -> list[list[int]]:
    classes: dict[Hashable, list[int]] = {}
    for card in DECK:
        looks = tuple(_seen_by(condition, card, rules.ace) for condition in rules.conditions)
        classes.setdefault(looks, []).append(card)
    return list(classes.values())


def _seen_by(condition: Condition, card: int, ace: Ace) -> Hashable:
    if isinstance(condition, Count):
        return card in condition.cards
    if isinstance(condition, Comparison):
        return FEATURES[condition.feature](card)
    if condition.suited:
        return card
    if condition.among is not None:
        return rank_of(card) + 1 if card in condition.among else 0
    if condition.kind == "total":
        return pips_of(card, ace)
    return FEATURES[GROUPED_BY.get(condition.kind, "rank")](card)


def _kinds_of_hand(rows: Array, classes: int, named: int, cards: int) -> Iterator[Array]:
    """Every way to go on from `rows`: any class at a named place, and then classes in order."""
    if len(rows) == cards:
        yield rows
        return
    for start in range(0, rows.shape[1], _PREFIXES_AT_ONCE):
        part = rows[:, start : start + _PREFIXES_AT_ONCE]
        lowest = part[-1] if len(rows) > named else np.zeros(part.shape[1], np.uint8)
        hand, following = np.nonzero(np.arange(classes) >= lowest[:, None])
        longer = np.vstack([part[:, hand], following.astype(np.uint8)])
        yield from _kinds_of_hand(longer, classes, named, cards)


def _orders(rows: Array) -> Array:
    """In how many different orders each hand's cards can come."""
    repeats = np.ones(rows.shape[1], np.int64)
    for count, row in enumerate(rows, 1):
        repeats *= _count_equal(rows[:count], row)
    return factorial(len(rows)) // repeats


def _count_equal(rows: Array, row: Array) -> Array:
    counts: Array = (rows == row).sum(axis=0, dtype=np.uint8)
    return counts
