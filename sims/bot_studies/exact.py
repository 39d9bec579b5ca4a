"""A bot's exact results, from its answer in every position that it can reach."""

from collections import Counter
from heapq import nlargest

import numpy as np
from attrs import evolve, frozen

from engine.amounts.cents import Cents
from engine.core.header import Setup
from engine.errors import BadRequest
from engine.games.briefcases.edition import Edition
from sims.arrays import Array
from sims.bot_studies.answers import asker_for
from sims.bots.named_bots import NamedBot
from sims.solver.batch import Views, every_set
from sims.solver.induction import solve_exactly
from sims.solver.outcomes import Spread, Strips, outcomes_of
from sims.solver.position import MOST_EXACT, Position
from sims.solver.value import TIE, edition_to_solve
from sims.taste import Taste

MOST_MISTAKES, _KEPT = 5, 200
_LEAST_MISTAKE = 1e-6
"""The smallest mistake that counts, as a share of the value of playing on, which has seven digits.
"""


@frozen
class Mistake:
    round: int
    prizes: tuple[Cents, ...]
    offer: Cents
    play_on: Cents
    choice: str
    chance: float
    """The chance of reaching this position."""
    share_of_regret: float


@frozen
class ExactResult:
    name: str
    mean: Cents
    certainty_equivalent: Cents
    regret: Cents
    """The value of best play, less the bot's own sure amount."""
    deal_rate: float
    costliest: tuple[Mistake, ...]


class ExactStudy:
    def __init__(self, setup: Setup, taste: Taste) -> None:
        self._setup, self._taste = setup, taste
        self._position = Position.start_of(_edition_of(setup))
        self._best = solve_exactly(self._position, taste, keep_worth=self._position.later_rounds)
        self._utility = self._position.utility(taste)
        self.best_value = self._best.value

    def of(self, bot: NamedBot) -> ExactResult:
        """The exact result of one bot. Raises `NoExactAnswer`."""
        position, losses, mistakes = self._position, list[float](), list[tuple[float, Mistake]]()
        code = bot.load(self._setup, self._taste)
        ask = asker_for(code, position.edition, may_keep_notes=bot.built_in is None)

        def deals_by_strip(size: int, chances: Array) -> Strips:
            for cells, views in every_set(position, size):
                if (reached := chances[cells] > 0).any():
                    deals = ask(views, reached)
                    worth = self._best.worth[size][cells]
                    losses.append(
                        self._note_mistakes(views, deals, worth, chances[cells], mistakes)
                    )
                    yield cells, views.offer, deals

        outcomes = outcomes_of(position, deals_by_strip)
        sure = _sure_amount(outcomes.winnings, self._taste)
        regret = self.best_value - sure
        return ExactResult(
            bot.name,
            outcomes.mean,
            sure,
            regret if regret > TIE * self.best_value else 0.0,
            sum(outcomes.deal_rates.values()),
            _costliest(mistakes, sum(losses)),
        )

    def _note_mistakes(
        self,
        views: Views,
        deals: Array,
        worth: Array,
        chances: Array,
        mistakes: list[tuple[float, Mistake]],
    ) -> float:
        """Notes the mistakes in these positions, and returns the utility that they lose."""
        lead = views.offer - worth
        is_wrong = (deals != (lead > 0)) & (abs(lead) > _LEAST_MISTAKE * worth) & (chances > 0)
        (wrong,) = is_wrong.nonzero()
        gaps = abs(self._utility(views.offer[wrong]) - self._utility(worth[wrong]))
        losses = np.nan_to_num(chances[wrong] * gaps, posinf=1e300)
        least = mistakes[-1][0] if len(mistakes) == _KEPT else 0
        (large,) = (losses > least).nonzero()
        for place in large[np.argsort(-losses[large])[:_KEPT]]:
            one = wrong[place]
            choice, chance = "deal" if deals[one] else "no deal", float(chances[one])
            figures = views.prizes_in(one), int(views.offer[one]), float(worth[one])
            mistakes.append(
                (float(losses[place]), Mistake(views.round, *figures, choice, chance, 0))
            )
        mistakes[:] = nlargest(_KEPT, mistakes, key=lambda found: found[0])
        return float(losses.sum())


def _costliest(mistakes: list[tuple[float, Mistake]], total: float) -> tuple[Mistake, ...]:
    """The mistakes that cost most.

    Sets that differ only in a repeated prize count as one position.
    """
    copies = Counter(mistakes)
    merged = (
        evolve(one, chance=count * one.chance, share_of_regret=count * loss / total)
        for (loss, one), count in copies.items()
    )
    return tuple(nlargest(MOST_MISTAKES, merged, key=lambda one: one.share_of_regret))


def _sure_amount(winnings: Spread, taste: Taste) -> float:
    return winnings.sure_amount(taste) if taste.risk else winnings.mean


def _edition_of(setup: Setup) -> Edition:
    edition = edition_to_solve(setup)
    for is_so, reason in (
        (edition.cases > MOST_EXACT, f"has more than {MOST_EXACT} cases"),
        (
            edition.banker.steady is not edition.banker,
            "has a banker whose offers are partly chance",
        ),
        (edition.twists, "has twists"),
        (edition.counter, "allows a counter-offer. For best play's worth, try solve --counter"),
        (edition.shuffle != "fair", "has an unfair shuffle"),
    ):
        if is_so:
            raise BadRequest(f"There are no exact results for this game, as it {reason}.")
    return edition
