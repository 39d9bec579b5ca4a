"""The built-in bots. All are written for arrays."""

import re
from collections.abc import Callable
from typing import Any

from engine.amounts.parsing import parse_amount, parse_number
from engine.core.header import Occupant
from engine.errors import BadRequest
from engine.games.briefcases.edition import Edition
from engine.words.text import quoted
from sims.bots.solving import OptimalBot, myopic_rule
from sims.solver.position import MOST_EXACT
from sims.taste import Taste

Rule = Callable[[Any, Any], Any]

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


def built_in_rule(
    spec: str, edition: Edition, taste: Taste, banker: Occupant | None = None
) -> Rule:
    """The built-in bot that a SPEC names.

    `taste` is for a solving bot that names no risk of its own.
    """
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
        case "myopic" | "optimal", _ if edition.cases > MOST_EXACT:
            raise BadRequest(
                f"The optimal and myopic bots play editions of up to {MOST_EXACT} cases."
            )
        case "myopic", _:
            return myopic_rule(edition, banker, taste_named(spec, taste))
        case "optimal", _:
            return OptimalBot(edition, banker, taste_named(spec, taste))
    rounds = f", with N from 1 to {len(edition.rounds)}" if name == "round" else ""
    raise BadRequest(
        f"The bot {quoted(spec)} should be written {SPECS[NAMES.index(name)]}{rounds}."
    )


def taste_named(spec: str, usual: Taste) -> Taste:
    risk = spec.partition(":")[2].strip()
    return Taste(_number(risk, spec), usual.wealth) if risk else usual


def _number(text: str, spec: str) -> float:
    try:
        return float(parse_number(text, has_decimals=True))
    except BadRequest:
        message = f"The bot {quoted(spec)} needs a number after its colon, such as 1.5."
        raise BadRequest(message) from None
