"""Reading a game's log."""

from itertools import islice
from pathlib import Path
from typing import BinaryIO

import attrs

from engine.core.game import Drawn, Seat
from engine.core.header import FIRST_MOVE, Header
from engine.core.moves import Move
from engine.core.table import Table
from engine.errors import IllegalMove
from engine.store.files import read_bytes
from engine.store.logs import checking
from engine.store.logs.decode import (
    Decoder,
    Fields,
    MoveStart,
    check_seq,
    decode_header,
    parse_line,
)
from engine.store.logs.encode import MAX_LINE_BYTES, MAX_LOG_BYTES
from engine.store.strict import BadJson


@attrs.frozen
class Log:
    path: Path
    table: Table
    """The game after its last whole move."""
    whole_bytes: int
    torn_line: int | None
    """Where a half-written move begins, if the file ends with one."""

    @property
    def notice(self) -> str | None:
        return checking.torn_notice(self.path, self.torn_line)


def read_log(path: Path, *, audit: bool = False, file: BinaryIO | None = None) -> Log:
    """Reads and checks a log.

    With `audit`, the dealer's draws and a formula's offers are worked out again too. A log that is
    locked must be read through the `file` that holds the lock.
    """

    def begin(fields: Fields) -> _GameChecker:
        return _GameChecker(Table(*decode_header(fields)), audit)

    lines = checking.lines_of(path, read_bytes(path, MAX_LOG_BYTES, file), MAX_LINE_BYTES)
    checker, whole_bytes, torn_line = checking.check_lines(path, lines, begin)
    return Log(path, checker.table, whole_bytes, torn_line)


def read_header(path: Path) -> Header:
    """Reads a log's first line. The rest is not checked, and may be damaged."""
    lines = checking.lines_of(path, read_bytes(path, MAX_LOG_BYTES), MAX_LINE_BYTES)
    checked = checking.check_lines(
        path, islice(lines, 1), lambda fields: _GameChecker(Table(*decode_header(fields)), False)
    )
    return checked.reader.table.header


def format_of(path: Path) -> object:
    """The version that a readable log names in its first line."""
    lines = checking.lines_of(path, read_bytes(path, MAX_LOG_BYTES), MAX_LINE_BYTES)
    return parse_line(next(lines).data)["format"]


def verify_log(path: Path) -> Table:
    log = read_log(path, audit=True)
    checking.check_not_torn(path, log.torn_line)
    return log.table


class _GameChecker(checking.LineReader):
    """Decides each command again, which must give the events that were written."""

    def __init__(self, table: Table, audit: bool) -> None:
        self.table, self._decoder, self._audit = table, Decoder(table.game), audit
        self._move: Move | None = None
        self._matched = 0

    @property
    def between_moves(self) -> bool:
        return self._move is None

    def take(self, fields: Fields) -> None:
        check_seq(fields, self.table.seq + self._matched + 1)
        start = fields.pop("move", None)
        event = self._decoder.event(fields)
        if self._move is None:
            if start is None:
                raise BadJson("expected a new move to begin, but the line names no seat or command")
            self._move = self._begin(self._decoder.move_start(start))
        elif start is not None:
            raise BadJson("a new move begins before the last one has all its events")
        checking.compare(event, self._move.events[self._matched], "the rules give")
        self._matched += 1
        if self._matched == len(self._move.events):
            self.table.commit(self._move)
            self._move, self._matched = None, 0

    def _begin(self, start: MoveStart) -> Move:
        try:
            move = self._decide(start)
        except IllegalMove as error:
            raise BadJson(f"illegal move: {error}") from None
        if start.events != len(move.events):
            raise BadJson(f"move.events is {start.events}, but the rules give {len(move.events)}")
        return move

    def check_goes_on(self) -> None:
        if self.table.turn is None:
            raise BadJson("the game is over, but the file goes on")

    def _decide(self, start: MoveStart) -> Move:
        has_outside_banker = self.table.header.outside_banker is not None
        if start.by is not None and not (start.seat is Seat.BANKER and has_outside_banker):
            raise BadJson("move.by: only the move of an outside banker has a name")
        move = attrs.evolve(self.table.propose(start.seat, start.command), by=start.by)
        if self._audit and start.seat is not Seat.HOST:
            self._check_formula(move)
        return move

    def _check_formula(self, move: Move) -> None:
        if move.seq == FIRST_MOVE and isinstance(move.command, Drawn):
            checking.check_fingerprint(self.table.header, move.command, "on line 1")
        expected = self.table.formula_move()
        if expected is None and move.seat is not self.table.turn and self.table.has_formula_banker:
            raise BadJson("the banker's formula makes no move here")
        if expected is not None:
            source = "the seed gives" if move.seat is Seat.DEALER else "the banker's formula gives"
            checking.compare(move.command, expected, source)
