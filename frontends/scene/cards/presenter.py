"""A card table at one moment, and its beats."""

from typing import NamedTuple

from engine.amounts.formatting import format_change
from engine.core.moves import Update
from engine.games.cards.deck import RANKS, SUITS, is_red, rank_of, suit_of
from engine.games.cards.play import CardState, GameEnded, HandDealt, HandScored
from engine.words.text import counted
from frontends.scene.presenting.presentation import Dialog, Moment, Staging
from frontends.scene.toolkit.playhead import Pace

_SECONDS_A_CARD = 0.28


class CardStaging(Staging):
    usual_move = "deal"

    def pace(self, update: Update) -> Pace:
        if isinstance(update.event, HandDealt):
            return Pace(_SECONDS_A_CARD * (len(update.event.cards) + 0.5))
        return Pace(0.0, 1.2 if update.view.score else 0.0)

    def cue(self, moment: Moment) -> str | None:
        if isinstance(moment.upcoming, HandDealt):
            return f"flick:{sum(card is not None for card in card_table_of(moment).cards)}"
        has_won = isinstance(moment.event, HandScored) and moment.event.payout > 0
        return "good" if has_won else super().cue(moment)

    def dialog(self, moment: Moment) -> Dialog | None:
        if not isinstance(moment.event, GameEnded):
            return None
        view: CardState = moment.view
        money = view.rules.money
        hands = counted(view.hands, "hand")
        line = f"{hands}: {money(view.staked)} staked, {money(view.paid)} paid out."
        return Dialog(
            "end", "Cashed out", format_change(view.net, view.rules.currency), (line,), view.net > 0
        )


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
    dealer: str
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
            ("Hands won", f"{view.wins:,} of {view.hands:,}"),
            ("Staked", rules.money(view.staked)),
            ("Paid out", rules.money(view.paid)),
        ),
        balance=format_change(view.net, rules.currency),
        ahead=view.net >= 0,
        dealer=f"{rules.money(rules.stake)} a hand · {rules.dealer}"
        + " deck" * (rules.decks in (1, None)),
        headline=_headline(view),
        won=score is not None and score.payout > 0,
    )


def _headline(view: CardState) -> str:
    if view.score is None:
        return "" if view.hands else view.rules.about
    if view.score.line is None:
        return "No win"
    return f"{view.rules.money(view.score.payout)} for {view.rules.pays[view.score.line].name}!"


def _sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
