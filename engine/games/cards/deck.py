"""The 52 cards. A card is `4 * rank + suit`, with ranks from 0 (two) to 12 (ace)."""

import re
from typing import Literal, TypeAlias

from engine.words.translation import N_, _

Ace: TypeAlias = Literal["high", "low", "both"]
Hand: TypeAlias = tuple[int, ...]

DECK = range(52)
ACE = 12
ACES: tuple[Ace, ...] = ("high", "low", "both")
RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = "♣♦♥♠"
RANK_WORDS = (
    *(N_("two"), N_("three"), N_("four"), N_("five"), N_("six"), N_("seven"), N_("eight")),
    *(N_("nine"), N_("ten"), N_("jack"), N_("queen"), N_("king"), N_("ace")),
)
SUIT_WORDS = (N_("clubs"), N_("diamonds"), N_("hearts"), N_("spades"))


def rank_of(card: int) -> int:
    return card // 4


def suit_of(card: int) -> int:
    return card % 4


def is_red(card: int) -> bool:
    return suit_of(card) in (1, 2)


def height_of(card: int, ace: Ace) -> int:
    """A rank's place in the order in which one card beats another."""
    return (rank_of(card) + 1) % 13 if ace == "low" else rank_of(card)


def pips_of(card: int, ace: Ace) -> int:
    """What a card adds to a total: a face is 10, and an ace is 11, or 1 when aces are low."""
    if rank_of(card) == ACE:
        return 1 if ace == "low" else 11
    return min(rank_of(card) + 2, 10)


def card_name(card: int) -> str:
    return _(
        "{rank} of {suit}", rank=_(RANK_WORDS[rank_of(card)]), suit=_(SUIT_WORDS[suit_of(card)])
    )


def cards_called(text: str) -> frozenset[int]:
    """The cards that fit every word, as in "red face cards" or "jacks or better"."""
    if lowest := re.fullmatch(r"(.+?)\s+or\s+(?:better|higher)\s*", text.lower()):
        named = cards_called(lowest[1])
        suits = set(map(suit_of, named))
        return frozenset(
            card for card in DECK if suit_of(card) in suits and card >= min(named, default=0)
        )
    words = [word for word in re.findall(r"\w+|\S", text.lower()) if word not in _FILLERS]
    fitting = frozenset(DECK if words else ())
    for word in words:
        forms = (word, word.removesuffix("s"), word.removesuffix("es"))
        fitting &= next((_GROUPS[form] for form in forms if form in _GROUPS), frozenset())
    return fitting


_FILLERS = ("of", "card", "cards")
_GROUPS = {
    **{
        name.lower(): frozenset(range(4 * rank, 4 * rank + 4))
        for names in (RANKS, RANK_WORDS)
        for rank, name in enumerate(names)
    },
    **{
        name.removesuffix("s"): frozenset(range(suit, 52, 4))
        for names in (SUITS, SUIT_WORDS)
        for suit, name in enumerate(names)
    },
    "red": frozenset(filter(is_red, DECK)),
    "black": frozenset(card for card in DECK if not is_red(card)),
    "face": frozenset(range(4 * 9, 4 * ACE)),
}
