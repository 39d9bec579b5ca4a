"""A game at a card table: stake, deal and score, again and again, and then cash out."""

from functools import reduce

from attrs import evolve as changed
from attrs import frozen

from engine.core import game
from engine.core.game import Command, Drawn, Event
from engine.errors import IllegalMove
from engine.games.cards.deck import Hand
from engine.games.cards.rules import CardRules
from engine.words.translation import _

_MOST_BALANCES = 200


class BetRefused(IllegalMove):
    """The purse does not hold that much, or it is no multiple of the stake."""


@frozen
class DealHand(Command):
    pass


@frozen
class CashOut(Command):
    pass


@frozen
class DealTen(Command):
    pass


@frozen
class SetBet(Command):
    takes_amount = True
    amount: int


@frozen
class SeriesBegun(Event):
    hands: int


@frozen
class BetSet(Event):
    amount: int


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
    staked: int = 0
    latest_bet: int = 0
    chosen_bet: int | None = None
    hands_to_come: int = 0
    balances: tuple[int, ...] = (0,)
    """The net after each of the latest hands, in a game with a purse."""

    @property
    def net(self) -> int:
        return self.paid - self.staked

    @property
    def purse(self) -> int | None:
        return None if self.rules.purse is None else self.rules.purse + self.net

    @property
    def bet(self) -> int:
        """The bet for the next hand: the chosen one, or as much of it as the purse can pay."""
        bet, stake = self.chosen_bet or self.rules.stake, self.rules.stake
        return bet if self.purse is None else min(bet, self.purse // stake * stake)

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
            payout = score.payout * state.latest_bet // state.rules.stake
            events = HandDealt(hand), HandScored(payout, score.line, score.marked)
            return *events, *_after_hand(reduce(evolve, events, state))
        case DealHand() if not state.is_dealing:
            return (StakePlaced(state.hands + 1, state.bet),)
        case DealTen() if not state.is_dealing and state.purse:
            return SeriesBegun(10), StakePlaced(state.hands + 1, state.bet)
        case SetBet(amount) if not state.is_dealing and state.purse:
            return (BetSet(_checked_bet(state.rules, amount, state.purse)),)
        case CashOut() if not state.is_dealing:
            return (GameEnded(state.paid, state.net),)
    raise IllegalMove(_("The cards must be dealt.") if state.is_dealing else _("Deal or cash out."))


def _after_hand(state: CardState) -> tuple[Event, ...]:
    if not state.bet:
        return (GameEnded(state.paid, state.net),)
    return (StakePlaced(state.hands + 1, state.bet),) if state.hands_to_come else ()


def _checked_bet(rules: CardRules, amount: int, purse: int) -> int:
    if type(amount) is not int or not 0 < amount <= purse or amount % rules.stake:
        step, most = rules.money(rules.stake), rules.money(purse)
        raise BetRefused(_("A bet is a multiple of {step}, up to {most}.", step=step, most=most))
    return amount


def evolve(state: CardState, event: Event) -> CardState:
    match event:
        case SeriesBegun(hands):
            return changed(state, hands_to_come=hands)
        case BetSet(amount):
            return changed(state, chosen_bet=amount)
        case StakePlaced(hand, bet):
            to_come = max(0, state.hands_to_come - 1)
            state = changed(state, staked=state.staked + bet, latest_bet=bet, hands_to_come=to_come)
            return changed(state, hands=hand, cards=(), score=None)
        case HandDealt(cards):
            return changed(state, cards=cards)
        case HandScored(payout):
            wins, balances = state.wins, state.balances
            if payout:
                wins += 1
            if state.rules.purse:
                balances = (*balances[-_MOST_BALANCES:], state.net + payout)
            return changed(
                state, score=event, paid=state.paid + payout, wins=wins, balances=balances
            )
        case _:
            return changed(state, over=True)
