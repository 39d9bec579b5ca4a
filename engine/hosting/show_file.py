"""A show's file, which holds all that happened in it. docs/log-format.md specifies it."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import attrs

from engine.core.game import AnyGame, Drawn, Event, Seat
from engine.core.hostable import hosting_rules
from engine.core.moves import Move
from engine.errors import BadRequest
from engine.hosting.show_table import ShowTable
from engine.show.commands import COMMANDS, BeginGame
from engine.show.events import EVENTS, GameBegun
from engine.show.phones.commands import COMMANDS as PHONE_COMMANDS
from engine.show.phones.events import EVENTS as PHONE_EVENTS
from engine.show.plan import ShowHeader
from engine.store.home import SHOW_SUFFIX
from engine.store.logs import checking
from engine.store.logs.decode import (
    Decoder,
    Fields,
    MoveStart,
    check_seq,
    plugin_called,
    with_rules_decoded,
)
from engine.store.logs.encode import encode_line, encode_move
from engine.store.logs.writer import LogWriter
from engine.store.strict import BadJson, structure
from engine.words.translation import _

FORMAT = 2
HEADER_TYPE = "ShowStarted"
MAX_SHOW_BYTES = 64 * 1024 * 1024


class ShowWriter(LogWriter):
    most_bytes = MAX_SHOW_BYTES
    longest_line = MAX_SHOW_BYTES  # the first one holds every question


class ShowFile(NamedTuple):
    path: Path
    show: ShowTable
    whole_bytes: int
    torn_line: int | None = None
    is_first_format: bool = False
    """Then the file does not yet hold the show as it is here."""


def show_path(folder: Path, show_id: str) -> Path:
    return folder / f"show-{''.join(filter(str.isalnum, show_id))}{SHOW_SUFFIX}"


def encode_show(show: ShowTable) -> bytes:
    first = {"seq": 1, "type": HEADER_TYPE, "format": FORMAT, **attrs.asdict(show.header)}
    return encode_line(first) + b"".join(map(encode_move, show.recorded_moves))


def decode_show(path: Path, lines: Iterable[checking.Line]) -> ShowFile:
    return ShowFile(path, *checking.check_lines(path, lines, _begin))


def _begin(fields: Fields) -> "_ShowChecker":
    version = fields.pop("format", None)
    if type(version) is int and version > FORMAT:
        raise BadJson(_("this show has a newer format: upgrade Dealhouse to open it"))
    if fields.pop("type", None) != HEADER_TYPE or type(version) is not int or version != FORMAT:
        raise BadJson(f"this is not a show, or its first line ({HEADER_TYPE}) is missing")
    check_seq(fields, 1)
    header = structure(fields, ShowHeader, "header")
    plugin = plugin_called(header.plugin)
    try:
        hosting_rules(plugin)
    except BadRequest as error:
        raise BadJson(str(error)) from None
    return _ShowChecker(ShowTable(plugin, header), _ShowDecoder(plugin))


class _ShowDecoder(Decoder):
    def __init__(self, game: AnyGame) -> None:
        super().__init__(game, (*COMMANDS, *PHONE_COMMANDS), (*EVENTS, *PHONE_EVENTS))
        self._game = game

    def event(self, fields: Fields) -> Event:
        event = super().event(fields)
        if isinstance(event, GameBegun):
            return GameBegun(with_rules_decoded(self._game, event.header))
        return event

    def move_start(self, fields: object) -> MoveStart:
        start = super().move_start(fields)
        if isinstance(start.command, BeginGame):
            header = with_rules_decoded(self._game, start.command.header)
            return attrs.evolve(start, command=BeginGame(header))
        return start


class _ShowChecker(checking.Checker[ShowTable]):
    def decide(self, start: MoveStart) -> Move:
        show = self.table
        if start.by is not None:
            raise BadJson("move.by: no move of a show has a name")
        move = show.propose(start.seat, start.command)
        if isinstance(move.command, Drawn):
            checking.check_fingerprint(show.state.game.header, move.command, "of this game")
        if move.seat is Seat.DEALER and (expected := show.dealers_move()):
            checking.compare(move.command, expected, "the seed gives")
        return move
