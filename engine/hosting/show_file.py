"""A show's file, which holds all that happened in it. docs/log-format.md specifies it."""

from collections.abc import Sequence
from inspect import getmembers, isclass
from pathlib import Path
from typing import Any

import attrs

from engine.core.game import AnyGame, Command, Drawn, Seat
from engine.core.hostable import hosting_rules
from engine.core.turns import check_turn
from engine.errors import BadRequest, IllegalMove
from engine.show import events as ev
from engine.show.dealer import dealers_draw
from engine.show.history import History, Move
from engine.show.plan import ShowHeader
from engine.show.prizes import prizes_left
from engine.show.state import ShowState
from engine.show.steps import possible_answers
from engine.store.home import SHOW_SUFFIX
from engine.store.logs import checking
from engine.store.logs.decode import (
    Decoder,
    Fields,
    check_seq,
    decode_tagged,
    plugin_called,
    with_rules_decoded,
)
from engine.store.logs.encode import encode_line, tagged
from engine.store.logs.writer import LogWriter
from engine.store.strict import BadJson, structure
from engine.words.translation import _

FORMAT = 3
HEADER_TYPE = "ShowStarted"
MAX_SHOW_BYTES = 64 * 1024 * 1024
_EVENTS: dict[str, type[ev.ShowEvent]] = {
    name: kind
    for name, kind in getmembers(ev, isclass)
    if issubclass(kind, ev.ShowEvent) and kind is not ev.ShowEvent
}

Position = tuple[str, tuple[Command, ...]]
"""A game's id, and the moves that it had at some moment."""


class ShowWriter(LogWriter):
    most_bytes = MAX_SHOW_BYTES
    longest_line = MAX_SHOW_BYTES  # the first one holds every question


def show_path(folder: Path, show_id: str) -> Path:
    return folder / f"show-{''.join(filter(str.isalnum, show_id))}{SHOW_SUFFIX}"


def encode_show(header: ShowHeader, moves: Sequence[Move]) -> bytes:
    """The beginning of a file. It says how many moves it has, so that a cut in it is noticed."""
    first = {"seq": 1, "type": HEADER_TYPE, "format": FORMAT, "first_moves": len(moves)}
    return encode_line(first | attrs.asdict(header)) + b"".join(map(encode_move, moves))


def encode_move(move: Move) -> bytes:
    return encode_line({"seq": move.seq, "seat": move.seat, "events": [*map(_fields, move.events)]})


def _fields(event: ev.ShowEvent) -> Fields:
    if isinstance(event, ev.GameMoved):
        nested = {"command": tagged(event.command), "events": [*map(tagged, event.events)]}
        return tagged(event) | nested
    return tagged(event)


def hosted_plugin(name: str) -> AnyGame:
    plugin = plugin_called(name)
    try:
        hosting_rules(plugin)
    except BadRequest as error:
        raise BadJson(str(error)) from None
    return plugin


@attrs.frozen
class _Line:
    seat: Seat
    events: tuple[Any, ...]


@attrs.frozen
class _GameLine(_Line):
    command: Any
    picker: int | None = None


