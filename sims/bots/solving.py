"""The built-in bots that solve the game."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

from engine.core.header import Occupant
from engine.games.briefcases.edition import Edition
from engine.games.briefcases.view import View
from sims.solver.batch import Views
from sims.solver.induction import Solution, solve_exactly
from sims.solver.position import Position
from sims.solver.value import is_as_good, play_on
from sims.taste import Taste
from sims.verdict.answers import Verdict
from sims.verdict.policies import SteadyPolicy, policy_for
from sims.verdict.situation import Situation, edition_faced, is_formula
from sims.verdict.worth import worths_by_policy

_MOST_SOLVED_AFRESH = 16


class OptimalBot:
    """Plays as advice says, and looks the answer up in the policy wherever it can."""

    def __init__(self, edition: Edition, banker: Occupant | None, taste: Taste) -> None:
        self._edition, self._banker, self._taste = edition_faced(edition, banker), banker, taste
        self._policy = policy_for(self._edition, taste)

    def __call__(self, views: Views, rng: Any) -> Any:
        is_plain = views.left in self._edition.left_at_offer and not self._edition.counter
        # The policy's deals are for the formula's own offers.
        if views.single and not (is_plain and is_formula(self._banker)):
            return self._verdict(views.single).should_deal
        if isinstance(self._policy, SteadyPolicy):
            return self._policy.solution.should_deal(views.masks, views.left)
        return views.offer >= self._policy.play_on(views).round(3)

    def counter(self, view: View, rng: Any) -> int | None:
        counter = self._verdict(view).better_counter
        return counter.price if counter else None

    def gamble(self, view: View, rng: Any) -> bool:
        return not self._verdict(view).should_deal

    def _verdict(self, view: View) -> Verdict:
        return _verdict_on(Situation.being_asked(view, self._banker), self._taste)


@lru_cache(maxsize=4096)
def _verdict_on(situation: Situation, taste: Taste) -> Verdict:
    edition = situation.edition
    if edition.counter and len(situation.position.prizes) in edition.left_at_offer:
        return Verdict(situation, taste, worths_by_policy([situation], taste)[0])
    return Verdict.on(situation, taste)


def myopic_rule(
    edition: Edition, banker: Occupant | None, taste: Taste
) -> Callable[[Views, Any], Any]:
    solution = _myopic_solution(edition, taste)

    def rule(views: Views, rng: Any) -> Any:
        if views.left in solution.deals and is_formula(banker):
            return solution.should_deal(views.masks, views.left)
        position = Position(edition, tuple(views.prizes[:, 0].tolist()))
        if views.left in solution.deals:  # an outside banker's offer is not the formula's
            return is_as_good(views.offer[0], solve_exactly(position, taste, myopic=True).value)
        # An offer within a round, for which the solution has no table.
        is_small = views.left <= _MOST_SOLVED_AFRESH
        return is_small and is_as_good(views.offer[0], play_on(position, taste))

    return rule


@lru_cache(maxsize=16)
def _myopic_solution(edition: Edition, taste: Taste) -> Solution:
    return solve_exactly(Position.start_of(edition), taste, keep_policy=True, myopic=True)
