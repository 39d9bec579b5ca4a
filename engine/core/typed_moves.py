"""From a typed answer to a command, for any game. An amount follows the move, as in `raise 5`."""

from typing import Any

import attrs

from engine.amounts.parsing import parse_amount
from engine.core.game import AnyGame, Command
from engine.core.spelling import find_spelling
from engine.errors import BadRequest, UnreadableMove
from engine.words.language import decimal_mark
from engine.words.translation import _


def read_move(game: AnyGame, view: Any, text: str, currency: str) -> Command:
    moves = {game.spell(move): move for move in game.legal_moves(view)}
    words = text.split()
    for length in range(len(words), 0, -1):
        move: Any = find_spelling(moves, " ".join(words[:length]))
        if move is None or not move.takes_amount:
            continue
        if length == len(words):
            raise UnreadableMove(_('Type "{move}" and then an amount.', move=_(game.spell(move))))
        try:
            amount = parse_amount(" ".join(words[length:]), currency, decimal_mark())
        except BadRequest as error:
            raise UnreadableMove(_("That is not an amount: {cause}.", cause=error)) from None
        command: Command = attrs.evolve(move, amount=amount)
        return command
    return game.parse(view, text)
