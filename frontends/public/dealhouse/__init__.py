"""Dealhouse: play, replay and study Deal or No Deal. Only the names in `__all__` are promised."""

from engine.dealer import Draw
from engine.errors import BadFile, BadRequest, DealhouseError, IllegalMove
from engine.game import Command, Drawn, Event, Game, GameEnded, SealedEvent, Seat
from engine.money import format_amount
from engine.rule_table import RuleTable
from frontends.api.plugins import check_conformance
from frontends.api.session import Session, load, play
from frontends.api.studies import advise, review, simulate_cards, solve, tournament

__all__ = [
    "BadFile",
    "BadRequest",
    "Command",
    "DealhouseError",
    "Draw",
    "Drawn",
    "Event",
    "Game",
    "GameEnded",
    "IllegalMove",
    "RuleTable",
    "SealedEvent",
    "Seat",
    "Session",
    "advise",
    "check_conformance",
    "format_amount",
    "load",
    "play",
    "review",
    "simulate_cards",
    "solve",
    "tournament",
]
