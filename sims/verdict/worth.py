"""What playing on is worth, by whichever method the banker and the number of prizes allow."""

from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sims.solver.batch import Views
from sims.solver.induction import solve_exactly, solve_with_counter
from sims.solver.position import MOST_EXACT, Position
from sims.solver.value import play_on
from sims.taste import Taste
from sims.verdict.policies import lifelike_policy, policy_for
from sims.verdict.situation import Situation, is_lifelike

_MANY = 150
"""With more situations than this, it is quicker to solve their edition once."""
_SAMPLED_SETS, _LARGEST_SAMPLED = 24, 16


class Worth(NamedTuple):
    """What playing on is worth, as sure amounts."""

    play_on: float
    """The value with the counter-offer, if the player still has it."""
    without_counter: float


@lru_cache(maxsize=4096)
def worth_of(situation: Situation, taste: Taste) -> Worth:
    position, edition = situation.position, situation.edition
    size = len(position.prizes)
    if is_lifelike(edition) and size not in edition.left_at_offer:
        without, with_counter = lifelike_policy(edition, taste).play_on_within_round(
            position, situation.last_mean, situation.offer
        )
        return Worth(with_counter if situation.has_counter else without, without)
    if is_lifelike(edition) or (position.slow_sizes and edition.cases <= MOST_EXACT):
        return worths_by_policy([situation], taste)[0]
    if not situation.has_counter:
        return Worth(play_on(position, taste), play_on(position, taste))
    return _with_counter(position, taste)


def worths_of(situations: Sequence[Situation], taste: Taste) -> list[Worth]:
    """What playing on is worth in many situations of one edition."""
    if len(situations) <= _MANY or situations[0].edition.cases > MOST_EXACT:
        return [worth_of(situation, taste) for situation in situations]
    edition = situations[0].edition
    if not is_lifelike(edition):
        return _worths_in_one_pass(situations, taste)
    by_size: dict[int, list[Situation]] = defaultdict(list)
    for situation in situations:
        by_size[len(situation.position.prizes)].append(situation)
    found: dict[Situation, Worth] = {}
    for size in by_size.keys() & edition.left_at_offer:
        found.update(zip(by_size[size], worths_by_policy(by_size[size], taste), strict=True))
    return [found.get(situation) or worth_of(situation, taste) for situation in situations]


def worths_by_policy(situations: Sequence[Situation], taste: Taste) -> list[Worth]:
    """Looks the values up in the policy. The situations all have the same number of prizes left."""
    edition = situations[0].edition
    places = np.array([situation.position.places for situation in situations]).T
    offers = np.array([situation.offer for situation in situations])
    views = Views(edition, 0, np.array(edition.prizes), places, offers)
    policy, has_counter = policy_for(edition, taste), [one.has_counter for one in situations]
    without = policy.play_on(views)
    values = np.where(has_counter, policy.play_on(views, has_counter=True), without)
    return list(map(Worth, values.tolist(), without.tolist()))


def _worths_in_one_pass(situations: Sequence[Situation], taste: Taste) -> list[Worth]:
    edition = situations[0].edition
    start = Position.start_of(edition)
    masks = [sum(1 << place for place in one.position.places) for one in situations]
    if edition.counter:
        unused, used = solve_with_counter(start, taste, ask_about=set(masks))
    else:
        unused = used = solve_exactly(start, taste, ask_about=set(masks))
    return [
        Worth((unused if situation.has_counter else used).play_on[mask], used.play_on[mask])
        for situation, mask in zip(situations, masks, strict=True)
    ]


@lru_cache(maxsize=256)
def _with_counter(position: Position, taste: Taste) -> Worth:
    if position.is_exact:
        unused, used = solve_with_counter(position, taste)
        return Worth(unused.value, used.value)
    without = play_on(position, taste)
    return Worth(without * _estimated_gain(position, taste), without)


def _estimated_gain(position: Position, taste: Taste) -> float:
    """The ratio by which a counter-offer raises the value of small sets of these prizes.

    Early offers are low, so it is nearly always kept until few prizes are left.
    """
    random, utility = np.random.Generator(np.random.PCG64(0)), position.utility(taste)
    samples = (
        sorted(random.choice(position.prizes, _LARGEST_SAMPLED, replace=False).tolist())
        for _sample in range(_SAMPLED_SETS)
    )
    worths = [_with_counter(Position(position.edition, tuple(one)), taste) for one in samples]
    with_counter, without = utility.sure_amounts(utility(worths).mean(axis=0))
    return float((with_counter + 1) / (without + 1))
