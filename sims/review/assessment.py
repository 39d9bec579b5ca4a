"""A review for people: a badge for each decision, the game's worth move by move, and its rank."""

from collections.abc import Iterator, Mapping

from attrs import Factory, evolve, frozen

from engine.games.briefcases.answered_offers import AnsweredOffer, answered_offers
from sims.review.badges import Judgement, judge, other_tastes
from sims.review.grading import Decision, PlayedGame, Review, grade, review_of
from sims.review.tastes import ComparedTastes
from sims.solver.position import MOST_EXACT
from sims.taste import Taste, typical_tastes
from sims.verdict.answers import Verdict
from sims.verdict.break_even import Choice, risk_bounds
from sims.verdict.policies import policy_for
from sims.verdict.situation import Situation, is_lifelike
from sims.verdict.whole_game import best_play_outcomes
from sims.verdict.worth import worth_of

RiskRange = tuple[float, float]


@frozen
class Assessment:
    """The review of one game. Each part is empty until it has been worked out."""

    progress: float = 0.0
    judgements: Mapping[AnsweredOffer, Judgement] = Factory(dict)
    worth: Mapping[int, float] = Factory(dict)
    """The value of playing on, by how many prizes were left."""
    review: Review | None = None
    better_than: float | None = None
    """The share of games of best play that win less."""

    @property
    def close_calls(self) -> int:
        return sum(judgement.grade == "close" for judgement in self.judgements.values())


def assess(game: PlayedGame, tastes: ComparedTastes) -> Iterator[Assessment]:
    """Yields the assessment as it fills in. The decisions come first, as they are the quickest."""
    view, edition, taste = game.view, game.edition, tastes.main
    answers = list(answered_offers(view))
    found = Assessment(0.3, {one: _judged(game, one, tastes) for one in answers})
    yield found
    worth: dict[int, float] = {}
    fewest = min([len(one.places) for one in answers] or [max(2, len(view.prizes))])
    for size in range(fewest, edition.cases + 1):
        worth[size] = worth_of(Situation.in_game(view, game.banker, size), taste).play_on
        if size > MOST_EXACT:
            yield evolve(found, progress=0.3 + 0.4 * len(worth) / edition.cases)
    decisions = [judgement.decision for judgement in found.judgements.values()]
    review = review_of(game, worth[edition.cases], decisions)
    found = Assessment(0.8, found.judgements, worth, review)
    yield found
    if review.winnings is not None:
        spread = best_play_outcomes(edition, taste).winnings
        found = evolve(found, better_than=spread.share_between(0, review.winnings))
    yield evolve(found, progress=1)


def prepare(game: PlayedGame, tastes: ComparedTastes) -> Iterator[None]:
    """Works out all that can be known so far of the assessment. It pauses after each slow step."""
    edition = game.edition
    if not tastes.main.is_defined_for(edition.prizes[0]):
        return
    worth_of(Situation.start_of(edition), tastes.main)
    yield
    if is_lifelike(edition):
        for taste in tastes.typical.values():
            policy_for(edition, taste)
            yield
    best_play_outcomes(edition, tastes.main)
    yield
    if list(answered_offers(game.view)):
        for _draft in assess(game, tastes):
            yield
        right_risks(game, tastes)


def _judged(game: PlayedGame, answered: AnsweredOffer, tastes: ComparedTastes) -> Judgement:
    def graded(taste: Taste) -> Decision:
        return grade(answered, Verdict.on(game.situation_at(answered), taste))

    by_others = ((name, graded(taste)) for name, taste in other_tastes(tastes).items())
    return judge(graded(tastes.main), by_others)


def right_risks(game: PlayedGame, tastes: ComparedTastes) -> RiskRange | None:
    """The risk aversions at which every choice was right, if there are any."""
    offers = [answered for answered in answered_offers(game.view) if not answered.price]
    choices = [Choice(game.situation_at(answered), answered.dealt) for answered in offers]
    bounds = risk_bounds(choices, tastes.quoted_wealth, tastes.quoted)
    return (bounds.low, bounds.high) if bounds.is_consistent else None


def kinds_of_player(risks: RiskRange) -> list[str]:
    """The typical players within a range, or else the name for the gap that it lies in."""
    (low, high), typical = risks, {name: one.risk for name, one in typical_tastes(0).items()}
    if within := [name for name, risk in typical.items() if low <= risk <= high]:
        return within
    if high < typical["moderate"]:
        return ["risk-loving" if high < typical["neutral"] else "fairly bold"]
    return ["very cautious" if low > typical["cautious"] else "fairly cautious"]
