"""The running totals of a show."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.core.table import Table
from engine.hosting.quiz import Picks, Quiz
from engine.hosting.show_file import ShowFile


class Score(NamedTuple):
    rank: int
    name: str
    cents: int
    games: tuple[Table, ...]
    right: int
    """How many questions were answered rightly."""


def scores_of(games: Sequence[Table], file: ShowFile, picks: Picks) -> list[Score]:
    """For each team, or else for each contestant's game. Those that are level share a rank."""
    totals: dict[object, Score] = {team: Score(0, team, 0, (), 0) for team in file.plan.teams}
    for table in games:
        quiz, winnings = Quiz(table, file, picks), picks.score(table.view, games[0].header.rules)
        right = Counter(
            mark.team if file.plan.takes_turns else quiz.team for mark in quiz.marks if mark.right
        )
        weights = {quiz.team: 1}
        if file.plan.takes_turns and file.plan.questions:
            weights = dict(right) or dict.fromkeys(file.plan.teams, 1)
        for name, weight in weights.items():
            key = name if name in file.plan.teams else table
            old = totals.get(key, Score(0, name, 0, (), 0))
            cents = old.cents + winnings * weight // sum(weights.values())
            totals[key] = Score(0, name, cents, (*old.games, table), old.right + right[name])
    ranked = sorted(totals.values(), key=lambda score: -score.cents)
    amounts = [score.cents for score in ranked]
    return [score._replace(rank=amounts.index(score.cents) + 1) for score in ranked]
