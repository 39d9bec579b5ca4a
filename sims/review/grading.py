"""Telling a bad move from bad luck. Every figure is a sure amount."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from attrs import evolve, frozen

from engine.amounts.cents import Cents
from engine.core.header import Occupant
from engine.games.briefcases.answered_offers import AnsweredOffer, answered_offers
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import View
from sims.solver.position import Position
from sims.solver.value import is_as_good
from sims.taste import Taste
from sims.verdict.answers import Verdict
from sims.verdict.situation import Situation, caveats, edition_faced, is_exact
from sims.verdict.worth import worth_of, worths_of


class PlayedGame(NamedTuple):
    view: View
    banker: Occupant | None = None
    """Who really made the offers. By default, the edition's formula."""

    @property
    def edition(self) -> Edition:
        """The edition, with the banker that best play is worked out against."""
        return edition_faced(self.view.edition, self.banker)

    def situation_at(self, answered: AnsweredOffer) -> Situation:
        situation = Situation.in_game(self.view, self.banker, len(answered.prizes))
        return situation.at_gamble(answered.offer) if answered.twist == "gamble" else situation


@frozen
class Decision:
    round: int
    mean: Cents
    offer: Cents
    play_on: Cents
    choice: str
    best: str
    cost: Cents
    value: Cents
    """The value of the choice that was made."""
    price: Cents | None
    """The price that was named, if it was a counter-offer."""
    best_price: Cents | None


@frozen
class Review:
    """The grades of one game.

    Once a game is settled, `winnings = start_value - mistakes + luck`.
    """

    winnings: Cents | None
    start_value: Cents
    mistakes: Cents
    luck: Cents
    accuracy: float
    """From 0 to 100: the product of each choice's value over that of the best."""
    decisions: tuple[Decision, ...]
    exact: bool
    caveats: tuple[str, ...]


def review_games(
    games: Sequence[PlayedGame], taste: Taste, start: float | None = None
) -> list[Review]:
    """Reviews games that face one edition.

    `start` is the value of its whole game, if it is known.
    """
    answers = [list(answered_offers(game.view)) for game in games]
    situations = [
        game.situation_at(one) for game, own in zip(games, answers, strict=True) for one in own
    ]
    worths = worths_of(situations, taste)
    verdicts = (Verdict(one, taste, worth) for one, worth in zip(situations, worths, strict=True))
    if start is None:
        start = worth_of(Situation.start_of(games[0].edition), taste).play_on
    return [
        review_of(game, start, [grade(one, next(verdicts)) for one in own])
        for game, own in zip(games, answers, strict=True)
    ]


def grade(answered: AnsweredOffer, verdict: Verdict) -> Decision:
    """Grades an answer against the best of all those that were open."""
    if answered.price:  # a host may allow one though the edition has none
        verdict = verdict._replace(situation=evolve(verdict.situation, has_counter=True))
        chosen = verdict.counter(answered.price).value
    else:
        chosen = answered.offer if answered.dealt else verdict.play_on
    answer, best_value = verdict.best
    refusing, taking = answered.answers
    best = {"deal": taking, "no deal": refusing, "counter": "counter"}[answer]
    best_price = verdict.counter().price if answer == "counter" else None
    if was_best := is_as_good(chosen, best_value):
        best, best_price = answered.choice, answered.price
    return Decision(
        answered.round,
        answered.mean,
        answered.offer,
        verdict.play_on,
        choice=answered.choice,
        best=best,
        cost=0.0 if was_best else float(best_value - chosen),
        value=chosen,
        price=answered.price,
        best_price=best_price,
    )


def share_given_up(decision: Decision) -> float:
    """The share of the best choice's value that a decision gave up."""
    return decision.cost / (decision.value + decision.cost) if decision.cost else 0.0


def review_of(game: PlayedGame, start: float, decisions: list[Decision]) -> Review:
    view, luck, worth = game.view, 0.0, start
    for decision in decisions:
        luck += decision.value + decision.cost - worth
        worth = decision.value
    had_twists = view.swap_offers > 0 or any(
        answered.twist not in ("", "counter") for answered in answered_offers(view)
    )
    winnings = view.deal.worth if view.deal else view.winnings
    if winnings is not None:
        luck += winnings - worth
    position = Position.start_of(view.edition)
    return Review(
        winnings=winnings,
        start_value=start,
        mistakes=sum((decision.cost for decision in decisions), 0.0),
        luck=luck,
        accuracy=100 * prod((1 - share_given_up(decision) for decision in decisions), start=1.0),
        decisions=tuple(decisions),
        exact=is_exact(position, game.banker),
        caveats=caveats(position, game.banker, had_twists),
    )
