"""What a paytable can ask of a hand. Conditions are data, and their fields are in the log format.

`met_by` gives the places in the hand that meet a condition, or None if it is not met.
"""

from collections.abc import Callable, Hashable
from typing import Literal, TypeAlias

from attrs import frozen

from engine.games.cards.deck import ACE, Ace, Hand, height_of, is_red, pips_of, rank_of, suit_of

Places: TypeAlias = tuple[int, ...]
PatternKind: TypeAlias = Literal["of_a_kind", "identical", "flush", "pairs", "run", "total"]
Feature: TypeAlias = Literal["rank", "suit", "colour", "card"]

FEATURES: dict[Feature, Callable[[int], Hashable]] = {
    "rank": rank_of,
    "suit": suit_of,
    "colour": is_red,
    "card": int,
}
GROUPED_BY: dict[str, Feature] = {
    "of_a_kind": "rank",
    "pairs": "rank",
    "identical": "card",
    "flush": "suit",
}


@frozen(kw_only=True)
class Count:
    """From `least` to `most` of the hand are among `cards`. With a `place`, only it counts."""

    kind: Literal["count"] = "count"
    cards: tuple[int, ...]
    least: int
    most: int | None = None
    place: int | None = None

    def met_by(self, hand: Hand, ace: Ace) -> Places | None:
        looked_at = range(len(hand)) if self.place is None else [self.place]
        places = tuple(place for place in looked_at if hand[place] in self.cards)
        return places if _within(len(places), self.least, self.most) else None


@frozen(kw_only=True)
class Pattern:
    """The largest group, the number of pairs, the longest run or the total is within bounds."""

    kind: PatternKind
    least: int
    most: int | None = None
    among: tuple[int, ...] | None = None
    """For `of_a_kind`, the only cards that count."""
    suited: bool = False
    """For a `run`, whether its cards must be of one suit."""

    def met_by(self, hand: Hand, ace: Ace) -> Places | None:
        if self.kind == "total":
            size, places = sum(pips_of(card, ace) for card in hand), tuple(range(len(hand)))
        elif self.kind == "pairs":
            pairs = [group for group in _groups(hand, "rank") if len(group) > 1]
            size, places = len(pairs), sum(pairs, ())
        else:
            places = max(self._candidates(hand, ace), key=len, default=())
            size = len(places)
        return places if _within(size, self.least, self.most) else None

    def _candidates(self, hand: Hand, ace: Ace) -> list[Places]:
        if self.kind == "run":
            parts = _groups(hand, "suit") if self.suited else [tuple(range(len(hand)))]
            return [run for part in parts for run in _runs(hand, part, ace)]
        return [
            tuple(place for place in group if self.among is None or hand[place] in self.among)
            for group in _groups(hand, GROUPED_BY[self.kind])
        ]


@frozen(kw_only=True)
class Comparison:
    """One card against another. Only ranks can be higher or lower."""

    kind: Literal["comparison"] = "comparison"
    place: int
    relation: Literal["higher", "lower", "same", "other"]
    feature: Feature
    against: int

    def met_by(self, hand: Hand, ace: Ace) -> Places | None:
        one, other = hand[self.place], hand[self.against]
        if self.relation in ("same", "other"):
            feature = FEATURES[self.feature]
            holds = (feature(one) == feature(other)) == (self.relation == "same")
        else:
            lead = height_of(one, ace) - height_of(other, ace)
            holds = lead > 0 if self.relation == "higher" else lead < 0
        return (self.place, self.against) if holds else None


Condition: TypeAlias = Count | Pattern | Comparison


def places_named(condition: Condition) -> Places:
    if isinstance(condition, Comparison):
        return condition.place, condition.against
    return (
        (condition.place,) if isinstance(condition, Count) and condition.place is not None else ()
    )


def _within(size: int, least: int, most: int | None) -> bool:
    return least <= size and (most is None or size <= most)


def _groups(hand: Hand, feature: Feature) -> list[Places]:
    values = [FEATURES[feature](card) for card in hand]
    return [
        tuple(place for place, value in enumerate(values) if value == shared)
        for shared in dict.fromkeys(values)
    ]


def _runs(hand: Hand, places: Places, ace: Ace) -> list[Places]:
    """The longest run that begins at each rank in the hand."""
    place_of = {rank_of(hand[place]): place for place in places}
    if ACE in place_of and ace != "high":
        place_of[-1] = place_of[ACE] if ace == "both" else place_of.pop(ACE)
    runs = []
    for rank in place_of:
        top = next(above for above in range(rank, ACE + 2) if above not in place_of)
        runs.append(tuple(place_of[held] for held in range(rank, top)))
    return runs
