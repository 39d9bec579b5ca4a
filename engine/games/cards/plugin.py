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
    CardState,
    CashOut,
    DealHand,
    GameEnded,
    HandDealt,
    HandScored,
    StakePlaced,
)
from engine.games.cards.rules import CardRules
from engine.words.translation import _


class Cards(Game[CardRules, CardState, CardState]):
    name = "cards"
    rules_type = CardRules
    commands = (DealHand, CashOut)
    events = (StakePlaced, HandDealt, HandScored, GameEnded)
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
        return rules.about.removesuffix(".")

    def start(self, rules: CardRules) -> CardState:
        return CardState(rules)

    def turn(self, state: CardState) -> Seat | None:
        return None if state.over else Seat.DEALER if state.is_dealing else Seat.PLAYER

    def draw(self, state: CardState) -> Draw:
        return Draw("hand", state.hands, len(DECK), state.rules.cards, state.rules.decks)

    def view(self, state: CardState) -> CardState:
        return state

    def legal_moves(self, view: CardState) -> Sequence[Command]:
        return [DealHand(), CashOut()] if self.turn(view) is Seat.PLAYER else []

    def spell(self, command: Command) -> str:
        return "deal" if isinstance(command, DealHand) else "cash out"

    def parse(self, view: CardState, text: str) -> Command:
        return super().parse(view, "cash out" if normalised(text) == "co" else text)

    def options(self, rules: CardRules) -> Sequence[Option]:
        shuffled = _("Shuffled whole before every hand")
        dealers = (
            Choice("1", _("Single deck"), shuffled),
            Choice("6", _("Six-deck shoe"), shuffled),
            Choice(
                "infinite", _("Infinite deck"), _("Every card is drawn afresh, so cards can repeat")
            ),
        )
        return [Option("decks", _("Dealer"), dealers)]

    def with_option(self, rules: CardRules, option: str, value: str) -> CardRules:
        if option not in ("decks", "ace"):
            raise no_such_option(rules, option)
        return rules.with_decks(value) if option == "decks" else rules.with_ace(value)


GAME = Cards()
