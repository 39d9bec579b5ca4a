"""Matching what a person has typed to the spelling of a move."""

from collections.abc import Mapping
from typing import TypeVar

from engine.errors import IllegalMove, UnreadableMove
from engine.words.text import joined, listed, quoted
from engine.words.translation import N_, _

T = TypeVar("T")

QUITS = ("q", N_("quit"), "exit")
HELPS = ("?", N_("help"))
"""The words that ask for help in plain mode. No move may be spelt like one of them."""


def match_spelling(moves: Mapping[str, T], text: str) -> T:
    if (move := find_spelling(moves, text)) is not None:
        return move
    if not moves:
        raise IllegalMove(_("It is not the player's move."))
    fault = text.strip() and _("{text} is not an answer here.", text=quoted(text.strip()))
    raise UnreadableMove(joined(fault, _("Type {answers}.", answers=listed(map(_, moves), "or"))))


def find_spelling(moves: Mapping[str, T], text: str) -> T | None:
    """Finds the move that a text spells.

    Letter case and spacing do not matter, and a start that fits just one move is enough.
    English is tried first, so that it works alike in every language.
    """
    if (move := _find(moves, text)) is not None:
        return move
    return _find({_(spelling): move for spelling, move in moves.items()}, text)


def is_one_of(text: str, *words: str) -> bool:
    """Whether the text is one of the words in full, in English or in the language in use."""
    return normalised(text) in map(normalised, (*words, *map(_, words)))


def _find(moves: Mapping[str, T], text: str) -> T | None:
    typed = normalised(text)
    spellings = {normalised(spelling): move for spelling, move in moves.items()}
    fitting = [move for spelling, move in spellings.items() if spelling.startswith(typed)]
    return spellings.get(typed, fitting[0] if typed and len(set(fitting)) == 1 else None)


def normalised(text: str) -> str:
    return "".join(text.lower().split()).replace("-", "").replace("_", "").rstrip("!.")
