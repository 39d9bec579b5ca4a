"""Deal or No Deal on the `Game` protocol: the plain game and its twists together."""

from collections.abc import Collection, Sequence

from engine.core.dealer import Draw, Stream
from engine.core.game import Command, Event, Game, PackagedRules, Seat
from engine.games.briefcases import (
    answers,
    decide,
    edition_file,
    evolve,
    imported_narration,
    narration,
    options,
)
from engine.games.briefcases.commands import COMMANDS, OpenCase, RevealAll
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.events import EVENTS
from engine.games.briefcases.hosting import BriefcaseHosting
from engine.games.briefcases.twists.counter import CounterOffer
from engine.games.briefcases.twists.early_swap import EarlySwap
from engine.games.briefcases.twists.gamble import BankersGamble, can_offer_gamble
from engine.games.briefcases.twists.surprises import formula_move
from engine.games.briefcases.twists.twist import Twist
from engine.games.briefcases.view import Phase, State, View

TWISTS = (CounterOffer(), EarlySwap(), BankersGamble())
WORDS = answers.WORDS | {kind: words for twist in TWISTS for kind, words in twist.words.items()}

_TWIST_OF: dict[type, Twist] = {
    kind: twist for twist in TWISTS for kind in (*twist.commands, *twist.events)
}
_TURNS = {
    Phase.FILLING: Seat.DEALER,
    Phase.CHOOSING: Seat.PLAYER,
    Phase.OPENING: Seat.PLAYER,
    Phase.CALLING: Seat.BANKER,
    Phase.DECIDING: Seat.PLAYER,
    Phase.COUNTERED: Seat.BANKER,
    Phase.SWAPPING_EARLY: Seat.PLAYER,
    Phase.GAMBLING: Seat.PLAYER,
    Phase.SWAPPING: Seat.PLAYER,
    Phase.REVEALING: Seat.PLAYER,
    Phase.OVER: None,
}


class Briefcases(Game[Edition, State, View]):
    name = "briefcases"
    rules_type = Edition
    commands = (*COMMANDS, *(kind for twist in TWISTS for kind in twist.commands))
    events = (*EVENTS, *(kind for twist in TWISTS for kind in twist.events))
    presets = {
        name: PackagedRules("engine.games.briefcases", f"editions/{name}.toml")
        for name in ("classic", "us", "uk", "nl", "de", "au")
    }
    rule_keys = edition_file.KEYS
    hosting = BriefcaseHosting()

    read_rules = staticmethod(edition_file.read_edition)
    describe = staticmethod(narration.describe)
    start = staticmethod(evolve.start)
    status = staticmethod(narration.status)
    chapter = staticmethod(narration.chapter)
    with_option = staticmethod(options.with_option)
    options = staticmethod(options.options)

    def turn(self, state: State) -> Seat | None:
        return _TURNS[state.view.phase]

    def view(self, state: State) -> View:
        return state.view

    def draw(self, state: State) -> Draw:
        edition = state.view.edition
        return Draw("layout", 0, edition.cases, edition.cases, shuffle=edition.shuffle)

    def decide(self, state: State, command: Command) -> tuple[Event, ...]:
        twist = _TWIST_OF.get(type(command))
        if twist and (events := twist.decide(state, command)):
            return events
        return decide.decide(state, command)

    def evolve(self, state: State, event: Event) -> State:
        if twist := _TWIST_OF.get(type(event)):
            return State(twist.evolve(state.view, event), state.layout)
        return evolve.evolve(state, event)

    def legal_moves(self, view: View) -> Sequence[Command]:
        return [*answers.legal_moves(view), *(move for one in TWISTS for move in one.moves(view))]

    def spell(self, command: Command) -> str:
        word = WORDS.get(type(command), ("",))[0]
        return f"{word} {getattr(command, 'case', '')}".strip()

    def parse(self, view: View, text: str) -> Command:
        twist = _twist_asking(view)
        if twist and (move := twist.parse(view, text)):
            return move
        return answers.parse(view, text, {self.spell(m): m for m in self.legal_moves(view)})

    def ask(self, view: View) -> str:
        return (_twist_asking(view) or narration).ask(view)

    def narrate(self, view: View, event: Event) -> str:
        return (_TWIST_OF.get(type(event)) or narration).narrate(view, event)

    def retell(self, view: View, event: Event, unrecorded: Collection[str]) -> str | None:
        if type(event) in _TWIST_OF:
            return self.narrate(view, event)
        return imported_narration.retell(view, event, unrecorded)

    def wrap_up(self, view: View) -> Command | None:
        """The move that ends a game after a deal.

        With twists the cases are opened one by one, as the gamble may come at the last two.
        """
        if not view.deal or view.phase is not Phase.OPENING:
            return None
        return OpenCase(view.closed[0]) if view.edition.twists and view.to_open else RevealAll()

    def banker(self, rules: Edition) -> str:
        return rules.banker.kind

    def can_interrupt(self, view: View) -> bool:
        return decide.can_offer_early(view) or can_offer_gamble(view)

    def banker_move(self, view: View, noise: Stream) -> Command | None:
        return formula_move(view.edition.banker, view, noise)


def default_answer(view: View) -> Command | None:
    """What a bot answers to a twist's question. It is None for a question of the plain game."""
    twist = _twist_asking(view)
    return twist.default_answer(view) if twist else None


def is_final(view: View) -> bool:
    """Whether the answer that is now asked for settles something."""
    if view.phase in (Phase.DECIDING, Phase.SWAPPING):
        return True
    twist = _twist_asking(view)
    return twist is not None and twist.is_final


def _twist_asking(view: View) -> Twist | None:
    return next((twist for twist in TWISTS if twist.moves(view)), None)


GAME = Briefcases()
