"""Reading a show of the first format, whose file held only its plan and its marks.

Its games were in their logs alone. They are carried over, with the marks, into a show of today.
"""

import json
from collections.abc import Sequence
from pathlib import Path

import attrs

from engine.core.game import Seat
from engine.core.moves import Undo
from engine.core.table import Table
from engine.errors import BadFile, IllegalMove
from engine.hosting.game_logs import LogsBeside
from engine.hosting.show_table import ShowTable
from engine.show.commands import BeginGame, CarryMarkOver, ShowScores
from engine.show.plan import Plan, ShowHeader
from engine.store.logs.checking import Line
from engine.store.logs.decode import parse_line
from engine.store.strict import BadJson, structure
from engine.words.translation import _

_LATER_THAN_ANY_MOVE = 2**62


@attrs.frozen
class Mark:
    game: int
    pick: int
    question: int
    team: str
    right: bool


def is_first_format(line: Line) -> bool:
    try:
        fields = json.loads(line.data)
        return fields["type"] in ("Plan", "Mark", "MarkUndone") and fields.get("format", 1) == 1
    except (ValueError, RecursionError, LookupError, TypeError):
        return False


def read_plan_and_marks(path: Path, lines: Sequence[Line]) -> tuple[Plan, list[Mark]]:
    plan, marks = None, list[Mark]()
    for line in lines:
        try:
            fields = parse_line(line.data)
            kind = fields.pop("type", None)
            if kind == "Plan" and plan is None and fields.pop("format", None) == 1:
                plan = structure(fields, Plan, "plan")
            elif kind == "Mark" and plan is not None:
                marks.append(structure(fields, Mark, "mark"))
            elif kind == "MarkUndone" and marks:
                marks.pop()
            else:
                raise BadJson("is damaged")
        except BadJson as error:
            raise BadFile(path, str(error), line.number) from None
    return plan or Plan(), marks


def carried_over(path: Path, plan: Plan, marks: list[Mark], logs: LogsBeside) -> ShowTable:
    """Raises `BadFile` if a game or a mark is missing, as the scores would then be wrong."""
    games = sorted((log.table for log in logs.readable.values()), key=_order)
    _check_no_game_is_missing(path, games, marks, logs)
    first = games[0]
    assert first.header.show is not None
    header = ShowHeader(
        first.header.show.id,
        first.game.name,
        plan,
        first.header.show.contestants,
        since=_LATER_THAN_ANY_MOVE,
    )
    show = ShowTable(first.game, header)
    try:
        for game in games:
            _carry_game(path, show, game, [mark for mark in marks if mark.game == _order(game)[0]])
    except IllegalMove as error:
        raise BadFile(path, f"does not fit the logs beside it: {error}") from None
    if show.state.turn is None:
        show.submit(Seat.HOST, ShowScores())
    # Only now is it known how many moves there are.
    upgraded = ShowTable(first.game, attrs.evolve(header, since=show.seq + 1))
    for move in show.recorded_moves:
        upgraded.commit(move)
    return upgraded


def _order(game: Table) -> tuple[int, str]:
    assert game.header.show is not None
    return game.header.show.number, game.header.started


def _check_no_game_is_missing(
    path: Path, games: list[Table], marks: list[Mark], logs: LogsBeside
) -> None:
    found = {_order(game)[0] for game in games}
    for fault, number in logs.damaged:
        if number not in found:
            raise fault
    last = max([1, *found, *(mark.game for mark in marks)])
    missing = next((number for number in range(1, last + 1) if number not in found), None)
    if missing is not None:
        cause = _(
            "the log of game {number} is missing. Put it back in the same folder to go on.",
            number=missing,
        )
        raise BadFile(path, cause)


def _carry_game(path: Path, show: ShowTable, game: Table, marks: list[Mark]) -> None:
    """Each mark goes in where its question was asked, among the moves that stand."""
    standing = {move.seq for move in game.moves}

    def carry_marks() -> None:
        state = show.state
        while marks and state.hosting.is_picking(state.view):
            if marks[0].pick != state.hosting.picks_made(state.view):
                break
            mark = marks.pop(0)
            show.submit(Seat.HOST, CarryMarkOver(mark.question, mark.team, mark.right))

    show.submit(Seat.HOST, BeginGame(game.header))
    for move in game.recorded_moves:
        seat = move.seat
        if isinstance(move.command, Undo):
            show.submit(seat, show.undo_command())
            continue
        if move.seq in standing:
            carry_marks()
            if seat is Seat.PLAYER and show.state.question is not None:
                raise _marks_missing(path, _order(game)[0])
            if seat is Seat.PLAYER and show.state.turn is Seat.DEALER:
                seat = Seat.DEALER
        show.submit(seat, move.command)
    carry_marks()
    if marks:
        raise IllegalMove(f"game {marks[0].game} has a mark for a pick that it never reached.")


def _marks_missing(path: Path, number: int) -> BadFile:
    cause = _(
        "marks of game {number} are missing from it. Put the whole file back to go on.",
        number=number,
    )
    return BadFile(path, cause)
