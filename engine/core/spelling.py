"""Matching what a person has typed to the spelling of a move."""

from collections.abc import Mapping
from typing import TypeVar

from engine.errors import IllegalMove, UnreadableMove
from engine.words.text import joined, listed, quoted
from engine.words.translation import _

T = TypeVar("T")

QUITS = ("q", "quit", "exit")
HELPS = ("?", "help")
"""Plain mode keeps these words for itself, so no move may be spelt so."""


def match_spelling(moves: Mapping[str, T], text: str) -> T:
    if (move := find_spelling(moves, text)) is not None:
        return move
    if not moves:
        raise IllegalMove(_("It is not the player's move."))
    fault = text.strip() and _("{text} is not an answer here.", text=quoted(text.strip()))
    raise UnreadableMove(joined(fault, _("Type {answers}.", answers=listed(moves, "or"))))


def find_spelling(moves: Mapping[str, T], text: str) -> T | None:
    """Letter case and spacing do not matter, and a start that fits just one move is enough."""
    typed = normalised(text)
    spellings = {normalised(spelling): move for spelling, move in moves.items()}
    fitting = [move for spelling, move in spellings.items() if spelling.startswith(typed)]
    return spellings.get(typed, fitting[0] if typed and len(set(fitting)) == 1 else None)


def normalised(text: str) -> str:
    return "".join(text.lower().split()).replace("-", "").replace("_", "").rstrip("!.")
