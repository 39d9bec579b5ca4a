"""A card table at one moment: the hand, the paytable and the money."""

from typing import NamedTuple

from engine.amounts.formatting import format_change, format_short
from engine.games.cards.deck import RANKS, SUITS, is_red, rank_of, suit_of
from engine.games.cards.narration import warning
from engine.games.cards.play import CardState, HandDealt
from engine.words.language import format_number
from engine.words.text import format_percent
from engine.words.translation import _
from frontends.screens.presenting.presentation import Moment
from frontends.screens.toolkit.report import Chart, Series, vertical_scale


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
    """The hand, in which None is a card that is face down."""
    paytable: tuple[PayRow, ...]
    ledger: tuple[tuple[str, str], ...]
    main_figure: tuple[str, str]
    """The purse, or in a game with none the balance, and its name."""
    ahead: bool
    headline: str
    won: bool
    odds: str
    chart: Chart | None
    """The chart of the purse."""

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
    figures = [(_("Profit"), format_change(view.net, rules.currency))]
    if view.purse is not None:
        figures.insert(0, (_("Purse"), rules.money(view.purse)))
    return CardTable(
        cards=(*faces, *[None] * (rules.cards - len(faces))),
        paytable=tuple(
            PayRow(
                _sentence_case(_(line.name)),
                rules.money(line.amount * (view.bet or rules.stake) // rules.stake),
                score is not None and score.line == number,
            )
            for number, line in enumerate(rules.pays)
        ),
        ledger=(
            *figures[1:],
            (_("Hands won"), _("{wins} of {hands}", wins=wins, hands=hands)),
            (_("Staked"), rules.money(view.staked)),
            (_("Paid out"), rules.money(view.paid)),
        ),
        main_figure=figures[0],
        ahead=view.net >= 0,
        headline=_headline(view),
        won=score is not None and score.payout > 0,
        odds=odds_in_words(moment.facts),
        chart=_purse_chart(view),
    )


def odds_in_words(odds: tuple[float, float] | None) -> str:
    if odds is None:
        return ""
    chance, edge = odds
    if not chance:
        return _("No hand can win")
    form = _("Wins {chance} of hands. House edge: {edge}")
    if edge < 0:
        form = _("Wins {chance} of hands. Your edge: {edge}")
    return form.format(chance=format_percent(chance, 1), edge=format_percent(abs(edge), 2))


def _purse_chart(view: CardState) -> Chart | None:
    if (start := view.rules.purse) is None:
        return None
    purses, currency = [start + net for net in view.balances], view.rules.currency
    height, labels = vertical_scale(
        [start, *purses], lambda cents: format_short(int(cents), currency)
    )
    width = max(10, len(purses) - 1)
    line = Series(
        "", "main", tuple((hand / width, height(purse)) for hand, purse in enumerate(purses))
    )
    return Chart((Series("", "faint", ((0, height(start)), (1, height(start)))), line), labels[::2])


def _headline(view: CardState) -> str:
    if view.score is None:
        return "" if view.hands else warning(view) or _(view.rules.about)
    if view.score.line is None:
        return _("No win")
    payout, reason = view.rules.money(view.score.payout), _(view.rules.pays[view.score.line].name)
    return _("{payout} for {reason}!", payout=payout, reason=reason)


def _sentence_case(text: str) -> str:
    return text[:1].upper() + text[1:]
