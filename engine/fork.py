"""What if: a new game that shares a recorded one's moves up to a point, and its layout."""

from random import Random

import attrs

from engine.game import Command, Drawn, Seat
from engine.header import FIRST_MOVE, Occupant, Origin, Setup, new_header
from engine.moves import Move
from engine.table import Table


def fork(parent: Table, seq: int) -> tuple[Table, str]:
    """A table at the last real choice up to `seq`, and a notice that says what it is."""
    shared = _moves_to_a_choice(parent, seq)
    old = parent.header
    header = new_header(Setup(old.game, parent.game, old.rules), old.seed)
    since = FIRST_MOVE + sum(len(move.events) for move in shared)

    def heir(new: Occupant | None, inherited: Occupant | None) -> Occupant | None:
        is_same = (
            new is None
            or inherited is None
            or (inherited.kind, inherited.since) == ("formula", FIRST_MOVE)
        )
        return new if is_same or new is None else attrs.evolve(new, since=since)

    seats = attrs.evolve(
        header.seats,
        dealer=heir(header.seats.dealer, old.seats.dealer) or header.seats.dealer,
        banker=heir(header.seats.banker, old.seats.banker),
    )
    origin = Origin("fork", parent=old.id, at=shared[-1].last_seq if shared else 1)
    table = Table(
        parent.game, attrs.evolve(header, seats=seats, origin=origin, fingerprint=None, salt=None)
    )
    has_gaps = False
    for move in shared:
        command = _filled(table, move.command)
        has_gaps |= command != move.command
        table.submit(move.seat, command)
    notes = [
        "This is a what-if: it is saved as a game of its own, and counts in no total.",
        "The prizes that the record never placed have been dealt afresh." * has_gaps,
        "Its case numbers are made up, as the record has none." * ("cases" in old.unrecorded),
    ]
    return table, " ".join(filter(None, notes))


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


def _filled(table: Table, command: Command) -> Command:
    if not isinstance(command, Drawn) or None not in command.values:
        return command
    spare = [
        value for value in range(table.game.draw(table.state).things) if value not in command.values
    ]
    Random(table.header.seed).shuffle(spare)
    return Drawn(tuple(spare.pop() if value is None else value for value in command.values))
