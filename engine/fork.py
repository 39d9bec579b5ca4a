"""What if: a new game that shares a recorded one's moves up to a point, and its layout."""

from random import Random

import attrs

from engine.errors import IllegalMove
from engine.game import Command, Drawn, SealedEvent, Seat
from engine.header import FIRST_MOVE, Occupant, Origin, Setup, new_header
from engine.moves import Move
from engine.table import Table


def fork(parent: Table, seq: int) -> tuple[Table, str]:
    """A table at the last real choice up to `seq`, and a notice that says what it is."""
    shared = _moves_to_a_choice(parent, seq)
    old = parent.header
    is_open = parent.turn is not None  # then a fork must not give away what is still secret
    header = new_header(Setup(old.game, parent.game, old.rules), None if is_open else old.seed)
    since = FIRST_MOVE + sum(len(move.events) for move in shared)

    def heir(new: Occupant | None, inherited: Occupant | None) -> Occupant | None:
        is_same = inherited is not None and (inherited.kind, inherited.since) == (
            "formula",
            FIRST_MOVE,
        )
        return new if new is None or (is_same and not is_open) else attrs.evolve(new, since=since)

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
        command = _filled(table, _only_what_was_seen(parent, move) if is_open else move.command)
        has_gaps |= command != move.command
        table.submit(move.seat, command)
    unknown = (
        "The game is unfinished, so its closed cases"
        if is_open
        else "The prizes that the record never placed"
    )
    notes = [
        "This is a what-if: it is saved as a game of its own, and counts in no total.",
        f"{unknown} have been dealt afresh." * has_gaps,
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


def _only_what_was_seen(parent: Table, move: Move) -> Command:
    """A sealed draw, less each value that the game so far could have done without."""
    if not (isinstance(move.command, Drawn) and isinstance(move.events[0], SealedEvent)):
        return move.command

    def is_needed(place: int, values: tuple[int | None, ...]) -> bool:
        table, without = (
            Table(parent.game, parent.header),
            Drawn((*values[:place], None, *values[place + 1 :])),
        )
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
