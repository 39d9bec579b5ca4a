"""The presenter of the card games."""

from collections.abc import Sequence
from typing import Any

from attrs import evolve

from engine.amounts.formatting import format_change
from engine.core.game import AnyGame, Command, Option
from engine.core.moves import Update
from engine.errors import IllegalMove
from engine.games.cards.play import (
    BetRefused,
    CardState,
    DealHand,
    GameEnded,
    HandDealt,
    HandScored,
)
from engine.games.cards.plugin import WORDS
from engine.words.translation import _, ngettext, pgettext
from frontends.screens.cards.odds import odds_of, odds_task
from frontends.screens.cards.picture import CardTable, card_table_of, odds_in_words
from frontends.screens.cards.rules_text import rules_in_words
from frontends.screens.presenting.presentation import Dialog, LegalMove, Moment, Task
from frontends.screens.presenting.presenter import Presenter
from frontends.screens.toolkit.pages import Section
from frontends.screens.toolkit.playhead import Pace
from frontends.screens.toolkit.screen import Sound

_SECONDS_A_CARD = 0.28


def _on_average(net: float, view: CardState) -> str:
    amount = view.rules.money(abs(round(net)))
    if net > 0:
        return _("On those stakes, on average you would win {amount}.", amount=amount)
    return _("On those stakes, on average you would lose {amount}.", amount=amount)


class CardPresenter(Presenter):
    layout = "cards"
    usual_move = "deal"
    can_be_simulated = True
    tones = {DealHand: "yes"}

    def label(self, command: Command) -> str:
        return (
            pgettext("cards", "Deal")
            if isinstance(command, DealHand)
            else _(WORDS[type(command)][1])
        )

    def about_amount(self, view: CardState, move: LegalMove) -> tuple[str, ...]:
        return (_("You have {purse}.", purse=view.rules.money(view.purse or 0)),)

    def why_refused(self, view: CardState, refusal: IllegalMove) -> str:
        if not isinstance(refusal, BetRefused):
            return str(refusal)
        stake, purse = view.rules.stake, view.purse or 0
        step, most = view.rules.money(stake), view.rules.money(purse - purse % stake)
        return _("You can bet from {step} to {most}, in steps of {step}.", step=step, most=most)

    def amount_step(self, view: CardState) -> int:
        return view.rules.stake

    def facts(self) -> Task:
        return Task.of(odds_task, self.header.rules)

    def in_words(self, facts: tuple[float, float] | None) -> str:
        return odds_in_words(facts)

    def picture(self, moment: Moment) -> CardTable:
        return card_table_of(moment)

    def heading(self, moment: Moment) -> str:
        rules = moment.view.rules
        dealer = _("infinite deck")
        if rules.decks is not None:
            dealer = ngettext("single deck", "{count} decks", rules.decks)
        return _(
            "{stake} a hand · {dealer}",
            stake=rules.money(moment.view.bet or rules.stake),
            dealer=dealer,
        )

    def pace(self, update: Update) -> Pace:
        if update.view.hands_to_come:
            return Pace(0.0, 0.35 if update.view.score else 0.0)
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
        lines = [line]
        if moment.facts and view.hands:
            lines.append(_on_average(-moment.facts[1] * view.staked, view))
        title = _("Cashed out") if view.bet else _("You are broke")
        return Dialog(title, net, tuple(lines), celebrate=view.net > 0)

    @classmethod
    def options(cls, game: AnyGame, rules: Any) -> Sequence[Option]:
        dealers, *others = game.options(rules)
        choices = (
            evolve(one, detail=odds_in_words(odds_of(rules.with_decks(one.value))) or one.detail)
            for one in dealers.choices
        )
        return [evolve(dealers, choices=tuple(choices)), *others]

    @classmethod
    def help(cls, game: AnyGame, rules: Any) -> tuple[Section, tuple[tuple[str, str], ...]]:
        return rules_in_words(rules), super().help(game, rules)[1]


PRESENTER = CardPresenter
