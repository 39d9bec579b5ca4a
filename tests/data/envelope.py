"""An outside game that uses every part of the protocol that craps does not."""

from attrs import evolve, frozen

import dealhouse
from dealhouse import Choice, Command, Event, GameEnded, IllegalMove, Option, Seat


@frozen
class Rules:
    name: str
    currency: str
    notes: tuple[int, ...]
    buyer: str


@frozen
class Bid(Command):
    amount: int


@frozen
class Answer(Command):
    word: str


@frozen
class Filled(dealhouse.SealedEvent):
    amount: int


@frozen
class BidMade(Event):
    amount: int


@frozen
class Sold(Event):
    pass


@frozen
class View:
    rules: Rules
    is_filled: bool = False
    bid: int | None = None
    is_sold: bool = False
    is_over: bool = False


@frozen
class State:
    view: View
    secret: int = 0


class Envelope(dealhouse.Game[Rules, State, View]):
    name = "envelope"
    rules_type = Rules
    commands = (Bid, Answer)
    events = (Filled, BidMade, Sold)
    presets = {"envelope": {"name": "Envelope", "notes": [5, 777]}}
    rule_keys = ("notes",)

    def read_rules(self, table):
        notes = tuple(note.amount("€") for note in table.get("notes").items("a list of amounts"))
        return Rules(table.get("name").text(80), "€", notes, "steady")

    def describe(self, rules):
        return "Sell the envelope, or open it"

    def options(self, rules):
        buyers = Choice("steady", "Steady"), Choice("moody", "Moody")
        return [Option("buyer", "Who is bidding?", buyers)]

    def with_option(self, rules, option, value):
        if option != "buyer":
            return super().with_option(rules, option, value)
        return evolve(rules, buyer=value)

    def banker(self, rules):
        return rules.buyer

    def banker_move(self, view, noise):
        return Bid(100_00 if view.rules.buyer == "steady" else 1 + noise.below(99_00))

    def start(self, rules):
        return State(View(rules))

    def turn(self, state):
        view = state.view
        if not view.is_filled:
            return Seat.DEALER
        return None if view.is_over else Seat.BANKER if view.bid is None else Seat.PLAYER

    def draw(self, state):
        return dealhouse.Draw("notes", 0, len(state.view.rules.notes), 1)

    def decide(self, state, command):
        view = state.view
        if isinstance(command, dealhouse.Drawn):
            return (Filled(view.rules.notes[command.values[0]]),)
        if isinstance(command, Bid):
            return (BidMade(command.amount),)
        if command not in self.legal_moves(view):
            raise IllegalMove("Not now.")
        if command.word == "sell":
            return (Sold(),)
        return (GameEnded(view.bid if view.is_sold else state.secret),)

    def evolve(self, state, event):
        match event:
            case Filled(amount):
                return State(evolve(state.view, is_filled=True), amount)
            case BidMade(amount):
                return evolve(state, view=evolve(state.view, bid=amount))
            case Sold():
                return evolve(state, view=evolve(state.view, is_sold=True))
        return evolve(state, view=evolve(state.view, is_over=True))

    def view(self, state):
        return state.view

    def legal_moves(self, view):
        if view.is_over or view.bid is None:
            return []
        return [Answer("leave")] if view.is_sold else [Answer("sell"), Answer("open")]

    def wrap_up(self, view):
        return Answer("leave") if view.is_sold and not view.is_over else None

    def spell(self, command):
        return command.word

    def ask(self, view):
        return "Sell or open?"

    def status(self, view):
        return [f"The buyer is {view.rules.buyer}."]

    def chapter(self, view):
        return "After the sale" if view.is_sold else "The auction"

    def narrate(self, view, event):
        match event:
            case BidMade(amount):
                return f"The bid is {dealhouse.format_amount(amount, '€')}."
            case GameEnded(winnings):
                return f"The player has {dealhouse.format_amount(winnings, '€')}."
        return "Sold."
