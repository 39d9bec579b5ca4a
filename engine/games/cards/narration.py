"""A card game in words: the log book, the question and the state of play."""

from collections.abc import Sequence

from engine.amounts.formatting import format_change
from engine.core.game import Event
from engine.games.cards.deck import card_name
from engine.games.cards.play import (
    BetSet,
    CardState,
    HandDealt,
    HandScored,
    SeriesBegun,
    StakePlaced,
)
from engine.words.text import joined, listed
from engine.words.translation import N_, _, ngettext

_ACES = {"high": N_("Aces: high."), "low": N_("Aces: low."), "both": N_("Aces: both.")}


def ask(view: CardState) -> str:
    stake = view.rules.money(view.bet)
    if view.purse:
        question = _("You have {purse}, and bet {stake}: deal, ten, bet AMOUNT or cash out?")
        return question.format(purse=view.rules.money(view.purse), stake=stake)
    return _("Hand {hand} costs {stake}: deal or cash out?", hand=view.hands + 1, stake=stake)


def status(view: CardState) -> Sequence[str]:
    decks = view.rules.decks
    dealer = _("Dealer: infinite.")
    if decks is not None:
        dealer = ngettext("Dealer: single.", "Dealer: {count} decks.", decks)
    return [] if view.hands else [joined(dealer, _(_ACES[view.rules.ace]), warning(view))]


def warning(view: CardState) -> str:
    return _("With this dealer, no hand can win.") if view.rules.needs_more_decks else ""


def chapter(view: CardState) -> str:
    return _("Hand {hand}", hand=view.hands) if view.hands else _("Start")


def narrate(view: CardState, event: Event) -> str:
    money, net = view.rules.money, format_change(view.net, view.rules.currency)
    match event:
        case SeriesBegun(hands):
            return _("The next {hands} hands are dealt one after another.", hands=hands)
        case BetSet(amount):
            return _("The bet is now {stake}.", stake=money(amount))
        case StakePlaced(hand, amount):
            return _("Hand {hand}: {stake} is staked.", hand=hand, stake=money(amount))
        case HandDealt(cards):
            return _("Dealt: {cards}.", cards=", ".join(map(card_name, cards)))
        case HandScored(payout, int(line), marked):
            reason = _(view.rules.pays[line].name)
            if 0 < len(marked) < len(view.cards):
                reason += f" ({listed(card_name(view.cards[place]) for place in marked)})"
            return _(
                "Paid {payout} for {reason}. Balance: {net}.",
                payout=money(payout),
                reason=reason,
                net=net,
            )
        case HandScored():
            return _("No win. Balance: {net}.", net=net)
    if not view.bet:
        return ngettext("Broke after {count} hand.", "Broke after {count} hands.", view.hands)
    return ngettext(
        "Cashed out after {count} hand: {paid} paid out, {net} net.",
        "Cashed out after {count} hands: {paid} paid out, {net} net.",
        view.hands,
        paid=money(view.paid),
        net=net,
    )
