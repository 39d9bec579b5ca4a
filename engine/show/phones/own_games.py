"""Each person's own game, which is worked out from the shared one and their answers."""

from functools import lru_cache, reduce
from typing import Any

from attrs import evolve

from engine.core.dealer import derive_seed
from engine.core.header import Header
from engine.core.hostable import hosting_rules
from engine.show.crowd import Person
from engine.show.state import HostedGame, ShowState

Answers = tuple[str, ...]
"""To each offer and the swap, until the person's game was settled. "" is for no answer."""


def answers_in(show: ShowState, game: HostedGame, person: int) -> Answers | None:
    """None for somebody who joined after that game's first offer had closed."""
    decisions = show.crowd.decisions_in(game.number)
    if decisions and person not in decisions[0].answers:
        return None
    return tuple(ballot.answers[person] for ballot in decisions if person in ballot.answers)


def own_view(show: ShowState, game: HostedGame, answers: Answers) -> Any:
    """Only the last answer can have changed anything, so most people share one view."""
    earlier = ("",) * (len(answers) - 1)
    plugin: Any = show.plugin  # it is hashable, though its type does not say so
    return _view_after(plugin, game.header.rules, game.state, earlier + answers[-1:])


def own_header(game: HostedGame, person: Person) -> Header:
    own_id = derive_seed(person.number, game.header.id, 0)
    return evolve(game.header, id=f"{own_id:016x}", contestant=person.name)


@lru_cache(maxsize=256)
def _view_after(plugin: Any, rules: Any, shared: Any, answers: Answers) -> Any:
    state = plugin.start(rules)
    for _seat, command in hosting_rules(plugin).own_moves(shared, answers):
        state = reduce(plugin.evolve, plugin.decide(state, command), state)
    return plugin.view(state)
