"""The one function for a show's results. They are true after every event, and never stored."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from engine.amounts.cents import divide_half_up
from engine.quiz.asking import owner_of
from engine.quiz.formulas import readable
from engine.show.own_games import answers_in, own_view
from engine.show.state import HostedGame, MarkedQuestion, ShowState
from engine.show.steps import team_without_quiz

Exact = int | Fraction
"""Cents, before a share of them is rounded."""
K = TypeVar("K")


class GameResult(NamedTuple):
    number: int
    is_finished: bool
    view: Any
    """The game as the room saw it."""
    person: int | None
    """The person who played it, or None if it was shared."""
    winnings: dict[int, Exact | None]
    """Each player's winnings, by their number. They are None while that person is still playing."""
    scores: dict[int, Exact | None]
    """The part of those winnings that each person keeps for their right answers."""
    own_views: dict[int, Any]
    """Where everybody plays, each person's own game."""
    team_scores: dict[str, Exact]
    """The score of each team whose players have all finished."""


class PersonResult(NamedTuple):
    number: int
    name: str
    team: str
    winnings: int
    """The winnings in cents, with any deal in a game that is still going on."""
    score: int
    place: int | None
    """The place after the last finished game. Whoever played none, or was removed, has no place."""
    right: int
    asked: int
    place_by_answers: int | None
    prize: str
    """The real prize that they have chosen, if any."""
    is_removed: bool


class Share(NamedTuple):
    """The part of a game's winnings that a person keeps."""

    right: int
    questions: int

    def of(self, cents: int) -> int:
        return divide_half_up(cents * self.right, self.questions) if self.questions else cents


class TeamResult(NamedTuple):
    name: str
    score: int
    place: int | None


class Results(NamedTuple):
    people: dict[int, PersonResult]
    """Each person's result, by their number, in order of place."""
    teams: dict[str, TeamResult]
    games: tuple[GameResult, ...]
    """The games, without any that was dropped."""
    questions: tuple[MarkedQuestion, ...]
    """The marked questions, without any that was withdrawn."""


def results_of(show: ShowState) -> Results:
    games = tuple(_game_result(show, game) for game in show.games if not game.is_dropped)
    questions = tuple(one for one in show.marked if not one.is_withdrawn)
    people = sorted(_people(show, games, questions), key=_in_order_of_place)
    teams = sorted(_teams(show, games), key=_in_order_of_place)
    return Results(
        {one.number: one for one in people}, {one.name: one for one in teams}, games, questions
    )


def share_kept(show: ShowState, game: HostedGame, person: int) -> Share:
    """The part of a game that a person keeps.

    Somebody who joins late has missed the earlier questions of that game.
    """
    if show.plan.scores_winnings_alone:
        return Share(0, 0)
    asked = [one for one in show.marked if one.game == game.number and not one.is_withdrawn]
    right = sum(person in one.marks and one.marks[person].is_right for one in asked)
    return Share(right, len(asked))


def mark_rows(show: ShowState) -> list[dict[str, object]]:
    """A row for each mark, with the same headings and words in every language."""
    rows = []
    for marked in results_of(show).questions:
        question = show.plan.questions[marked.question]
        for mark in marked.marks.values():
            person = show.people[mark.person]
            row: dict[str, object] = {
                "game": marked.game,
                "team": person.team if show.plan.everybody_plays else person.name,
                "question": readable(question.text),
                "answer": " | ".join(map(readable, question.answers)),
                "result": mark.verdict.value,
            }
            if show.plan.everybody_plays:
                given = owner_of(question).shown(question, mark.answer)
                row |= {"player": person.name, "given": given}
            rows.append(row)
    return rows


def _people(
    show: ShowState, games: tuple[GameResult, ...], questions: tuple[MarkedQuestion, ...]
) -> list[PersonResult]:
    marks = [mark for question in questions for mark in question.marks.values()]
    asked = Counter(mark.person for mark in marks)
    right = Counter(mark.person for mark in marks if mark.is_right)
    has_answered = {mark.person for mark in marks if mark.answer}
    winnings = _totals([game.winnings for game in games])
    scores = _totals([game.scores for game in games])
    finished = _totals([game.scores for game in games if game.is_finished])
    prizes = {number: show.plan.prizes[place] for number, place in show.prizes_taken.items()}
    places = _places({number: finished[number] for number in show.present if number in finished})
    by_answers = _places({number: right[number] for number in show.present if asked[number]})
    rows = []
    for number, person in show.people.items():
        if person.removed_from is None or number in finished or number in has_answered:
            rows.append(
                PersonResult(
                    number,
                    person.name,
                    person.team,
                    winnings=_rounded(show, winnings.get(number, 0)),
                    score=_rounded(show, scores.get(number, 0)),
                    place=places.get(number),
                    right=right[number],
                    asked=asked[number],
                    place_by_answers=by_answers.get(number),
                    prize=prizes.get(number, ""),
                    is_removed=person.removed_from is not None,
                )
            )
    return rows


