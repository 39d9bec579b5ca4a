"""What if: a new game that shares a recorded one's moves up to a point, and its layout."""

from random import Random

import attrs

from engine.core.game import Command, Drawn, SealedEvent, Seat
from engine.core.header import FIRST_MOVE, Header, Occupant, Origin, new_header
from engine.core.moves import Move
from engine.core.table import Table
from engine.errors import IllegalMove
from engine.words.text import joined


def fork(parent: Table, seq: int) -> tuple[Table, str]:
    """A table at the last real choice up to `seq`, and a notice that says what it is."""
    shared = _moves_to_a_choice(parent, seq)
    is_open = parent.turn is not None  # then a fork must not give away what is still secret
    table, has_gaps = Table(parent.game, _header(parent, shared, same_seed=not is_open)), False
    for move in shared:
        command = _filled(table, _only_what_was_seen(parent, move) if is_open else move.command)
        has_gaps |= command != move.command
        table.submit(move.seat, command)
    unknown = (
        "The game is unfinished, so its closed cases"
        if is_open
        else "The prizes that the record never placed"
    )
    return table, joined(
        "This is a what-if: it is saved as a game of its own, and counts in no total.",
        f"{unknown} have been dealt afresh." * has_gaps,
        "Its case numbers are made up, as the record has none."
        * ("cases" in parent.header.unrecorded),
    )


def _header(parent: Table, shared: list[Move], *, same_seed: bool) -> Header:
    old = parent.header
    header = new_header(parent.setup, old.seed if same_seed else None)
    since = FIRST_MOVE + sum(len(move.events) for move in shared)

    def heir(new: Occupant, last: Occupant | None) -> Occupant:
        """A formula answers for the shared moves only if it would have made them itself."""
        was_formula = last is not None and last.kind == "formula" and last.since == FIRST_MOVE
        return new if was_formula and same_seed else attrs.evolve(new, since=since)

    seats = attrs.evolve(
        header.seats,
        dealer=heir(header.seats.dealer, old.seats.dealer),
        banker=header.seats.banker and heir(header.seats.banker, old.seats.banker),
    )
    origin = Origin("fork", parent=old.id, at=shared[-1].last_seq if shared else 1)
    return attrs.evolve(header, seats=seats, origin=origin, fingerprint=None, salt=None)


def _moves_to_a_choice(parent: Table, seq: int) -> list[Move]:
    table = Table(parent.game, parent.header)
    standing = 0
    for move in parent.recorded_moves:
        if move.seq > seq and move.seat in (Seat.PLAYER, Seat.HOST):
            break
        table.commit(move)
        is_told = (
            not parent.header.unrecorded
            or move.seat is Seat.DEALER
            or table.game.retell(table.view, move.events[-1], parent.header.unrecorded)
        )
        if is_told and table.turn is Seat.PLAYER and table.game.wrap_up(table.view) is None:
            standing = table.depth
    return table.moves[:standing]


def _only_what_was_seen(parent: Table, move: Move) -> Command:
    """A sealed draw, less each value that the game so far could have done without."""
    if not (isinstance(move.command, Drawn) and isinstance(move.events[0], SealedEvent)):
        return move.command

    def is_needed(place: int, values: tuple[int | None, ...]) -> bool:
        table = Table(parent.game, parent.header)
        without = Drawn((*values[:place], None, *values[place + 1 :]))
        try:
            for made in parent.moves:
                table.submit(made.seat, without if made is move else made.command)
        except IllegalMove:
            return True
        return False

    values = move.command.values
    return Drawn(
        tuple(value if is_needed(place, values) else None for place, value in enumerate(values))
    )


def _filled(table: Table, command: Command) -> Command:
    if not isinstance(command, Drawn) or None not in command.values:
        return command
    spare = [
        value for value in range(table.game.draw(table.state).things) if value not in command.values
    ]
    Random(table.header.seed).shuffle(spare)
    return Drawn(tuple(spare.pop() if value is None else value for value in command.values))
