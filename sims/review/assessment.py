"""A review for people: what kind of player made these choices, and by whose taste to judge them."""

from collections.abc import Iterator, Mapping
from math import inf

from attrs import Factory, evolve, frozen

from engine.games.briefcases.answered_offers import AnsweredOffer, answered_offers
from sims.review.grading import Decision, PlayedGame, Review, grade, review_games
from sims.review.tastes import ComparedTastes
from sims.solver.advice import break_even_risk
from sims.solver.position import Position
from sims.solver.value import is_as_good, play_on
from sims.taste import Taste, typical_tastes

RiskRange = tuple[float, float]


@frozen
class Assessment:
    """Each part is empty until it has been worked out."""

    takers: Mapping[AnsweredOffer, int] = Factory(dict)
    """How many of the three typical players would take each offer."""
    taste: Taste | None = None
    """The one that the decisions are judged by."""
    risks: RiskRange | None = None
    """The risk aversions at which every choice was right, if there are any."""
    decisions: Mapping[AnsweredOffer, Decision] = Factory(dict)
    review: Review | None = None


def assess(game: PlayedGame, tastes: ComparedTastes) -> Iterator[Assessment]:
    """Yields it as it fills in, beginning with the late rounds, which are the quickest to solve."""
    edition, so_far, break_evens = game.view.edition, Assessment(), {}
    positions = {offer: Position(edition, offer.prizes) for offer in answered_offers(game.view)}
    for answered, position in reversed(positions.items()):
        break_evens[answered] = break_even_risk(position, answered.offer, tastes.quoted_wealth)
        values = (play_on(position, taste) for taste in tastes.typical.values())
        takers = sum(is_as_good(answered.offer, value) for value in values)
        yield (so_far := evolve(so_far, takers={**so_far.takers, answered: takers}))

    def decisions(taste: Taste) -> dict[AnsweredOffer, Decision]:
        return {
            offer: grade(edition, offer, play_on(where, taste), taste)
            for offer, where in positions.items()
        }

    risks = risk_range(break_evens)
    taste = tastes.own or (_taste_within(risks, tastes.wealth) if risks else None)
    taste = taste or min(
        tastes.typical.values(), key=lambda one: sum(d.cost for d in decisions(one).values())
    )
    yield (so_far := evolve(so_far, taste=taste, risks=risks, decisions=decisions(taste)))
    yield evolve(so_far, review=review_games([game], taste)[0])


def risk_range(break_evens: Mapping[AnsweredOffer, float]) -> RiskRange | None:
    low, high = -inf, inf
    for answered, risk in break_evens.items():
        is_tie_for_all = answered.offer == answered.prizes[0] == answered.prizes[-1]
        if not is_tie_for_all and not answered.price:
            low, high = (max(low, risk), high) if answered.dealt else (low, min(high, risk))
    return (low, high) if low <= high and low < inf and high > -inf else None


def kinds_of_player(risks: RiskRange) -> list[str]:
    """The typical players within a range, or else the name for the gap that it lies in."""
    (low, high), typical = risks, {name: one.risk for name, one in typical_tastes(0).items()}
    if within := [name for name, risk in typical.items() if low <= risk <= high]:
        return within
    if high < typical["moderate"]:
        return ["risk-loving" if high < typical["neutral"] else "fairly bold"]
    return ["very cautious" if low > typical["cautious"] else "fairly cautious"]


def _taste_within(risks: RiskRange, wealth: int) -> Taste:
    """As near to moderate as the range allows, so that a sensible deal costs nothing."""
    low, high = risks
    margin = min(0.1, (high - low) / 2)
    return Taste(round(min(max(1.0, low + margin), high - margin), 2), wealth)
