"""The card games on the `Game` protocol. The entry point names `GAME`."""

from collections.abc import Sequence

from engine.amounts.formatting import format_change
from engine.core.dealer import Draw
from engine.core.game import (
    Choice,
    Command,
    Event,
    Game,
    Option,
    PackagedRules,
    Seat,
    no_such_option,
    normalised,
)
from engine.games.cards import play, rules_file
from engine.games.cards.deck import DECK, card_name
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
from engine.words.text import counted, listed

_DEALERS = (
    Choice("1", "Single deck", "Shuffled whole before every hand"),
    Choice("6", "Six-deck shoe", "Shuffled whole before every hand"),
    Choice("infinite", "Infinite deck", "Every card is drawn afresh, so cards can repeat"),
)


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

    def ask(self, view: CardState) -> str:
        return (
            f"Hand {view.hands + 1} costs {view.rules.money(view.rules.stake)}: deal or cash out?"
        )

    def status(self, view: CardState) -> Sequence[str]:
        return [] if view.hands else [f"Dealer: {view.rules.dealer}. Aces: {view.rules.ace}."]

    def chapter(self, view: CardState) -> str:
        return f"Hand {view.hands}" if view.hands else "Start"

    def narrate(self, view: CardState, event: Event) -> str:
        money, balance = view.rules.money, format_change(view.net, view.rules.currency)
        match event:
            case StakePlaced(hand, amount):
                return f"Hand {hand}: {money(amount)} is staked."
            case HandDealt(cards):
                return f"Dealt: {', '.join(map(card_name, cards))}."
            case HandScored(payout, int(line), marked):
                winners = listed(card_name(view.cards[place]) for place in marked)
                which = f" ({winners})" if 0 < len(marked) < len(view.cards) else ""
                reason = view.rules.pays[line].name
                return f"Paid {money(payout)} for {reason}{which}. Balance: {balance}."
            case HandScored():
                return f"No win. Balance: {balance}."
        hands = counted(view.hands, "hand")
        return f"Cashed out after {hands}: {money(view.paid)} paid out, {balance} net."

    def options(self, rules: CardRules) -> Sequence[Option]:
        return [Option("decks", "Which dealer?", _DEALERS)]

    def with_option(self, rules: CardRules, option: str, value: str) -> CardRules:
        if option not in ("decks", "ace"):
            raise no_such_option(rules, option)
        return rules.with_decks(value) if option == "decks" else rules.with_ace(value)


GAME = Cards()
