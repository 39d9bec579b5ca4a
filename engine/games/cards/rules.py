"""A card game's rules, and what a hand pays under them."""

from attrs import evolve, frozen

from engine.amounts.cents import MAX_AMOUNT
from engine.amounts.formatting import format_amount
from engine.amounts.parsing import parse_amount, parse_whole
from engine.errors import BadRequest, BadRules
from engine.games.cards.conditions import Comparison, Condition, Pattern, Places, places_named
from engine.games.cards.deck import ACES, Ace, Hand
from engine.words.text import quoted
from engine.words.translation import _

MOST_CARDS = 10
MOST_DECKS = 100
MOST_LINES = 30
MOST_CONDITIONS = 12


@frozen
class PayLine:
    name: str
    amount: int
    """All that the player gets back. The stake is not returned on top."""
    when: tuple[Condition, ...]
    """All of these must be met."""


@frozen
class Score:
    payout: int
    line: int | None
    marked: Places


@frozen
class CardRules:
    name: str
    about: str
    currency: str
    cards: int
    stake: int
    pays: tuple[PayLine, ...]
    """The paytable, highest first. The first line that a hand meets is the one that pays."""
    decks: int | None = 1
    """The number of decks. None is the infinite deck."""
    ace: Ace = "high"
    purse: int | None = None
    """What the player sits down with. With none, every bet is the stake, and there is no end."""

    def __attrs_post_init__(self) -> None:
        amounts = [self.stake, *(line.amount for line in self.pays)]
        places = [place for condition in self.conditions for place in places_named(condition)]
        for key, holds, expected in (
            ("cards", 1 <= self.cards <= MOST_CARDS, f"1 to {MOST_CARDS}"),
            ("decks", self.decks is None or 1 <= self.decks <= MOST_DECKS, f"1 to {MOST_DECKS}"),
            (
                "purse",
                self.purse is None or self.stake <= self.purse <= MAX_AMOUNT,
                "at least the stake",
            ),
            ("pays", 1 <= len(self.pays) <= MOST_LINES, f"1 to {MOST_LINES} lines"),
            ("pays", all(0 < amount <= MAX_AMOUNT for amount in amounts), "amounts above zero"),
            ("pays", all(0 <= place < self.cards for place in places), "cards within the hand"),
        ):
            if not holds:
                raise BadRules(key, f"expected {expected}")

    @property
    def conditions(self) -> list[Condition]:
        return [condition for line in self.pays for condition in line.when]

    @property
    def dealer(self) -> str:
        return {None: "infinite", 1: "single"}.get(self.decks, f"{self.decks} decks")

    @property
    def needs_more_decks(self) -> bool:
        """Whether every line asks for more copies of one card than the dealer has."""

        def copies(condition: Condition) -> int:
            if isinstance(condition, Comparison):
                return 2 if (condition.relation, condition.feature) == ("same", "card") else 1
            return (
                condition.least
                if isinstance(condition, Pattern) and condition.kind == "identical"
                else 1
            )

        needed = min(max(map(copies, line.when), default=1) for line in self.pays)
        return self.decks is not None and needed > self.decks

    def money(self, cents: float) -> str:
        return format_amount(cents, self.currency)

    def score(self, hand: Hand) -> Score:
        for number, line in enumerate(self.pays):
            met = [condition.met_by(hand, self.ace) for condition in line.when]
            if None not in met:
                marked = {place for places in met for place in places or ()}
                return Score(line.amount, number, tuple(sorted(marked)))
        return Score(0, None, ())

    def with_decks(self, text: str) -> "CardRules":
        if text in ("infinite", "inf", "single"):
            return evolve(self, decks=1 if text == "single" else None)
        try:
            return evolve(self, decks=parse_whole(text, 1, MOST_DECKS))
        except BadRequest:
            message = _(
                "The number of decks is 1 to {most} or infinite, not {text}.",
                most=MOST_DECKS,
                text=quoted(text),
            )
            raise BadRequest(message) from None

    def with_purse(self, text: str) -> "CardRules":
        if (purse := parse_amount(text, self.currency)) < self.stake:
            raise BadRequest(_("A purse must hold at least {stake}.", stake=self.money(self.stake)))
        return evolve(self, purse=purse)

    def with_ace(self, text: str) -> "CardRules":
        for ace in ACES:
            if text == ace:
                return evolve(self, ace=ace)
        raise BadRequest(_("Aces are high, low or both, not {text}.", text=quoted(text)))
