"""Who has won what in a show. It is worked out from the show's state, and never stored."""

from collections import Counter, defaultdict
from fractions import Fraction
from typing import Any, NamedTuple

from engine.amounts.cents import divide_half_up
from engine.show.state import HostedGame, ShowState


class Result(NamedTuple):
    """A game whose winnings are settled, though its cases may not be revealed yet."""

    number: int
    name: str
    view: Any


class Score(NamedTuple):
    rank: int
    name: str
    cents: int
    exact: Fraction
    """The same before it is rounded, which decides the rank."""
    results: tuple[Result, ...]
    right: int
    """How many questions were answered rightly."""


def results_of(show: ShowState) -> tuple[Result, ...]:
    return tuple(_result(show, game) for game, _winnings in _settled_games(show))


def scores_of(show: ShowState) -> tuple[Score, ...]:
    """For each team, or else for each contestant's game. Those that are level share a rank."""
    scores = _team_scores(show) if show.plan.teams else _contestant_scores(show)
    scores.sort(key=lambda score: -score.exact)
    amounts = [score.exact for score in scores]
    return tuple(score._replace(rank=amounts.index(score.exact) + 1) for score in scores)


def _settled_games(show: ShowState) -> list[tuple[HostedGame, int]]:
    settled = []
    for game in show.games:
        winnings = show.hosting.score(show.plugin.view(game.state), show.games[0].header.rules)
        if winnings is not None:
            settled.append((game, winnings))
    return settled


def _result(show: ShowState, game: HostedGame) -> Result:
    return Result(game.number, game.header.player_name or "", show.plugin.view(game.state))


def _contestant_scores(show: ShowState) -> list[Score]:
    scores = []
    for game, winnings in _settled_games(show):
        result, right = _result(show, game), sum(mark.right for mark in game.marks)
        scores.append(Score(0, result.name, winnings, Fraction(winnings), (result,), right))
    return scores


def _team_scores(show: ShowState) -> list[Score]:
    totals: dict[str, Fraction] = defaultdict(Fraction)
    results: dict[str, list[Result]] = defaultdict(list)
    right = Counter[str]()
    for game, winnings in _settled_games(show):
        right.update(mark.team for mark in game.marks if mark.right)
        for team, share in _shares(show, game, winnings).items():
            totals[team] += share
            results[team].append(_result(show, game))
    return [
        Score(
            0, team, _rounded(show, totals[team]), totals[team], tuple(results[team]), right[team]
        )
        for team in show.plan.teams
    ]


def _shares(show: ShowState, game: HostedGame, winnings: int) -> dict[str, Fraction]:
    teams = show.plan.teams
    if not (show.plan.takes_turns and show.plan.questions):
        return {show.team_without_quiz(game): Fraction(winnings)}
    asked = Counter(mark.team for mark in game.marks)
    right = Counter(mark.team for mark in game.marks if mark.right)
    if not right:
        right = asked = Counter(teams)
    if show.header.is_carried_over:  # the first format shared by the number of right answers
        return {team: Fraction(winnings * count // right.total()) for team, count in right.items()}
    # By the part of its own questions that a team got right, so that an extra turn does not help.
    parts = {team: Fraction(right[team], count) for team, count in asked.items()}
    average = Fraction(sum(parts.values()), len(parts))
    weights = {team: parts.get(team, average) for team in teams}
    return {team: winnings * weight / sum(weights.values()) for team, weight in weights.items()}


def _rounded(show: ShowState, cents: Fraction) -> int:
    is_shared = show.plan.takes_turns and show.plan.questions
    if show.header.is_carried_over or not is_shared:
        return int(cents)
    unit = show.hosting.score_unit(show.games[0].header.rules)
    return divide_half_up(cents.numerator, cents.denominator * unit) * unit
