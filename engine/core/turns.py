"""Whether a seat may make a move at all, which is decided alike for every game."""

from typing import Any

from engine.core.game import AnyGame, Command, Drawn, Seat
from engine.errors import IllegalMove
from engine.words.translation import N_, _

_WHOSE_MOVE = {
    Seat.PLAYER: N_("It is the player's move."),
    Seat.BANKER: N_("It is the banker's move."),
    Seat.DEALER: N_("It is the dealer's move."),
}


def check_turn(game: AnyGame, state: Any, seat: Seat, command: Command) -> None:
    """Raises `IllegalMove` unless the seat may make this kind of move now."""
    turn = game.turn(state)
    if turn is None:
        raise IllegalMove(_("The game is over."))
    if seat is not turn and not (seat is Seat.BANKER and game.can_interrupt(game.view(state))):
        raise IllegalMove(_(_WHOSE_MOVE[turn]))
    if isinstance(command, Drawn) and not (
        seat is Seat.DEALER and game.draw(state).could_give(command.values)
    ):
        raise IllegalMove("The dealer cannot have drawn that.")
