"""The two rankings of a show on phones: by winnings, and by right answers."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from engine.show.phones.own_games import Answers, answers_in, own_view
from engine.show.state import HostedGame, ShowState


class Standing(NamedTuple):
    """Of a person, or of a team, whose figures are the means of its members'."""

    name: str
    cents: Fraction | int
    right: Fraction | int
    place: int
    place_by_answers: int


class Rankings(NamedTuple):
    people: dict[int, Standing]
    teams: dict[str, Standing]
    """Those that have members."""
    winnings: dict[int, dict[int, int]]
    """By the number of each finished game, what each of its players won."""


def rankings_of(show: ShowState) -> Rankings:
    people = show.crowd.people
    winnings = {game.number: _winnings_in(show, game) for game in show.finished_games}
    right = Counter(number for ballot in show.crowd.ballots for number in ballot.right)
    totals = [sum(game.get(number, 0) for game in winnings.values()) for number in people]
    names = [person.name for person in people.values()]
    ranked = dict(zip(people, _ranked(names, totals, [right[n] for n in people]), strict=True))
    members = {
        team: own
        for team in show.plan.teams
        if (own := [ranked[number] for number, one in people.items() if one.team == team])
    }
    teams = _ranked(
        list(members),
        [Fraction(sum(one.cents for one in own), len(own)) for own in members.values()],
        [Fraction(sum(one.right for one in own), len(own)) for own in members.values()],
    )
    return Rankings(ranked, {team.name: team for team in teams}, winnings)


def _winnings_in(show: ShowState, game: HostedGame) -> dict[int, int]:
    by_answers: dict[Answers, int] = {}
    winnings = {}
    for number in show.crowd.people:
        if (answers := answers_in(show, game, number)) is None:
            continue
        if answers not in by_answers:
            view = own_view(show, game, answers)
            by_answers[answers] = show.hosting.score(view, game.header.rules) or 0
        winnings[number] = by_answers[answers]
    return winnings


def _ranked(names: list[str], cents: Sequence[Any], right: Sequence[Any]) -> list[Standing]:
    columns = zip(names, cents, right, _places(cents), _places(right), strict=True)
    return [Standing(*row) for row in columns]


def _places(figures: Sequence[Any]) -> list[int]:
    """Those who are level share a place."""
    rising = sorted(figures)
    return [1 + len(rising) - bisect_right(rising, figure) for figure in figures]
