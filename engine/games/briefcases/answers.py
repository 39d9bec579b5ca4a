"""The player's legal moves, and how they are typed."""

import re
from collections.abc import Mapping, Sequence

from engine.core.game import Command
from engine.core.spelling import is_one_of, match_spelling
from engine.errors import UnreadableMove
from engine.games.briefcases import commands as do
from engine.games.briefcases.view import Phase, View
from engine.words.text import joined, quoted
from engine.words.translation import N_, _

WORDS: dict[type[Command], tuple[str, str]] = {
    do.Deal: (N_("deal"), N_("Deal")),
    do.NoDeal: (N_("no deal"), N_("No deal")),
    do.Swap: (N_("swap"), N_("Swap")),
    do.Keep: (N_("keep"), N_("Keep")),
    do.RevealAll: (N_("reveal"), N_("Reveal all")),
}
"""How each move is typed, and its label."""
_SHORT_FORMS = {
    Phase.DECIDING: {"nd": "no deal", N_("no"): "no deal"},
    Phase.SWAPPING: {"switch": "swap", "stick": "keep"},
}
_CASE_NUMBER = re.compile(r"(?:case|box|open|koffer)?\s*#?\s*(-?\d{1,9})\.?")


def legal_moves(view: View) -> Sequence[Command]:
    match view.phase:
        case Phase.CHOOSING:
            return [do.ChooseCase(case) for case in view.closed]
        case Phase.OPENING:
            openings = [do.OpenCase(case) for case in view.closed] if view.to_open else []
            return [*openings, do.RevealAll()] if view.deal else openings
        case Phase.DECIDING:
            return [do.Deal(), do.NoDeal()]
        case Phase.SWAPPING:
            return [do.Swap(), do.Keep()]
        case _:
            return []


def parse(view: View, text: str, words: Mapping[str, Command]) -> Command:
    """Reads a typed move.

    Any number reads as a case, so that the rules can say what is wrong with it.
    """
    if view.phase not in (Phase.CHOOSING, Phase.OPENING):
        short_forms = _SHORT_FORMS.get(view.phase, {})
        meant = (word for form, word in short_forms.items() if is_one_of(text, form))
        return match_spelling(words, next(meant, text))
    if number := _CASE_NUMBER.fullmatch(text.strip().lower()):
        pick = do.ChooseCase if view.phase is Phase.CHOOSING else do.OpenCase
        return pick(int(number[1]))
    if view.deal and is_one_of(text, "r", "reveal"):
        return do.RevealAll()
    fault = _("{text} is not a case number.", text=quoted(text.strip())) if text.strip() else ""
    raise UnreadableMove(
        joined(fault, _("Type a number from 1 to {last}.", last=view.edition.cases))
    )
