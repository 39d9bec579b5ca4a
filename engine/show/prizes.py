"""Real prizes, which people choose in order of place once the show has ended."""

from engine.core.dealer import derive_seed
from engine.errors import IllegalMove
from engine.show.results import results_of
from engine.show.state import ShowState
from engine.words.text import as_seen, quoted
from engine.words.translation import _


def prizes_left(show: ShowState) -> list[int]:
    """The places in the plan's list of the prizes that are left, from the best."""
    taken = set(show.prizes_taken.values())
    return [place for place in range(len(show.plan.prizes)) if place not in taken]


def numbered_prizes(show: ShowState) -> tuple[tuple[int, str], ...]:
    """One of each kind that is left, with its number in the plan's list, counting from 1."""
    first: dict[str, int] = {}
    for place in prizes_left(show):
        first.setdefault(show.plan.prizes[place], place + 1)
    return tuple((number, name) for name, number in first.items())


def prize_called(show: ShowState, text: str) -> int:
    """The place of the prize with that number or that name."""
    prizes = numbered_prizes(show)
    by_number = [number for number, _name in prizes if str(number) == text.strip()]
    by_name = [number for number, name in prizes if as_seen(name) == as_seen(text)]
    if not (found := by_number or by_name):
        raise IllegalMove(_("{text} is not one of the prizes that are left.", text=quoted(text)))
    return found[0] - 1


def next_to_choose(show: ShowState) -> int | None:
    """Who chooses a prize next.

    Ties are drawn from the seed, and those who did not play go last.
    """
    if not (prizes_left(show) and show.finished_games):
        return None
    people = results_of(show).people

    def turn_of(number: int) -> tuple[int, int]:
        return people[number].place or len(people) + 1, derive_seed(show.seed, "prizes", number)

    waiting = [number for number in show.present if number not in show.prizes_taken]
    return min(waiting, key=turn_of, default=None)
