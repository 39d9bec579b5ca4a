"""Which games were played by the same person.

Two classes may each have an Ana. So a name is one person only within a show, within the shows that
had one class list, or among the games that were played outside any show. A list stays the same one
when a few pupils come or go.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from operator import attrgetter
from typing import NamedTuple

from engine.core.header import Header
from engine.errors import BadFile
from engine.hosting.saved_shows import read_show
from engine.store.home import natural_order
from engine.words.text import as_seen
from sims.recordings.exporting import player_of
from sims.recordings.sample import Source

_LEAST_IN_COMMON = 0.8
"""Two class lists are one if they share this much of the longer."""


class Person(NamedTuple):
    name: str
    """The name as it was first spelled. Somebody with no name goes by their game's id."""
    show: str | None
    """The id of their first show, if somebody else has the same name."""
    games: list[int]
    """The places of their games among the sources."""


def people_in(sources: Sequence[Source], *, merge_names: bool = False) -> list[Person]:
    """The people who played, sorted by name. With `merge_names`, one name is always one person."""
    by_name: dict[str | int, list[int]] = defaultdict(list)
    for place, source in enumerate(sources):
        # Nothing says that two games with no name had one player.
        by_name[as_seen(name_in(source.header)) or place].append(place)
    people, rosters = [], _Rosters()
    for places in by_name.values():
        is_one = merge_names or len({_show_of(sources[place].header) for place in places}) == 1
        namesakes: dict[Hashable, list[int]] = defaultdict(list)
        for place in places:
            namesakes[None if is_one else rosters.class_of(sources[place])].append(place)
        for games in namesakes.values():
            header = min((sources[game].header for game in games), key=attrgetter("started"))
            show = _show_of(header) if len(namesakes) > 1 else None
            people.append(Person(name_in(header) or header.id, show, games))
    return sorted(people, key=lambda person: natural_order(person.name.casefold()))


def has_several_people(sources: Sequence[Source]) -> bool:
    """Whether the logs show that several people played. Games with no name may be one person's."""
    return len({as_seen(player_of(source.header)) for source in sources} - {""}) > 1


def name_in(header: Header) -> str:
    return "" if header.is_named_by_number else player_of(header)


def _show_of(header: Header) -> str | None:
    return header.show.id if header.show else None


class _Rosters:
    """The names on each show's class list. A show's file is read once, and only when needed."""

    def __init__(self) -> None:
        self._names: dict[str, frozenset[str]] = {}

    def class_of(self, source: Source) -> Hashable:
        """The class list that has the game's player, or else its show, or else None."""
        if (show := _show_of(source.header)) is None:
            return None
        if show not in self._names:
            try:
                roster = read_show(source.path).state.plan.roster
            except BadFile:  # the logs were handed on without their show's file
                roster = ()
            self._names[show] = frozenset(as_seen(member.name) for member in roster)
        if as_seen(name_in(source.header)) not in (names := self._names[show]):
            return show
        return next(one for one in self._names.values() if _are_one_list(one, names))


def _are_one_list(one: frozenset[str], other: frozenset[str]) -> bool:
    return len(one & other) >= _LEAST_IN_COMMON * max(len(one), len(other))
