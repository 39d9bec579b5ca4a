"""The built-in bots. All are written for arrays."""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from engine.amounts.parsing import parse_amount, parse_number
from engine.errors import BadRequest
from engine.games.briefcases.bankers.lifelike import LifelikeBanker
from engine.games.briefcases.edition import Edition
from engine.words.text import quoted
from sims.lifelike.policy import policy_for
from sims.solver.induction import Solution, solve_exactly
from sims.solver.position import MOST_EXACT, Position
from sims.solver.value import is_as_good, play_on
from sims.taste import Taste

Rule = Callable[[Any, Any], Any]

_MOST_SOLVED_AFRESH = 16
SPECS = (
    "never",
    "first",
    "round:N",
    "random",
    "share:PERCENT",
    "target:AMOUNT",
    "myopic[:RISK]",
    "optimal[:RISK]",
)
NAMES = tuple(re.split(r"\W", spec)[0] for spec in SPECS)


def built_in_rule(spec: str, edition: Edition, taste: Taste) -> Rule:
    """`taste` is for a solving bot that names no risk of its own."""
    name, _, argument = (part.strip() for part in spec.lower().partition(":"))
    match name, bool(argument):
        case "never", False:
            return lambda view, rng: False
        case "first", False:
            return lambda view, rng: True
        case "random", False:
            return lambda view, rng: rng.random() < 0.5
        case "round", True if argument in map(str, range(1, len(edition.rounds) + 1)):
            return lambda view, rng: view.round == int(argument)
        case "share", True if (percent := _number(argument.removesuffix("%"), spec)) >= 0:
            return lambda view, rng: view.offer >= percent / 100 * (1 - 1e-12) * view.mean
        case "target", True:
            target = parse_amount(argument, edition.currency)
            return lambda view, rng: view.offer >= target
        case "myopic" | "optimal", _:
            return _solving(edition, taste_named(spec, taste), myopic=name == "myopic")
    rounds = f", with N from 1 to {len(edition.rounds)}" if name == "round" else ""
    raise BadRequest(
        f"The bot {quoted(spec)} should be written {SPECS[NAMES.index(name)]}{rounds}."
    )


def plays_by_estimate(name: str | None, edition: Edition) -> bool:
    return name == "optimal" and isinstance(edition.banker, LifelikeBanker)


def taste_named(spec: str, usual: Taste) -> Taste:
    risk = spec.partition(":")[2].strip()
    return Taste(_number(risk, spec), usual.wealth) if risk else usual


def _number(text: str, spec: str) -> float:
    try:
        return float(parse_number(text, has_decimals=True))
    except BadRequest:
        message = f"The bot {quoted(spec)} needs a number after its colon, such as 1.5."
        raise BadRequest(message) from None


def _solving(edition: Edition, taste: Taste, *, myopic: bool) -> Rule:
    if edition.cases > MOST_EXACT:
        raise BadRequest(f"The optimal and myopic bots play editions of up to {MOST_EXACT} cases.")
    estimate = not myopic and plays_by_estimate("optimal", edition) and policy_for(edition, taste)
    solution = None if estimate else _policy(edition, taste, myopic)

    def rule(view: Any, rng: Any) -> Any:
        if estimate and view.left in edition.left_at_offer:
            return view.offer >= estimate.play_on(view)
        if solution and view.left in solution.deals:
            return solution.should_deal(view.masks, view.left)
        # An offer within a round, for which the solution has no table.
        position = Position(edition, tuple(view.prizes[:, 0].tolist()))
        is_small = view.left <= _MOST_SOLVED_AFRESH
        return is_small and is_as_good(view.offer[0], play_on(position, taste))

    return rule


@lru_cache(maxsize=16)
def _policy(edition: Edition, taste: Taste, myopic: bool) -> Solution:
    return solve_exactly(Position.start_of(edition), taste, keep_policy=True, myopic=myopic)
