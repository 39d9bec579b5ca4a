"""The presenter of the card games."""

from engine.amounts.formatting import format_change
from engine.core.game import Command
from engine.core.moves import Update
from engine.games.cards.play import CardState, DealHand, GameEnded, HandDealt, HandScored
from engine.words.translation import _, ngettext
from frontends.scene.cards.picture import CardTable, card_table_of
from frontends.scene.presenting.presentation import Dialog, Moment
from frontends.scene.presenting.presenter import Presenter
from frontends.scene.toolkit.playhead import Pace
from frontends.scene.toolkit.screen import Sound

_SECONDS_A_CARD = 0.28


class CardPresenter(Presenter):
    layout = "cards"
    usual_move = "deal"
    tones = {DealHand: "yes"}

    def label(self, command: Command) -> str:
        return _("Deal") if isinstance(command, DealHand) else _("Cash out")

    def picture(self, moment: Moment) -> CardTable:
        return card_table_of(moment)

    def heading(self, moment: Moment) -> str:
        rules = moment.view.rules
        dealer = _("infinite deck")
        if rules.decks is not None:
            dealer = ngettext("single deck", "{count} decks", rules.decks)
        return _("{stake} a hand · {dealer}", stake=rules.money(rules.stake), dealer=dealer)

    def pace(self, update: Update) -> Pace:
        if isinstance(update.event, HandDealt):
            return Pace(_SECONDS_A_CARD * (len(update.event.cards) + 0.5))
        return Pace(0.0, 1.2 if update.view.score else 0.0)

    def sound(self, moment: Moment) -> Sound | None:
        if isinstance(moment.upcoming, HandDealt):
            return Sound("flick", card_table_of(moment).cards.count(None))
        has_won = isinstance(moment.event, HandScored) and moment.event.payout > 0
        return Sound("good") if has_won else super().sound(moment)

    def dialog(self, moment: Moment) -> Dialog | None:
        if not isinstance(moment.event, GameEnded):
            return None
        view: CardState = moment.view
        line = ngettext(
            "{count} hand: {staked} staked, {paid} paid out.",
            "{count} hands: {staked} staked, {paid} paid out.",
            view.hands,
            staked=view.rules.money(view.staked),
            paid=view.rules.money(view.paid),
        )
        net = format_change(view.net, view.rules.currency)
        return Dialog(_("Cashed out"), net, (line,), celebrate=view.net > 0)


PRESENTER = CardPresenter
