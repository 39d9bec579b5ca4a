"""The dealer's part in a show on phones: whose pick it is, and the moves made for the room."""

from engine.core.dealer import Stream, derive_seed
from engine.core.game import Command
from engine.show.phones.commands import GivePick
from engine.show.state import ShowState


def dealers_move_for_crowd(show: ShowState) -> Command | None:
    """None if a case is to be picked at random."""
    crowd = show.crowd
    if not show.hosting.has_shared_pick(show.view):
        return show.hosting.move_of_the_room(show.view)
    if crowd.pick is not None:
        return show.plugin.parse(show.view, crowd.pick) if crowd.pick else None
    if not show.plan.questions:
        return GivePick(_next_in_order(show))
    people = [n for n in crowd.people if not crowd.is_closed or n in crowd.ballots[-1].right]
    if not people:
        return None
    fewest = min(map(crowd.pickers.count, people))
    people = [number for number in people if crowd.pickers.count(number) == fewest]
    stream = Stream(show.game.header.seed or 0, "picker", len(crowd.pickers))
    return GivePick(people[stream.below(len(people))])


def _next_in_order(show: ShowState) -> int:
    """Each person has a place in a ring, so one who joins or leaves moves nobody else."""
    seed, crowd = show.games[0].header.seed or 0, show.crowd

    def place(number: int) -> int:
        return derive_seed(seed, "order", number)

    last = place(crowd.pickers[-1]) if crowd.pickers else -1
    later = [number for number in crowd.people if place(number) > last]
    return min(later or crowd.people, key=place)
