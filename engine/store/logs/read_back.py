"""Making sure that what an outside game saves can be read again, before it is written."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.core.game import AnyGame
from engine.core.moves import Move
from engine.core.table import MoveRecorder, Table
from engine.errors import BrokenPlugin
from engine.store.logs.decode import Decoder, UnknownType, check_seq, decode_header, parse_line
from engine.store.logs.encode import encode_header, encode_move
from engine.store.strict import BadJson


class CheckedRecorder:
    def __init__(self, game: AnyGame, recorder: MoveRecorder) -> None:
        self._game, self._recorder = game, recorder

    def append(self, move: Move) -> None:
        _check_move(self._game, move)
        self._recorder.append(move)

    def close(self) -> None:
        self._recorder.close()


def check_reads_back(table: Table) -> None:
    """Raises `BrokenPlugin` unless the rules and the moves so far can be saved and read again."""
    with _as_plugin_error(table.game):
        _, header = decode_header(parse_line(encode_header(table.header)))
        _check_same(header.rules, table.header.rules)
    for move in table.recorded_moves:
        _check_move(table.game, move)


def _check_move(game: AnyGame, move: Move) -> None:
    decoder = Decoder(game)
    with _as_plugin_error(game):
        lines = [parse_line(line) for line in encode_move(move).splitlines()]
        _check_same(decoder.move_start(lines[0].pop("move")).command, move.command)
        for seq, (fields, event) in enumerate(zip(lines, move.events, strict=True), move.seq):
            check_seq(fields, seq)
            _check_same(decoder.event(fields), event)


def _check_same(read: object, written: object) -> None:
    if read != written:
        raise BadJson(f"{written} would come back as {read}")


@contextmanager
def _as_plugin_error(game: AnyGame) -> Iterator[None]:
    try:
        yield
    except (BadJson, TypeError, ValueError) as error:
        hint = ""
        if isinstance(error, UnknownType):
            hint = " List it in the game's `commands` or `events`."
        raise BrokenPlugin(game.name, f"it could not be saved: {error}.{hint}") from error
