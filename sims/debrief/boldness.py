"""How bold a room was, in bands, each with what a coin toss is worth to the people in it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from math import inf, isfinite, log10
from statistics import median
from typing import Literal, NamedTuple

from sims.debrief.solved_offers import SolvedGame
from sims.fitting.class_fit import RiskChoice, fit_class
from sims.solver.utility import Utility
from sims.taste import Taste, typical_wealth

BAND_EDGES = (-0.5, 0.5, 2.0, 5.0)
"""The risk aversions between five bands. The middle three hold the three typical tastes."""
_MOST_SLIPS = 1 / 3
"""Above this rate the fit puts early deals down to chance, and can call a timid room daring."""
_RISKS = sorted((tenths / 10 for tenths in range(-20, 81)), key=lambda risk: abs(risk - 1))
"""The risks that a person can have at face value, with the most moderate first."""


class Boldness(NamedTuple):
    """Amounts are in cents."""

    wealth: int
    toss: int
    """What a coin toss wins for heads. Tails wins nothing."""
    counts: tuple[int, ...]
    """How many people are in each band, from the boldest down."""
    edges: tuple[int, ...]
    """The sure amount that is as good as the toss, at each edge between two bands."""
    typical: int
    """The sure amount that is as good as the toss, for the room's middle person."""
    limit: Literal["at least", "at most"] | None
    """Whether `typical` is only a limit, as most people's answers bound it on one side alone."""
    is_at_face_value: bool
    """Whether too many answers fit no steady taste, so that each person is judged alone."""


def boldness_of(games: Sequence[SolvedGame]) -> Boldness | None:
    """How bold the room was, or None if no answer says anything of anybody's taste."""
    choices = _choices_by_person(games)
    people = [own for own in choices if any(isfinite(one.break_even) for one in own)]
    # The fit has no place for somebody whose only real choice is wrong at every risk.
    extremes = [own for own in choices if own not in people and any(map(_is_extreme, own))]
    if not people and not extremes:
        return None
    fit = fit_class(people) if people else None
    is_at_face_value = fit is not None and fit.population.slip_rate > _MOST_SLIPS
    risks = list(map(_risk_at_face_value, people))
    if fit and not is_at_face_value:
        risks = [person.risk for person in fit.people]
    risks += map(_risk_at_face_value, extremes)
    bands = [bisect_right(BAND_EDGES, risk) for risk in risks]
    wealth = typical_wealth(games[0].game.view.edition.prizes)
    toss = 10 ** round(log10(2.5 * wealth))
    typical, limit = _limit_of_most(people) or (median(risks), None)
    return Boldness(
        wealth,
        toss,
        tuple(bands.count(band) for band in range(len(BAND_EDGES) + 1)),
        tuple(worth_of_toss(toss, Taste(risk, wealth)) for risk in BAND_EDGES),
        worth_of_toss(toss, Taste(typical, wealth)),
        limit,
        is_at_face_value,
    )


def worth_of_toss(toss: int, taste: Taste) -> int:
    """The sure amount that is as good as a coin toss for this or nothing, to a hundredth of it."""
    utility, step = Utility(taste, 0, toss), toss // 100
    return step * round(utility.sure_amount(utility((0, toss)).mean()) / step)


def _limit_of_most(
    people: Sequence[Sequence[RiskChoice]],
) -> tuple[float, Literal["at least", "at most"]] | None:
    """The middle person's bound on their risk, if most people only refused or only dealt."""
    telling = [[one for one in own if isfinite(one.break_even)] for own in people]
    refused = [own for own in telling if not any(one.dealt for one in own)]
    dealt = [own for own in telling if all(one.dealt for one in own)]
    middle = len(telling) // 2
    if len(refused) > middle:
        return sorted(min(one.break_even for one in own) for own in refused)[middle], "at least"
    if len(dealt) > middle:
        bounds = (max(one.break_even for one in own) for own in dealt)
        return sorted(bounds, reverse=True)[middle], "at most"
    return None


def _risk_at_face_value(choices: Sequence[RiskChoice]) -> float:
    """The most moderate of the risks that explain the most choices.

    A deal that is wrong at every risk counts as very cautious, and such a refusal as daring.
    """
    lowest, highest = min(_RISKS), max(_RISKS)
    limits = [(min(max(one.break_even, lowest + 0.05), highest), one.dealt) for one in choices]
    return max(_RISKS, key=lambda risk: sum((risk >= limit) == dealt for limit, dealt in limits))


def _is_extreme(choice: RiskChoice) -> bool:
    """Whether it takes an offer that every taste refuses, or refuses one that every taste takes."""
    return choice.break_even == (inf if choice.dealt else -inf)


def _choices_by_person(games: Sequence[SolvedGame]) -> list[list[RiskChoice]]:
    choices = defaultdict(list)
    for game in games:
        for offer, solved in game.offers:
            if not offer.amount == offer.prizes[0] == offer.prizes[-1]:
                for person, dealt in offer.dealt.items():
                    choices[person].append(RiskChoice(solved.break_even, dealt))
    return list(choices.values())
