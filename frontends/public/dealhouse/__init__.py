"""Dealhouse: play, replay and study Deal or No Deal. Only the names in `__all__` are promised."""

from importlib import metadata as _metadata

import dealhouse._hidden_packages as _hidden_packages  # noqa: F401

# isort: split

from engine.amounts.formatting import format_amount
from engine.core.dealer import Draw, Stream
from engine.core.game import (
    Choice,
    Command,
    Drawn,
    Event,
    Game,
    GameEnded,
    Option,
    SealedEvent,
    Seat,
)
from engine.core.rule_table import RuleTable
from engine.errors import BadFile, BadRequest, BadRules, BrokenPlugin, DealhouseError, IllegalMove
from frontends.api.fits import fit_banker, fit_risk
from frontends.api.games import check_conformance, load, play
from frontends.api.records import decisions, import_games
from frontends.api.simulations import simulate_cards, tournament
from frontends.api.studies import advise, explain, review, solve
from frontends.services.session import Session

__version__ = _metadata.version("dealhouse")
__all__ = [
    "BadFile",
    "BadRequest",
    "BadRules",
    "BrokenPlugin",
    "Choice",
    "Command",
    "DealhouseError",
    "Draw",
    "Drawn",
    "Event",
    "Game",
    "GameEnded",
    "IllegalMove",
    "Option",
    "RuleTable",
    "SealedEvent",
    "Seat",
    "Session",
    "Stream",
    "__version__",
    "advise",
    "check_conformance",
    "decisions",
    "explain",
    "fit_banker",
    "fit_risk",
    "format_amount",
    "import_games",
    "load",
    "play",
    "review",
    "simulate_cards",
    "solve",
    "tournament",
]
