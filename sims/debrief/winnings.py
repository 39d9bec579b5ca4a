"""A room's winnings beside those of best play, and how much of their spread was luck."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from sims.debrief.room_games import RoomGame
from sims.debrief.solved_offers import SolvedGame
from sims.review.best_game import best_game_on


class BestPlay(NamedTuple):
    winnings: int
    """The winnings over all the games, in cents."""
    rounds: tuple[int | None, ...]
    """The round of its deal in each game, if it made one."""


class Spread(NamedTuple):
    """How far each of two things moved a person from the room's average, on average, in cents."""

    luck: float
    choices: float

    @property
    def share_of_luck(self) -> float:
        return self.luck / (self.luck + self.choices)


def average_winnings(games: Sequence[RoomGame]) -> float:
    """The sum of each game's mean winnings. Somebody must have answered in each."""
    return sum(fmean(game.winnings.values()) for game in games)


def best_play(games: Sequence[SolvedGame], taste: str) -> BestPlay:
    """How a typical taste would have done on the offers that were really made."""
    endings = [
        best_game_on(game.view, ((offer.amount, taste in one.taken_by) for offer, one in offers))
        for game, offers in games
    ]
    return BestPlay(sum(won for _round, won in endings), tuple(number for number, _won in endings))


def spread_of(games: Sequence[SolvedGame]) -> Spread | None:
    """Splits the spread of winnings into choices and luck. It is None if everybody won the same.

    In each game `winnings = start_value - mistakes + luck`, and all share the start value. So a
    person's distance from the room's mean is a part for choices and a part for luck. Both are
    judged with no fear of risk, since only then is luck zero on average.
    """
    won: dict[int, float] = defaultdict(float)
    chosen: dict[int, float] = defaultdict(float)
    for solved in games:
        winnings = solved.game.winnings
        mistakes = {person: _mistakes(solved, person) for person in winnings}
        mean_winnings, mean_mistakes = fmean(winnings.values()), fmean(mistakes.values())
        for person, cents in winnings.items():
            won[person] += cents - mean_winnings
            chosen[person] += mean_mistakes - mistakes[person]
    if all(abs(cents) < 0.01 for cents in won.values()):
        return None
    luck = fmean(abs(won[person] - chosen[person]) for person in won)
    return Spread(luck, fmean(map(abs, chosen.values())))


def _mistakes(game: SolvedGame, person: int) -> float:
    """What their answers gave up, on average."""
    return sum(
        max(offer.amount, one.play_on) - (offer.amount if offer.dealt[person] else one.play_on)
        for offer, one in game.offers
        if person in offer.dealt
    )
