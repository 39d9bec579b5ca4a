"""Deal or No Deal on the `Game` protocol. The entry point names `GAME`."""

from collections.abc import Sequence

from engine.core.dealer import Draw, Stream
from engine.core.game import Choice, Command, Game, Option, PackagedRules, Seat, no_such_option
from engine.games.briefcases import (
    answers,
    decide,
    edition_file,
    evolve,
    imported_narration,
    narration,
)
from engine.games.briefcases.commands import COMMANDS, MakeOffer, RevealAll
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.events import EVENTS
from engine.games.briefcases.view import Phase, State, View
from engine.words.translation import _

_TURNS = {
    **dict.fromkeys(Phase, Seat.PLAYER),
    Phase.FILLING: Seat.DEALER,
    Phase.CALLING: Seat.BANKER,
    Phase.OVER: None,
}


class Briefcases(Game[Edition, State, View]):
    name = "briefcases"
    rules_type = Edition
    commands = COMMANDS
    events = EVENTS
    presets = {
        name: PackagedRules("engine.games.briefcases", f"editions/{name}.toml")
        for name in ("classic", "us", "uk", "nl", "de")
    }
    rule_keys = edition_file.KEYS

    read_rules = staticmethod(edition_file.read_edition)
    describe = staticmethod(narration.describe)
    start = staticmethod(evolve.start)
    decide = staticmethod(decide.decide)
    evolve = staticmethod(evolve.evolve)

    legal_moves = staticmethod(answers.legal_moves)
    spell = staticmethod(answers.spell)
    parse = staticmethod(answers.parse)
    ask = staticmethod(narration.ask)
    narrate = staticmethod(narration.narrate)
    retell = staticmethod(imported_narration.retell)
    status = staticmethod(narration.status)
    chapter = staticmethod(narration.chapter)

    def turn(self, state: State) -> Seat | None:
        return _TURNS[state.view.phase]

    def view(self, state: State) -> View:
        return state.view

    def draw(self, state: State) -> Draw:
        edition = state.view.edition
        return Draw("layout", 0, edition.cases, edition.cases, shuffle=edition.shuffle)

    def wrap_up(self, view: View) -> Command | None:
        return RevealAll() if view.deal and view.phase is Phase.OPENING else None

    def banker(self, rules: Edition) -> str:
        return rules.banker.kind

    def banker_move(self, view: View, noise: Stream) -> Command:
        return MakeOffer(view.edition.banker.offer_for(view, noise))

    def options(self, rules: Edition) -> Sequence[Option]:
        bankers = rules.bankers().values()
        choices = (Choice(one.kind, _(one.title), _(one.description)) for one in bankers)
        return [Option("banker", _("Which banker?"), tuple(choices))]

    def with_option(self, rules: Edition, option: str, value: str) -> Edition:
        if option != "banker":
            raise no_such_option(rules, option)
        return rules.with_banker(value)


GAME = Briefcases()
