"""A game at a card table: stake, deal and score, again and again, and then cash out."""

from attrs import evolve as changed
from attrs import frozen

from engine.core import game
from engine.core.game import Command, Drawn, Event
from engine.errors import IllegalMove
from engine.games.cards.deck import Hand
from engine.games.cards.rules import CardRules
from engine.words.translation import _


@frozen
class DealHand(Command):
    pass


@frozen
class CashOut(Command):
    pass


@frozen
class StakePlaced(Event):
    hand: int
    amount: int


@frozen
class HandDealt(Event):
    cards: Hand


@frozen
class HandScored(Event):
    payout: int
    line: int | None
    """The place in the paytable of the line that pays."""
    marked: tuple[int, ...]
    """The places in the hand of the cards that won."""


@frozen
class GameEnded(game.GameEnded):
    """`winnings` are all the payouts, and `net` is that less all the stakes."""

    net: int


@frozen
class CardState:
    """The state and the view in one: a card is public from the moment that it is drawn."""

    rules: CardRules
    hands: int = 0
    wins: int = 0
    paid: int = 0
    cards: Hand = ()
    score: HandScored | None = None
    over: bool = False

    @property
    def staked(self) -> int:
        return self.hands * self.rules.stake

    @property
    def net(self) -> int:
        return self.paid - self.staked

    @property
    def is_dealing(self) -> bool:
        return self.hands > 0 and self.score is None


def decide(state: CardState, command: Command) -> tuple[Event, ...]:
    if state.over:
        raise IllegalMove(_("The game is over."))
    match command:
        case Drawn(values) if state.is_dealing and None not in values:
            hand = tuple(card for card in values if card is not None)
            score = state.rules.score(hand)
            return HandDealt(hand), HandScored(score.payout, score.line, score.marked)
        case DealHand() if not state.is_dealing:
            return (StakePlaced(state.hands + 1, state.rules.stake),)
        case CashOut() if not state.is_dealing:
            return (GameEnded(state.paid, state.net),)
    raise IllegalMove(_("The cards must be dealt.") if state.is_dealing else _("Deal or cash out."))


def evolve(state: CardState, event: Event) -> CardState:
    match event:
        case StakePlaced(hand):
            return CardState(state.rules, hand, state.wins, state.paid)
        case HandDealt(cards):
            return changed(state, cards=cards)
        case HandScored(payout):
            return changed(
                state, score=event, paid=state.paid + payout, wins=state.wins + bool(payout)
            )
        case _:
            return changed(state, over=True)
