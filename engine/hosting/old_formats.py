"""Reading shows of formats 1 and 2 as raw data. `upgrade.py` turns them into today's format."""

import json
from collections.abc import Callable, Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import attrs

from engine.core.game import Seat
from engine.core.hostable import hosting_rules
from engine.core.table import Table
from engine.errors import BadFile
from engine.hosting.game_logs import LogsBeside
from engine.hosting.show_file import HEADER_TYPE
from engine.show.plan import Plan, ShowHeader
from engine.store.logs.checking import Line, LineReader, check_lines
from engine.store.logs.decode import Fields, MoveStart, check_seq, parse_line
from engine.store.logs.encode import encode_line, tagged
from engine.store.strict import BadJson, structure
from engine.words.translation import _

_OUTLAST_AN_UNDO = ("SetAddress", "Join", "Rename", "Remove", "FreeSeat", "ToggleDoor")


class OldMove(NamedTuple):
    """A move as format 2 has it."""

    line: int | None
    seat: Seat
    command: Any
    events: list[Fields]


class OldShow(NamedTuple):
    header: ShowHeader
    moves: list[OldMove]
    """The show's moves, without undos and what they undid."""
    began_in_format_1: bool
    whole_bytes: int = 0
    torn_line: int | None = None


def is_old_format(line: Line) -> bool:
    return _format_of(line) in (1, 2)


def read_old_show(path: Path, lines: Sequence[Line], logs: Callable[[], LogsBeside]) -> OldShow:
    """Reads a show of format 1 or 2. One that was resumed in format 2 has its old lines first."""
    first = list(takewhile(lambda line: _format_of(line) == 1, lines))
    rest = lines[len(first) :]
    if any(line.data.endswith(b"\n") for line in rest) or not first:
        reader, whole_bytes, torn_line = check_lines(path, rest, _SecondFormatReader)
        if not first or reader.seq + 1 >= reader.since:  # or else that upgrade was cut off
            moves = [move._replace(line=rest[seq - 1].number) for seq, move in reader.moves.items()]
            return OldShow(reader.header, moves, reader.since > 2, whole_bytes, torn_line)
    show = show_of_first_format(path, *_plan_and_marks(path, first), logs())
    return show._replace(whole_bytes=first[-1].end, torn_line=rest[0].number if rest else None)


def _format_of(line: Line) -> object:
    try:
        fields = json.loads(line.data)
        if fields["type"] in ("Plan", "Mark", "MarkUndone"):
            return fields.get("format", 1)
        return fields["format"] if fields["type"] == HEADER_TYPE else None
    except (ValueError, RecursionError, LookupError, TypeError):
        return None


class _SecondFormatReader(LineReader):
    def __init__(self, fields: Fields) -> None:
        self.seq, self.since = 1, fields.pop("since", 2)
        is_header = (fields.pop("type", None), fields.pop("format", None)) == (HEADER_TYPE, 2)
        if not is_header or type(self.since) is not int:
            raise BadJson("is damaged")
        check_seq(fields, 1)
        self.header = structure(fields, ShowHeader, "header")
        self.moves: dict[int, OldMove] = {}
        """The moves that are not undone, by the seq of their first event."""
        self._start: MoveStart | None = None
        self._events: list[Fields] = []

    @property
    def between_moves(self) -> bool:
        return self._start is None

    def take(self, fields: Fields) -> None:
        check_seq(fields, self.seq + len(self._events) + 1)
        if self._start is None:
            self._start = structure(fields.pop("move", None), MoveStart, "move")
        self._events.append(fields)
        if len(self._events) < self._start.events:
            return
        match self._start.command:
            case {"type": "Undo", "back_to": int(back_to)}:
                self.moves = {
                    seq: move
                    for seq, move in self.moves.items()
                    if seq <= back_to or move.command["type"] in _OUTLAST_AN_UNDO
                }
            case {"type": str()} as command:
                self.moves[self.seq + 1] = OldMove(None, self._start.seat, command, self._events)
            case _:
                raise BadJson("the command has no type")
        self.seq, self._start, self._events = self.seq + len(self._events), None, []


@attrs.frozen
class _Mark:
    game: int
    pick: int
    question: int
    team: str
    right: bool


def _plan_and_marks(path: Path, lines: Sequence[Line]) -> tuple[Plan, list[_Mark]]:
    plan, marks = None, list[_Mark]()
    for line in lines:
        try:
            fields = parse_line(line.data)
            kind = fields.pop("type", None)
            if kind == "Plan" and plan is None and fields.pop("format", None) == 1:
                plan = structure(fields, Plan, "plan")
            elif kind == "Mark" and plan is not None:
                marks.append(structure(fields, _Mark, "mark"))
            elif kind == "MarkUndone" and marks:
                marks.pop()
            else:
                raise BadJson("is damaged")
        except BadJson as error:
            raise BadFile(path, str(error), line.number) from None
    return plan or Plan(), marks


def show_of_first_format(
    path: Path, plan: Plan, marks: Sequence[_Mark], logs: LogsBeside
) -> OldShow:
    """Rebuilds a show of format 1.

    Its file held only the plan and the marks, and its games were in their logs alone.
    """
    tables = sorted((log.table for log in logs.readable.values()), key=lambda t: t.header.started)
    games = {table.header.show.number: table for table in tables if table.header.show}
    for fault, number in logs.damaged:
        if number not in games:
            raise fault
    moves: list[OldMove] = []
    for number in range(1, max([1, *games, *(mark.game for mark in marks)]) + 1):
        if number not in games:
            cause = _(
                "the log of game {number} is missing. Put it back in the same folder to go on.",
                number=number,
            )
            raise BadFile(path, cause)
        moves += _moves_of(path, games[number], [mark for mark in marks if mark.game == number])
    hosted = games[1].header.show
    assert hosted is not None
    return OldShow(ShowHeader(hosted.id, games[1].game.name, plan, hosted.contestants), moves, True)


def _moves_of(path: Path, game: Table, marks: list[_Mark]) -> Iterator[OldMove]:
    """The moves of one game, with each mark put in where its question was asked."""
    hosting, table = hosting_rules(game.game), Table(game.game, game.header)
    begun = _raw({"type": "GameBegun", "header": attrs.asdict(game.header)})
    yield OldMove(None, Seat.HOST, {"type": "BeginGame"}, [begun])
    for move in (*game.moves, None):
        view = table.view
        while marks and hosting.is_picking(view) and marks[0].pick == hosting.picks_made(view):
            marked = {"type": "AnswerMarked", **attrs.asdict(marks.pop(0))}
            yield OldMove(None, Seat.HOST, {"type": "MarkAnswer"}, [marked])
        if move:
            events = [_raw(tagged(event)) for event in move.events]
            yield OldMove(None, move.seat, _raw(tagged(move.command)), events)
            table.submit(move.seat, move.command)
    if marks:
        raise BadFile(path, f"game {marks[0].game} has a mark for a pick that it never reached")


def _raw(fields: Fields) -> Fields:
    return parse_line(encode_line(fields))
