"""Where everybody plays: each person's own game, from the shared one and their decisions."""

from functools import lru_cache, reduce
from typing import Any

from engine.core.hostable import hosting_rules
from engine.show.state import HostedGame, ShowState

Answers = tuple[str, ...]
"""One person's answer to each offer and the swap, up to their deal. "" is for no answer."""


def answers_in(show: ShowState, game: HostedGame, person: int) -> Answers | None:
    """A person's answers in a game.

    It is None if they were removed, or joined after its last offer.
    """
    removed_from, missed = show.people[person].removed_from, show.people[person].missed_games
    was_away = game.number in missed or (removed_from is not None and removed_from <= game.number)
    if game.is_dropped or was_away:
        return None
    hosting, answers = show.hosting, []
    offers = hosting.count_offers(game.header.rules)
    was_asked = any(person in closed.answers for closed in game.decisions[:offers])
    if len(game.decisions) >= offers and not was_asked:
        return None
    for closed in game.decisions:
        answers.append(closed.answers.get(person, ""))
        if hosting.settles(answers[-1]):
            break
    return tuple(answers)


def still_playing(show: ShowState) -> list[int]:
    """The people who play the game that is on, and have not dealt."""
    decisions, settles = show.game.decisions, show.hosting.settles
    dealt = {one for closed in decisions for one, text in closed.answers.items() if settles(text)}
    people = [number for number in show.present if number not in dealt]
    if len(decisions) < show.hosting.count_offers(show.game.header.rules):
        return people
    return [number for number in people if number in decisions[-1].answers]


def own_view(show: ShowState, game: HostedGame, answers: Answers) -> Any:
    """The view of one person's game.

    Only the last answer can have changed anything, so most people share one view.
    """
    earlier = ("",) * (len(answers) - 1)
    plugin: Any = show.plugin  # it is hashable, though its type does not say so
    return _view_after(plugin, game.header.rules, game.state, earlier + answers[-1:])


@lru_cache(maxsize=256)
def _view_after(plugin: Any, rules: Any, shared: Any, answers: Answers) -> Any:
    state = plugin.start(rules)
    for _seat, command in hosting_rules(plugin).own_moves(shared, answers):
        state = reduce(plugin.evolve, plugin.decide(state, command), state)
    return plugin.view(state)