def _teams(show: ShowState, games: tuple[GameResult, ...]) -> list[TeamResult]:
    totals = _totals([game.team_scores for game in games])
    places = _places(_totals([game.team_scores for game in games if game.is_finished]))
    return [
        TeamResult(team, _rounded(show, totals.get(team, 0)), places.get(team))
        for team in show.plan.teams
    ]


def _game_result(show: ShowState, game: HostedGame) -> GameResult:
    view, is_finished = show.plugin.view(game.state), show.plugin.turn(game.state) is None
    kept: dict[str, Exact] = {
        one.team: Fraction(one.cents, one.members) for one in game.kept_shares or ()
    }
    winnings: dict[int, Exact | None]
    own_views = _own_views(show, game) if show.plan.everybody_plays else {}
    if show.plan.everybody_plays:
        winnings = {number: _winnings_in(show, own) for number, own in own_views.items()}
    elif game.person is not None:
        winnings = {game.person: _winnings_in(show, view)}
    elif kept:
        winnings = {number: kept[person.team] for number, person in show.people.items()}
    else:
        winnings = _shared_winnings(show, game, _winnings_in(show, view))
    scores = dict(winnings)
    for number in own_views:
        if (cents := winnings[number]) is not None:
            scores[number] = share_kept(show, game, number).of(int(cents))
    team_scores = _team_means(show, scores) if game.kept_shares is None else kept
    return GameResult(
        game.number, is_finished, view, game.person, winnings, scores, own_views, team_scores
    )


def _winnings_in(show: ShowState, view: Any) -> int | None:
    return show.hosting.score(view, show.games[0].header.rules)


def _own_views(show: ShowState, game: HostedGame) -> dict[int, Any]:
    answers = {number: answers_in(show, game, number) for number in show.people}
    views = {one: own_view(show, game, one) for one in set(answers.values()) if one is not None}
    return {number: views[one] for number, one in answers.items() if one is not None}


def _shared_winnings(show: ShowState, game: HostedGame, won: int | None) -> dict[int, Exact | None]:
    """Shares a game's winnings among teams, by the part of its questions that each got right."""
    if won is None:
        return dict.fromkeys(show.people)
    if not show.plan.questions:
        winner = team_without_quiz(show, game)
        return {team: won if team == winner else 0 for team in show.people}
    marks = [mark for one in show.marked if one.game == game.number for mark in one.marks.values()]
    asked = Counter(mark.person for mark in marks)
    right = Counter(mark.person for mark in marks if mark.is_right)
    if not right:
        right = asked = Counter(list(show.people))
    parts = {team: Fraction(right[team], count) for team, count in asked.items()}
    average = Fraction(sum(parts.values()), len(parts))
    weights = {team: parts.get(team, average) for team in show.people}
    return {team: won * weight / sum(weights.values()) for team, weight in weights.items()}


def _team_means(show: ShowState, scores: dict[int, Exact | None]) -> dict[str, Exact]:
    means: dict[str, Exact] = {}
    for team in show.plan.teams:
        own = [cents for number, cents in scores.items() if show.people[number].team == team]
        if own and None not in own:
            means[team] = Fraction(sum(cents or 0 for cents in own), len(own))
    return means


def _totals(games: list[Mapping[K, Exact | None]]) -> dict[K, Exact]:
    totals: dict[K, Exact] = {}
    for game in games:
        for key, cents in game.items():
            totals[key] = totals.get(key, 0) + (cents or 0)
    return totals


def _places(figures: Mapping[K, Exact]) -> dict[K, int]:
    """Ranks the figures, with the highest first. Those who are level share a place."""
    rising = sorted(figures.values())
    return {key: 1 + len(rising) - bisect_right(rising, figure) for key, figure in figures.items()}


def _in_order_of_place(result: PersonResult | TeamResult) -> tuple[bool, int]:
    return result.place is None, result.place or 0


def _rounded(show: ShowState, cents: Exact) -> int:
    """Rounds to a cent, or to a whole point where teams share a game of points."""
    unit = 1
    if show.plan.takes_turns and show.plan.questions and not show.games[0].kept_shares:
        unit = show.hosting.score_unit(show.games[0].header.rules)
    return divide_half_up(cents.numerator, cents.denominator * unit) * unit
