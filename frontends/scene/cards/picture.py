"""A card table at one moment: the hand, the paytable and the money."""

from typing import NamedTuple

from engine.amounts.formatting import format_change
from engine.games.cards.deck import RANKS, SUITS, is_red, rank_of, suit_of
from engine.games.cards.play import CardState, HandDealt
from engine.words.language import format_number
from engine.words.translation import _
from frontends.scene.presenting.presentation import Moment


class Card(NamedTuple):
    rank: str
    suit: str
    red: bool
    marked: bool
    turned: float
    """How far it has been turned face up, from 0 to 1."""


class PayRow(NamedTuple):
    name: str
    amount: str
    paying: bool


class CardTable(NamedTuple):
    cards: tuple[Card | None, ...]
    """None is a card that is face down."""
    paytable: tuple[PayRow, ...]
    ledger: tuple[tuple[str, str], ...]
    balance: str
    ahead: bool
    headline: str
    won: bool

    def pay_rows(self, room: int) -> tuple[PayRow, ...]:
        """As much of the paytable as there is room for, with the line that pays in sight."""
        paying = next((place for place, row in enumerate(self.paytable) if row.paying), 0)
        return self.paytable[max(0, paying + 1 - room) :][:room]


def card_table_of(moment: Moment) -> CardTable:
    view: CardState = moment.view
    rules, score = view.rules, view.score
    hand, turned = view.cards, float(rules.cards)
    if isinstance(moment.upcoming, HandDealt):
        hand, turned = moment.upcoming.cards, moment.progress * (rules.cards + 0.5)
    faces = [
        Card(
            RANKS[rank_of(card)],
            SUITS[suit_of(card)],
            is_red(card),
            marked=score is not None and place in score.marked,
            turned=min(1.0, turned - place),
        )
        for place, card in enumerate(hand)
        if turned > place
    ]
    wins, hands = format_number(view.wins), format_number(view.hands)
    return CardTable(
        cards=(*faces, *[None] * (rules.cards - len(faces))),
        paytable=tuple(
            PayRow(
                _sentence_case(line.name),
                rules.money(line.amount),
                score is not None and score.line == number,
            )
            for number, line in enumerate(rules.pays)
        ),
        ledger=(
            (_("Hands won"), _("{wins} of {hands}", wins=wins, hands=hands)),
            (_("Staked"), rules.money(view.staked)),
            (_("Paid out"), rules.money(view.paid)),
        ),
        balance=format_change(view.net, rules.currency),
        ahead=view.net >= 0,
        headline=_headline(view),
        won=score is not None and score.payout > 0,
    )


def _headline(view: CardState) -> str:
    if view.score is None:
        return "" if view.hands else view.rules.about
    if view.score.line is None:
        return _("No win")
    payout, reason = view.rules.money(view.score.payout), view.rules.pays[view.score.line].name
    return _("{payout} for {reason}!", payout=payout, reason=reason)


def _sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
