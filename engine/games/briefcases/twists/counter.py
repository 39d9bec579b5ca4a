"""The counter-offer: once a game the player names a price, and the banker takes it or leaves it."""

from collections.abc import Sequence

from attrs import evolve, frozen

from engine.core.dealer import Stream
from engine.core.game import Command, Event
from engine.errors import IllegalMove
from engine.games.briefcases.decide import MAX_OFFER, Events, after_refusal
from engine.games.briefcases.events import DealAccepted
from engine.games.briefcases.evolve import moved_on
from engine.games.briefcases.narration import offer_name
from engine.games.briefcases.twists.twist import Twist
from engine.games.briefcases.view import Phase, State, View
from engine.words.translation import N_, _

LEAST_TOP = 1.2
"""A formula's limit can be this many times its offer, even where that is above the mean."""


@frozen
class Counter(Command):
    takes_amount = True
    amount: int


@frozen
class AnswerCounter(Command):
    accept: bool


@frozen
class CounterMade(Event):
    amount: int


@frozen
class CounterAccepted(Event):
    amount: int


@frozen
class CounterRefused(Event):
    amount: int


class CounterOffer(Twist):
    """The counter-offer twist.

    A host or a record may use it even if the edition does not offer it.
    """

    commands = (Counter, AnswerCounter)
    events = (CounterMade, CounterAccepted, CounterRefused)
    words = {Counter: (N_("counter"), N_("Counter"))}
    record_names = {CounterMade: "counter", CounterAccepted: "accept", CounterRefused: "refuse"}
    calls = (CounterAccepted, CounterRefused)
    is_final = True

    def decide(self, state: State, command: Command) -> Events | None:
        view = state.view
        match view.phase, command, view.counter:
            case Phase.DECIDING, Counter(), (_offer, _price):
                raise IllegalMove(_("There is only one counter-offer in a game."))
            case Phase.DECIDING, Counter(price), None:
                if type(price) is not int or not view.offer < price <= MAX_OFFER:
                    offer = view.edition.money(view.offer)
                    raise IllegalMove(_("Name a price that is higher than {offer}.", offer=offer))
                return (CounterMade(price),)
            case Phase.COUNTERED, AnswerCounter(True), (_offer, price):
                return CounterAccepted(price), DealAccepted(price)
            case Phase.COUNTERED, AnswerCounter(), (_offer, price):
                return CounterRefused(price), *after_refusal(state)
        return None

    def evolve(self, view: View, event: Event) -> View:
        if isinstance(event, CounterMade):
            return evolve(view, phase=Phase.COUNTERED, counter=(view.offers[-1], event.amount))
        return moved_on(view) if isinstance(event, CounterRefused) else view

    def narrate(self, view: View, event: Event) -> str:
        price = view.edition.money(price_asked(view))
        if isinstance(event, CounterMade):
            return _("A counter-offer: the player asks for {price}.", price=price)
        if isinstance(event, CounterAccepted):
            return _("The banker agrees to {price}.", price=price)
        return _("The banker will not pay {price}, and the offer is gone.", price=price)

    def moves(self, view: View) -> Sequence[Command]:
        return [Counter(view.offer + 1)] if view.can_counter and view.offer < MAX_OFFER else []

    def default_answer(self, view: View) -> None:
        """There is none, as the offer can still be taken or refused."""

    def ask(self, view: View) -> str:
        offer = offer_name(view.edition, view.offers[-1])
        return _("{offer}: deal, no deal, or counter with a price of your own?", offer=offer)


def price_asked(view: View) -> int:
    return view.counter[1] if view.counter else 0


def highest_limit(offer: int, mean: float) -> float:
    """A formula's secret limit is uniform between the offer and this."""
    return max(mean, LEAST_TOP * offer)


def formula_answer(view: View, noise: Stream) -> AnswerCounter:
    limit = view.offer + noise.fraction() * (highest_limit(view.offer, view.mean) - view.offer)
    return AnswerCounter(price_asked(view) <= limit)
