"""A review for people: a badge for each decision, the game's worth move by move, and its rank."""

from collections.abc import Iterator, Mapping
from math import inf

from attrs import Factory, evolve, frozen

from engine.games.briefcases.answered_offers import AnsweredOffer, answered_offers
from engine.games.briefcases.view import View
from sims.review.badges import Judgement, judge, other_tastes
from sims.review.grading import Decision, PlayedGame, Review, grade, review_of
from sims.review.tastes import ComparedTastes
from sims.solver.advice import break_even_risk
from sims.solver.position import MOST_EXACT, Position
from sims.solver.value import play_on, values_along
from sims.solver.whole_game import best_play_outcomes
from sims.taste import typical_tastes

RiskRange = tuple[float, float]


@frozen
class Assessment:
    """Each part is empty until it has been worked out."""

    progress: float = 0.0
    judgements: Mapping[AnsweredOffer, Judgement] = Factory(dict)
    worth: Mapping[int, float] = Factory(dict)
    """The value of playing on, by how many prizes were left."""
    review: Review | None = None
    better_than: float | None = None
    """The share of games of best play that win less."""


def assess(game: PlayedGame, tastes: ComparedTastes) -> Iterator[Assessment]:
    """Yields it as it fills in. The decisions come first, as they are the quickest to solve."""
    view, edition, taste = game.view, game.view.edition, tastes.main
    answers, worth, found = list(answered_offers(view)), dict[int, float](), Assessment()

    def by_others(answered: AnsweredOffer) -> Iterator[Decision]:
        position = Position(edition, answered.prizes)
        return (grade(edition, answered, play_on(position, t), t) for t in other_tastes(tastes))

    fewest = min([len(one.places) for one in answers] or [max(2, len(view.prizes))])
    first_offer = max([len(one.places) for one in answers] or [fewest])
    for sizes in (range(first_offer, fewest - 1, -1), range(edition.cases, first_offer, -1)):
        sets = list(map(view.in_play_with, sizes))
        for size, value in zip(sizes, values_along(edition, sets, taste), strict=True):
            worth[size] = value
            if size > MOST_EXACT:
                yield evolve(found, progress=0.7 * len(worth) / edition.cases)
        decisions = [grade(edition, one, worth[len(one.places)], taste) for one in answers]
        judged = zip(answers, decisions, strict=True)
        judgements = found.judgements or {one: judge(d, by_others(one)) for one, d in judged}
        yield (found := Assessment(0.7 * len(worth) / edition.cases, judgements))
    review = review_of(game, worth[edition.cases], decisions)
    yield (found := Assessment(0.8, found.judgements, worth, review))
    if review.winnings is not None:
        spread = best_play_outcomes(edition, taste).winnings
        lower = spread.weights[spread.amounts < review.winnings].sum() / spread.weights.sum()
        found = evolve(found, better_than=float(lower))
    yield evolve(found, progress=1)


def right_risks(view: View, wealth: int) -> RiskRange | None:
    """The risk aversions at which every choice was right, if there are any."""
    low, high = -inf, inf
    for answered in reversed(list(answered_offers(view))):
        is_tie_for_all = answered.offer == answered.prizes[0] == answered.prizes[-1]
        if not is_tie_for_all and not answered.price:
            risk = break_even_risk(Position(view.edition, answered.prizes), answered.offer, wealth)
            low, high = (max(low, risk), high) if answered.dealt else (low, min(high, risk))
        if low > high or low == inf or high == -inf:
            return None
    return low, high


def kinds_of_player(risks: RiskRange) -> list[str]:
    """The typical players within a range, or else the name for the gap that it lies in."""
    (low, high), typical = risks, {name: one.risk for name, one in typical_tastes(0).items()}
    if within := [name for name, risk in typical.items() if low <= risk <= high]:
        return within
    if high < typical["moderate"]:
        return ["risk-loving" if high < typical["neutral"] else "fairly bold"]
    return ["very cautious" if low > typical["cautious"] else "fairly cautious"]
