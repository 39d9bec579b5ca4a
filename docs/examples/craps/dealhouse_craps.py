"""The pass line at craps, as a game for Dealhouse."""

from attrs import evolve, frozen

import dealhouse
from dealhouse import Command, Draw, Drawn, Event, GameEnded, IllegalMove, RuleTable, Seat


@frozen
class Rules:
    name: str
    currency: str
    stake: int


@frozen
class Roll(Command):
    pass


@frozen
class DiceThrown(Event):
    pass


@frozen
class DiceLanded(Event):
    dice: tuple[int, ...]


@frozen
class PointSet(Event):
    point: int


@frozen
class State:
    rules: Rules
    rolls: int = 0
    in_the_air: bool = False
    point: int | None = None
    over: bool = False


class Craps(dealhouse.Game[Rules, State, State]):
    name = "craps"
    rules_type = Rules
    commands = (Roll,)
    events = (DiceThrown, DiceLanded, PointSet, GameEnded)
    presets = {"craps": {"name": "Craps", "stake": 1}}

    def read_rules(self, table: RuleTable) -> Rules:
        table.allow(("name", "stake"))
        return Rules(table.get("name").text(80), "$", table.get("stake").amount("$"))

    def describe(self, rules: Rules) -> str:
        return "The pass line: roll your point again before a seven"

    def start(self, rules: Rules) -> State:
        return State(rules)

    def turn(self, state: State) -> Seat | None:
        return None if state.over else Seat.DEALER if state.in_the_air else Seat.PLAYER

    def draw(self, state: State) -> Draw:
        return Draw("dice", state.rolls, things=6, count=2, decks=None)

    def decide(self, state: State, command: Command) -> tuple[Event, ...]:
        if isinstance(command, Roll) and self.turn(state) is Seat.PLAYER:
            return (DiceThrown(),)
        if not (isinstance(command, Drawn) and state.in_the_air):
            raise IllegalMove("The dice cannot be rolled now.")
        landed = DiceLanded(tuple(value + 1 for value in command.values if value is not None))
        total, is_first = sum(landed.dice), state.point is None
        if total in ((7, 11) if is_first else (state.point,)):
            return landed, GameEnded(2 * state.rules.stake)
        if total in ((2, 3, 12) if is_first else (7,)):
            return landed, GameEnded(0)
        return (landed, PointSet(total)) if is_first else (landed,)

    def evolve(self, state: State, event: Event) -> State:
        match event:
            case DiceThrown():
                return evolve(state, rolls=state.rolls + 1, in_the_air=True)
            case DiceLanded():
                return evolve(state, in_the_air=False)
            case PointSet(point):
                return evolve(state, point=point)
        return evolve(state, over=True)

    def view(self, state: State) -> State:
        return state

    def legal_moves(self, view: State) -> list[Command]:
        return [Roll()] if self.turn(view) is Seat.PLAYER else []

    def spell(self, command: Command) -> str:
        return "roll"

    def ask(self, view: State) -> str:
        return f"Roll for your point, {view.point}." if view.point else "Roll the dice."

    def narrate(self, view: State, event: Event) -> str:
        match event:
            case DiceLanded(dice):
                return f"They land on {dice[0]} and {dice[1]}: {sum(dice)}."
            case PointSet(point):
                return f"The point is {point}."
            case GameEnded(winnings):
                return f"The bet pays {dealhouse.format_amount(winnings)}."
        return "The dice are thrown."