class ShowReader(checking.LineReader):
    """Folds a show's events. Only the moves of its games are decided again."""

    def __init__(self, fields: Fields) -> None:
        version, self._first_moves = fields.pop("format", None), fields.pop("first_moves", None)
        if type(version) is int and version > FORMAT:
            raise BadJson(_("this show has a newer format: upgrade Dealhouse to open it"))
        is_header = fields.pop("type", None) == HEADER_TYPE and type(self._first_moves) is int
        if not is_header or type(version) is not int or version != FORMAT:
            raise BadJson(f"this is not a show, or its first line ({HEADER_TYPE}) is missing")
        check_seq(fields, 1)
        header = structure(fields, ShowHeader, "header")
        plugin = hosted_plugin(header.plugin)
        self.history = History(ShowState(header, plugin))
        self.positions: set[Position] = set()
        self._decoder = Decoder(plugin)

    @property
    def is_begun(self) -> bool:
        return bool(self.history.state.games) and self.history.seq > self._first_moves

    def take(self, fields: Fields) -> None:
        check_seq(fields, self.history.seq + 1)
        line = structure(fields, _Line, "move")
        if not line.events:
            raise BadJson("the move has no events")
        move = Move(self.history.seq + 1, line.seat, tuple(map(self._event, line.events)))
        points, first = self.history.undo_points, move.events[0]
        undos = [event for event in move.events if isinstance(event, ev.Undone)]
        if undos and (not points or undos != [ev.Undone(points[-1].seq)] or first != undos[0]):
            raise BadJson("an undo takes back the latest move, and no other")
        self.history = self.history.after(move, self._check)
        if self.history.state.shows_result and not _has_result(self.history.state):
            raise BadJson("there is no result that could be on show")

    def _event(self, fields: object) -> ev.ShowEvent:
        if isinstance(fields, dict) and fields.get("type") == ev.GameMoved.__name__:
            del fields["type"]
            line = structure(fields, _GameLine, ev.GameMoved.__name__)
            events = tuple(map(self._decoder.event, line.events))
            return ev.GameMoved(line.seat, self._decoder.command(line.command), events, line.picker)
        event = decode_tagged(fields, _EVENTS, "event")
        if isinstance(event, ev.GameBegun):
            header = with_rules_decoded(self.history.state.plugin, event.header)
            return attrs.evolve(event, header=header)
        return event

    def _check(self, show: ShowState, event: ev.ShowEvent) -> None:
        if not _is_possible(show, event):
            raise BadJson(f"{type(event).__name__} does not fit what has happened so far")
        if isinstance(event, ev.GameMoved):
            _check_game_move(show, event)
            commands = tuple(move.command for move in (*show.game.moves, event))
            self.positions.add((show.game.header.id, commands))


def _is_possible(show: ShowState, event: ev.ShowEvent) -> bool:
    """Whether every person, question and game that the event names exists."""
    people, questions = show.people, range(len(show.plan.questions))
    match event:
        case ev.Joined(person, _name, team):
            return person == len(people) + 1 and team in (show.plan.teams or ("",))
        case ev.GameBegun(header, person):
            number = header.show.number if header.show else None
            return show.turn is None and number == show.next_number and person in (None, *people)
        case _ if not show.games:
            return False
        case (
            ev.Answered(person)
            | ev.Renamed(person)
            | ev.Removed(person)
            | ev.LetBackIn(person)
            | ev.PhoneChanged(person)
        ):
            return person in people
        case ev.GameMoved(picker=picker):
            return picker in (None, ev.DEALER, *people)
        case ev.PrizeTaken(person, prize):
            return person in people and prize in prizes_left(show)
        case ev.StepBegun(step, person, question):
            has_question = question in questions if step is ev.Step.ASKING else True
            is_known = person in (None, ev.DEALER, *people) and question in (None, *questions)
            return has_question and is_known
        case ev.Marked(question, marks):
            has_marks = bool(marks) or show.plan.everybody_plays
            return (
                question in questions and has_marks and all(one.person in people for one in marks)
            )
        case ev.MarksChanged(place, marks):
            return place in range(len(show.marked)) and all(one.person in people for one in marks)
        case ev.QuestionWithdrawn(place):
            return place in range(len(show.marked))
        case ev.Decided(options, decisions, for_fun):
            is_known = all(
                one.person in people and one.answer in (*options, "") for one in decisions + for_fun
            )
            return is_known and options == possible_answers(show)
        case ev.SharesKept(game, shares):
            teams = [share.team for share in shares if share.members > 0]
            is_whole = show.plan.everybody_plays or sorted(teams) == sorted(show.plan.teams)
            return 0 < game <= len(show.games) and len(teams) == len(shares) and is_whole
    return True


def _has_result(show: ShowState) -> bool:
    return bool(show.marked or show.last_closed or show.question is not None)


def _check_game_move(show: ShowState, move: ev.GameMoved) -> None:
    try:
        check_turn(show.plugin, show.game.state, move.seat, move.command)
        events = show.plugin.decide(show.game.state, move.command)
    except IllegalMove as error:
        raise BadJson(f"illegal move: {error}") from None
    for written, decided in zip(move.events, events, strict=False):
        checking.compare(written, decided, "the rules give")
    if len(move.events) != len(events):
        raise BadJson(f"the move has {len(move.events)} events, but the rules give {len(events)}")
    if isinstance(move.command, Drawn):
        checking.check_fingerprint(show.game.header, move.command, "of this game")
        checking.compare(move.command, dealers_draw(show), "the seed gives")
