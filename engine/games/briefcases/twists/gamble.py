"""The banker's gamble: after a deal, give the money back and take the case."""

from collections.abc import Sequence

from attrs import evolve, frozen

from engine.core.game import Command, Event
from engine.games.briefcases.decide import Events, after_refusal, own_case, reveal
from engine.games.briefcases.evolve import moved_on
from engine.games.briefcases.narration import offer_name
from engine.games.briefcases.twists.twist import Twist
from engine.games.briefcases.view import Phase, State, View
from engine.words.translation import N_, _


@frozen
class OfferGamble(Command):
    pass


@frozen
class Gamble(Command):
    pass


@frozen
class Stick(Command):
    pass


@frozen
class GambleOffered(Event):
    pass


@frozen
class GambleTaken(Event):
    pass


@frozen
class GambleRefused(Event):
    pass


class BankersGamble(Twist):
    commands = (OfferGamble, Gamble, Stick)
    events = (GambleOffered, GambleTaken, GambleRefused)
    words = {Stick: (N_("stick"), N_("Stick")), Gamble: (N_("gamble"), N_("Gamble"))}
    record_names = {GambleOffered: "gamble offer", GambleTaken: "gamble", GambleRefused: "stick"}
    calls = (GambleOffered,)
    is_final = True

    def decide(self, state: State, command: Command) -> Events | None:
        view = state.view
        match view.phase, command:
            case _any, OfferGamble() if can_offer_gamble(view):
                return (GambleOffered(),)
            case Phase.GAMBLING, Stick():
                return GambleRefused(), *reveal(state, own_case(view))
            case Phase.GAMBLING, Gamble():
                return GambleTaken(), *after_refusal(evolve(state, view=evolve(view, deal=None)))
        return None

    def evolve(self, view: View, event: Event) -> View:
        if isinstance(event, GambleOffered):
            return evolve(view, phase=Phase.GAMBLING, gamble=view.deal)
        if isinstance(event, GambleTaken):
            return moved_on(evolve(view, deal=None))
        return evolve(view, phase=Phase.REVEALING)

    def narrate(self, view: View, event: Event) -> str:
        sentence = _("The player sticks with {deal}.")
        if isinstance(event, GambleOffered):
            sentence = _("The banker's gamble: the player may give back {deal} and take the case.")
        elif isinstance(event, GambleTaken):
            sentence = _("The player gambles, and gives back {deal}.")
        return sentence.format(deal=deal_at_stake(view))

    def moves(self, view: View) -> Sequence[Command]:
        return [Stick(), Gamble()] if view.phase is Phase.GAMBLING else []

    def default_answer(self, view: View) -> Command:
        return Stick()

    def ask(self, view: View) -> str:
        return _("Stick with {deal}, or gamble it on your case?", deal=deal_at_stake(view))


def can_offer_gamble(view: View) -> bool:
    is_for_fun = view.deal is not None and view.phase in (Phase.OPENING, Phase.CALLING)
    return is_for_fun and len(view.closed) == 1


def deal_at_stake(view: View) -> str:
    return offer_name(view.edition, view.gamble) if view.gamble else ""
