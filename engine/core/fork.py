"""What if: a new game that shares a recorded one's moves up to a point, and its layout."""

from random import Random

import attrs

from engine.core.game import Command, Drawn, Seat
from engine.core.header import FIRST_MOVE, Header, Occupant, Origin, Setup, new_header
from engine.core.moves import Move
from engine.core.redraw import with_secrets_redrawn
from engine.core.table import Table
from engine.words.text import joined
from engine.words.translation import _


def fork(
    parent: Table, seq: int, setup: Setup | None = None, *, is_on_screen: bool = False
) -> tuple[Table, str]:
    """A table at the last real choice up to `seq`, and a notice that says what it is.

    `setup` is the parent's, but may have an outside banker. A screen has a record to speak of,
    where a command has totals.
    """
    parent.check_allows_advice()
    setup, shared = setup or parent.setup, _moves_to_a_choice(parent, seq)
    is_unfinished = parent.turn is not None  # then a fork must not give away what is still secret
    table = Table(parent.game, _header(parent.header, setup, shared, same_seed=not is_unfinished))
    rng = Random(table.header.seed)
    commands = with_secrets_redrawn(parent, rng) if is_unfinished else [m.command for m in shared]
    for move, command in zip(shared, commands, strict=False):
        table.submit(move.seat, _with_gaps_filled(table, command, rng))
    table.banker = setup.banker

    notices = [_("This is a what-if: it is saved as a game of its own, and counts in no total.")]
    if is_on_screen:
        notices = [_("This is a what-if: it is saved, but does not count in your record.")]
    if is_unfinished and any(move.is_sealed for move in shared):
        notices.append(_("The game is unfinished, so what was still hidden has been dealt afresh."))
    elif [move.command for move in table.moves] != commands[: len(shared)]:
        notices.append(_("The prizes that the record never placed have been dealt afresh."))
    if "cases" in parent.header.unrecorded:
        notices.append(_("Its case numbers are made up, as the record has none."))
    if (name := parent.outside_banker) and not setup.banker:
        kind = setup.game.banker(setup.rules)
        notices.append(_("The {kind} banker takes the place of {name}.", kind=kind, name=name))
    return table, joined(*notices)


def is_untouched_fork(table: Table) -> bool:
    """Whether it is a fork that holds only the moves that it shares with its parent."""
    origin, seats = table.header.origin, table.header.seats
    if origin.at is None:
        return False
    # `at` is the parent's seq, which also counts undone moves. A seat's `since` is the fork's own.
    since = max(seat.since for seat in (seats.dealer, seats.banker) if seat)
    first_own = since if since > FIRST_MOVE else origin.at + 1
    return table.seq < first_own


def _header(old: Header, setup: Setup, shared: list[Move], *, same_seed: bool) -> Header:
    header = new_header(setup, old.seed if same_seed else None)
    since = FIRST_MOVE + sum(len(move.events) for move in shared)

    def taking_over(new: Occupant, last: Occupant | None) -> Occupant:
        """Who sits in the banker's seat of a fork.

        A formula answers for the shared moves only if it would have made them itself.
        """
        is_same_formula = new == last and new.kind == "formula" and same_seed
        return new if is_same_formula else attrs.evolve(new, since=since)

    seats = attrs.evolve(
        header.seats,
        dealer=taking_over(header.seats.dealer, old.seats.dealer),
        banker=header.seats.banker and taking_over(header.seats.banker, old.seats.banker),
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


def _with_gaps_filled(table: Table, command: Command, rng: Random) -> Command:
    """The command, with a random value for each one that an imported draw did not record."""
    if not isinstance(command, Drawn) or None not in command.values:
        return command
    things = range(table.game.draw(table.state).things)
    spare = [value for value in things if value not in command.values]
    rng.shuffle(spare)
    return Drawn(tuple(spare.pop() if value is None else value for value in command.values))
