"""Reading a log: each command is decided again, and must give the events that were written."""

import codecs
import json
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import attrs

from engine.core.game import Command, Drawn, Event, Seat
from engine.core.header import FIRST_MOVE, fingerprint
from engine.core.moves import Move
from engine.core.table import Table
from engine.errors import BadFile, BrokenPlugin, IllegalMove
from engine.store.files import UTF16_MARKS, format_size, read_bytes
from engine.store.logs.decode import (
    Decoder,
    Fields,
    MoveStart,
    NotJson,
    check_seq,
    decode_header,
    parse_line,
)
from engine.store.logs.encode import MAX_LINE_BYTES, MAX_LOG_BYTES, tagged
from engine.store.strict import BadJson
from engine.words.translation import _


@attrs.frozen
class Log:
    path: Path
    table: Table
    """The game after its last whole move."""
    whole_bytes: int
    torn_line: int | None
    """Where a half-written move begins, if the file ends with one."""
    format: int

    @property
    def notice(self) -> str | None:
        if self.torn_line is None:
            return None
        return _(
            "A half-written move at line {line} of {path} is dropped.",
            line=self.torn_line,
            path=self.path,
        )


def read_log(path: Path, *, audit: bool = False, file: BinaryIO | None = None) -> Log:
    """With `audit`, the dealer's draws and a formula's offers are worked out again too.

    A log that is locked must be read through the `file` that holds the lock.
    """
    data = read_bytes(path, MAX_LOG_BYTES, file)
    if data.startswith(UTF16_MARKS):
        raise BadFile(path, "is saved as UTF-16, but a log is UTF-8: save it again as UTF-8")
    checker: _Checker | None = None
    whole_bytes, torn_line, log_format = 0, None, 1
    for number, line, end in _lines(path, data):
        torn_line = torn_line or number
        if checker is not None and checker.table.turn is None:
            raise BadFile(path, "the game is over, but the file goes on", number)
        try:
            fields = parse_line(line)
            if checker is None:
                log_format = fields.get("format", 1)
                checker = _Checker(Table(*decode_header(fields)), audit)
            else:
                checker.take(fields)
        except BadJson as error:
            if isinstance(error, NotJson) and checker is None:
                raise BadFile(path, _("is cut short, or is not a saved game"), number) from None
            if isinstance(error, NotJson) and not line.endswith(b"\n"):
                break
            raise BadFile(path, str(error), number) from None
        except BrokenPlugin as error:
            raise BadFile(path, str(error), number) from error
        if checker.between_moves:
            whole_bytes, torn_line = end, None
    if checker is None:
        raise BadFile(path, _("is empty, so it holds no game"))
    return Log(path, checker.table, whole_bytes, torn_line, log_format)


def verify_log(path: Path) -> Table:
    log = read_log(path, audit=True)
    if log.torn_line is not None:
        cause = "the last move is half-written, or lines are missing after it (resume drops it)"
        raise BadFile(path, cause, log.torn_line)
    return log.table


def _lines(path: Path, data: bytes) -> Iterator[tuple[int, bytes, int]]:
    """Each line that is not blank, with its number and the offset at which it ends."""
    end = len(codecs.BOM_UTF8) if data.startswith(codecs.BOM_UTF8) else 0
    for number, line in enumerate(data[end:].splitlines(keepends=True), 1):
        end += len(line)
        if len(line) > MAX_LINE_BYTES:
            raise BadFile(
                path, f"is over the limit of {format_size(MAX_LINE_BYTES)} a line", number
            )
        if not line.isspace():
            yield number, line, end


class _Checker:
    """Takes a log's lines in order, so that the first bad one is the one that is named."""

    def __init__(self, table: Table, audit: bool) -> None:
        self.table = table
        self._audit = audit
        self._decoder = Decoder(table.game)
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
            self._move = self._decide(self._decoder.move_start(start))
        elif start is not None:
            raise BadJson("a new move begins before the last one has all its events")
        _compare(event, self._move.events[self._matched], "the rules give")
        self._matched += 1
        if self._matched == len(self._move.events):
            self.table.commit(self._move)
            self._move, self._matched = None, 0

    def _decide(self, start: MoveStart) -> Move:
        seat, events = start.seat, start.events
        has_outside_banker = self.table.header.outside_banker is not None
        if start.by is not None and not (seat is Seat.BANKER and has_outside_banker):
            raise BadJson("move.by: only the move of an outside banker has a name")
        try:
            move = attrs.evolve(self.table.propose(seat, start.command), by=start.by)
        except IllegalMove as error:
            raise BadJson(f"illegal move: {error}") from None
        if events != len(move.events):
            raise BadJson(f"move.events is {events}, but the rules give {len(move.events)}")
        if self._audit and seat is not Seat.HOST:
            self._check_formula(move)
        return move

    def _check_formula(self, move: Move) -> None:
        header = self.table.header
        if move.seq == FIRST_MOVE and header.fingerprint and isinstance(move.command, Drawn):
            actual = fingerprint(header.salt or "", move.command.values)
            if actual != header.fingerprint:
                raise BadJson("the layout and the salt do not match the fingerprint on line 1")
        expected = self.table.formula_move()
        if expected is None and move.seat is not self.table.turn and self.table.has_formula_banker:
            raise BadJson("the banker's formula makes no move here")
        if expected is not None:
            source = "the seed gives" if move.seat is Seat.DEALER else "the banker's formula gives"
            _compare(move.command, expected, source)


def _compare(found: Event | Command, expected: Event | Command, source: str) -> None:
    if found == expected:
        return
    written, right = tagged(found), tagged(expected)
    key = next(key for key in right | written if written.get(key) != right.get(key))
    unit = " (in cents)" if key in ("amount", "winnings", "payout", "net") else ""
    raise BadJson(
        f"{key} is {json.dumps(written.get(key))}, but {source} {json.dumps(right.get(key))}{unit}"
    )
