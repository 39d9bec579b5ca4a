"""Dealhouse: play, replay and study Deal or No Deal. Only the names in `__all__` are promised."""

from engine.errors import BadFile, BadRequest, DealhouseError, IllegalMove

__all__ = ["BadFile", "BadRequest", "DealhouseError", "IllegalMove"]
