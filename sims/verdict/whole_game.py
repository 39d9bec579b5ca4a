"""What a whole game is worth, and how best play turns out."""

from collections.abc import Callable
from functools import lru_cache

from attrs import frozen

from engine.amounts.cents import Cents
from engine.games.briefcases.edition import Edition
from sims.parallel.runner import OnProgress
from sims.solver.estimate import estimate
from sims.solver.induction import solve_exactly
from sims.solver.outcomes import Outcomes, exact_outcomes
from sims.solver.position import Position
from sims.taste import Taste
from sims.verdict.policies import steady_policy
from sims.verdict.sampled_play import sampled_outcomes
from sims.verdict.situation import Situation, caveats, edition_faced, is_exact, is_lifelike
from sims.verdict.worth import worth_of

QUANTILES = (5, 25, 50, 75, 95)


@frozen
class Detail:
    """How best play turns out."""

    deal_rates: tuple[float, ...]
    """The chance of a deal in each round."""
    no_deal_rate: float
    mean_winnings: Cents
    deviation: Cents
    lowest: Cents
    quantiles: dict[int, Cents]
    """The winnings at each percentile."""
    highest: Cents
    most_possible: Cents
    """The most that any way of playing can win, which is a host's worst case."""


@frozen
class Solved:
    value: Cents
    mean: Cents
    risk: float
    wealth: Cents
    exact: bool
    caveats: tuple[str, ...]
    detail: Detail | None = None


def solve(
    edition: Edition, taste: Taste, *, detail: bool = False, on_progress: OnProgress | None = None
) -> Solved:
    position, outcomes = Position.start_of(edition), None
    faced = edition_faced(edition, None)
    if faced.counter or is_lifelike(faced):
        value = worth_of(Situation.start_of(faced), taste).play_on
        outcomes = best_play_outcomes(faced, taste) if detail else None
    elif position.is_exact:
        passes = 2 if detail else 1
        solution = solve_exactly(
            position, taste, keep_policy=detail, on_progress=_part(on_progress, 0, passes)
        )
        value = solution.value
        if detail:
            outcomes = exact_outcomes(solution, _part(on_progress, 1, passes))
    else:
        value, outcomes = estimate(position, taste)
    return Solved(
        value=value,
        mean=edition.mean,
        risk=taste.risk,
        wealth=taste.wealth,
        exact=is_exact(position),
        caveats=caveats(position) + _about_detail(edition) if detail else caveats(position),
        detail=_detail(position, outcomes) if detail and outcomes else None,
    )


@lru_cache(maxsize=4)
def best_play_outcomes(edition: Edition, taste: Taste) -> Outcomes:
    """How best play turns out against the edition's banker.

    Above 26 cases it has no counter-offer.
    """
    position = Position.start_of(edition)
    if not position.is_exact:
        return estimate(position, taste)[1]
    if edition.counter or is_lifelike(edition):
        return sampled_outcomes(edition, taste)
    return exact_outcomes(steady_policy(edition, taste).solution)


def _about_detail(edition: Edition) -> tuple[str, ...]:
    if edition.counter and not is_lifelike(edition):
        return ("How best play turns out is an estimate from simulated games.",)
    return ()


def _part(on_progress: OnProgress | None, part: int, parts: int) -> Callable[[float], None] | None:
    return (lambda share: on_progress((part + share) / parts)) if on_progress else None


def _detail(position: Position, outcomes: Outcomes) -> Detail:
    winnings, prizes = outcomes.winnings, position.prizes
    best_offers = (
        position.banker.offer(n, prizes[-left:]) for left, n in position.later_rounds.items()
    )
    return Detail(
        deal_rates=tuple(outcomes.deal_rates.values()),
        no_deal_rate=max(0.0, 1 - sum(outcomes.deal_rates.values())),
        mean_winnings=outcomes.mean,
        deviation=winnings.deviation,
        lowest=winnings.quantile(0),
        quantiles={share: winnings.quantile(share / 100) for share in QUANTILES},
        highest=int(winnings.amounts[-1]),
        most_possible=max(prizes[-1], int(winnings.amounts[-1]), *best_offers),
    )
