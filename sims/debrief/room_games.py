"""A show's finished games, with each offer and how the room answered it."""

from typing import NamedTuple

from engine.games.briefcases.view import View
from engine.show.own_games import answers_in
from engine.show.results import GameResult, results_of
from engine.show.state import ShowState


class RoomOffer(NamedTuple):
    """One offer, and how the room answered it. Amounts are in cents."""

    round: int
    prizes: tuple[int, ...]
    amount: int
    dealt: dict[int, bool]
    """Whether each person who was still playing, and answered, took it.

    The keys are their numbers.
    """

    @property
    def mean(self) -> float:
        return sum(self.prizes) / len(self.prizes)

    @property
    def share_of_mean(self) -> float | None:
        """The offer as a share of the mean, or None if only prizes of zero are left."""
        return self.amount / self.mean if self.mean else None

    @property
    def deals(self) -> int:
        return sum(self.dealt.values())

    @property
    def answers(self) -> int:
        return len(self.dealt)


class RoomGame(NamedTuple):
    number: int
    view: View
    offers: tuple[RoomOffer, ...]
    winnings: dict[int, int]
    """The winnings of each person who answered at least one offer, by their number."""
    is_cut_short: bool
    """Whether the host ended it before everybody had dealt or answered the last offer."""

    @property
    def last_answered_round(self) -> int:
        return max((offer.round for offer in self.offers if offer.answers), default=0)


def finished_games(show: ShowState) -> list[RoomGame]:
    """The finished games of a show. There are none unless everybody plays."""
    if not show.plan.everybody_plays:
        return []
    return [_room_game(show, result) for result in results_of(show).games if result.is_finished]


def _room_game(show: ShowState, result: GameResult) -> RoomGame:
    # People share their own views, so those do not tell a refusal from an offer left unanswered.
    hosted = next(game for game in show.games if game.number == result.number)
    answers = {person: answers_in(show, hosted, person) or () for person in result.winnings}
    view: View = result.view
    offers = []
    for place, offer in enumerate(view.offers):
        prizes = tuple(view.edition.prizes[one] for one in view.in_play_with(view.left_at(offer)))
        dealt = {
            person: show.hosting.settles(own[place])
            for person, own in answers.items()
            if place < len(own) and own[place]
        }
        offers.append(RoomOffer(offer.round, prizes, offer.worth, dealt))
    winnings = {
        person: int(cents or 0)
        for person, cents in result.winnings.items()
        if any(person in offer.dealt for offer in offers)
    }
    is_anybody_in = sum(offer.deals for offer in offers) < len(winnings)
    is_cut_short = hosted.is_cut_short and is_anybody_in and not offers[-1].answers
    return RoomGame(result.number, view, tuple(offers), winnings, is_cut_short)
