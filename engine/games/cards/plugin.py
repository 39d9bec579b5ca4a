"""The card games on the `Game` protocol. The entry point names `GAME`."""

from collections.abc import Sequence

from engine.core.dealer import Draw
from engine.core.game import (
    Choice,
    Command,
    Game,
    Option,
    PackagedRules,
    Seat,
    no_such_option,
)
from engine.core.spelling import normalised
from engine.games.cards import narration, play, rules_file
from engine.games.cards.deck import DECK
from engine.games.cards.play import (
    BetSet,
    CardState,
    CashOut,
    DealHand,
    DealTen,
    GameEnded,
    HandDealt,
    HandScored,
    SeriesBegun,
    SetBet,
    StakePlaced,
)
from engine.games.cards.rules import CardRules
from engine.words.translation import N_, _, pgettext

WORDS: dict[type[Command], tuple[str, str]] = {
    DealHand: (N_("deal"), N_("Deal")),
    DealTen: (N_("ten"), N_("Ten hands")),
    SetBet: (N_("bet"), N_("Bet")),
    CashOut: (N_("cash out"), N_("Cash out")),
}
"""How each move is typed, and its label."""


class Cards(Game[CardRules, CardState, CardState]):
    name = "cards"
    rules_type = CardRules
    commands = (DealHand, DealTen, SetBet, CashOut)
    events = (SeriesBegun, BetSet, StakePlaced, HandDealt, HandScored, GameEnded)
    presets = {
        name: PackagedRules("engine.games.cards", f"games/{name}.toml")
        for name in ("boss", "twins", "biggie", "sweethearts", "runny", "zebra")
    }
    rule_keys = rules_file.KEYS

    read_rules = staticmethod(rules_file.read_card_rules)
    decide = staticmethod(play.decide)
    evolve = staticmethod(play.evolve)
    ask = staticmethod(narration.ask)
    status = staticmethod(narration.status)
    chapter = staticmethod(narration.chapter)
    narrate = staticmethod(narration.narrate)

    def describe(self, rules: CardRules) -> str:
        return _(rules.about).removesuffix(".")

    def start(self, rules: CardRules) -> CardState:
        return CardState(rules)

    def turn(self, state: CardState) -> Seat | None:
        return None if state.over else Seat.DEALER if state.is_dealing else Seat.PLAYER

    def draw(self, state: CardState) -> Draw:
        return Draw("hand", state.hands, len(DECK), state.rules.cards, state.rules.decks)

    def view(self, state: CardState) -> CardState:
        return state

    def legal_moves(self, view: CardState) -> Sequence[Command]:
        with_purse = [DealTen(), SetBet(view.rules.stake)] if view.purse else []
        return [DealHand(), *with_purse, CashOut()] if self.turn(view) is Seat.PLAYER else []

    def spell(self, command: Command) -> str:
        return WORDS[type(command)][0]

    def parse(self, view: CardState, text: str) -> Command:
        other_words = {"co": "cash out", normalised(pgettext("cards", "Deal")): "deal"}
        return super().parse(view, other_words.get(normalised(text), text))

    def options(self, rules: CardRules) -> Sequence[Option]:
        shuffled = _("Shuffled whole before every hand")
        dealers = (
            Choice("1", _("Single deck"), shuffled),
            Choice("6", _("Six-deck shoe"), shuffled),
            Choice(
                "infinite", _("Infinite deck"), _("Every card is drawn afresh, so cards can repeat")
            ),
        )

        def is_unusual(choice: Choice) -> tuple[bool, bool]:
            dealt = rules.with_decks(choice.value)
            return dealt.needs_more_decks, dealt.decks != rules.decks

        purses = (
            Choice(
                f"{cents // 100}.{cents % 100:02}", rules.money(cents), _("What you sit down with")
            )
            for cents in (stakes * rules.stake for stakes in (20, 50, 100, 500))
        )
        return [
            Option("decks", _("Dealer"), tuple(sorted(dealers, key=is_unusual))),
            Option("purse", _("Purse"), tuple(purses)),
        ]

    def with_option(self, rules: CardRules, option: str, value: str) -> CardRules:
        changes = {"decks": rules.with_decks, "ace": rules.with_ace, "purse": rules.with_purse}
        if option not in changes:
            raise no_such_option(rules, option)
        return changes[option](value)


GAME = Cards()
