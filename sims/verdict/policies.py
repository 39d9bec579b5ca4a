"""Best play for a whole edition, which is slow to work out and is therefore kept."""

from functools import lru_cache

from engine.games.briefcases.edition import Edition
from sims.arrays import Array
from sims.lifelike.policy import LifelikePolicy
from sims.solver.batch import Views
from sims.solver.induction import solve_exactly, solve_with_counter
from sims.solver.position import Position
from sims.taste import Taste
from sims.verdict.situation import is_lifelike


class SteadyPolicy:
    """Exact best play against a banker whose offer depends only on the prizes left."""

    def __init__(self, edition: Edition, taste: Taste) -> None:
        start = Position.start_of(edition)
        if edition.counter:
            kept = {*start.later_rounds, *start.slow_sizes}
            self._with_counter, self.solution = solve_with_counter(start, taste, keep_worth=kept)
        else:
            self.solution = solve_exactly(
                start, taste, keep_policy=True, keep_worth=start.slow_sizes
            )
            self._with_counter = self.solution

    def play_on(self, views: Views, has_counter: bool = False) -> Array:
        """The value of playing on.

        It is kept for sets of a slow size, and at offers if there is a counter-offer.
        """
        solution = self._with_counter if has_counter else self.solution
        return solution.worth_of(views.masks, views.left)


steady_policy = lru_cache(maxsize=16)(SteadyPolicy)  # a sweep asks for many tastes in turn
lifelike_policy = lru_cache(maxsize=4)(LifelikePolicy)


def policy_for(edition: Edition, taste: Taste) -> SteadyPolicy | LifelikePolicy:
    """Best play for an edition that is small enough to be solved."""
    return (
        lifelike_policy(edition, taste) if is_lifelike(edition) else steady_policy(edition, taste)
    )
