"""Making sure that what an outside game saves can be read again, before it is written."""

from collections.abc import Iterator
from contextlib import contextmanager

from engine.errors import BrokenPlugin
from engine.game import AnyGame
from engine.moves import Move
from engine.store.decode import BadLine, Decoder, check_seq, decode_header, parse_line
from engine.store.encode import encode_header, encode_move
from engine.table import Journal, Table


class ProofreadJournal:
    def __init__(self, game: AnyGame, journal: Journal) -> None:
        self._game, self._journal = game, journal

    def append(self, move: Move) -> None:
        _proofread_move(self._game, move)
        self._journal.append(move)

    def close(self) -> None:
        self._journal.close()


def proofread(table: Table) -> None:
    """The rules and the moves so far. Raises `BrokenPlugin`."""
    with _blaming(table.game):
        _, header = decode_header(parse_line(encode_header(table.header)))
        _check_same(header.rules, table.header.rules)
    for move in table.recorded_moves:
        _proofread_move(table.game, move)


def _proofread_move(game: AnyGame, move: Move) -> None:
    decoder = Decoder(game)
    with _blaming(game):
        lines = [parse_line(line) for line in encode_move(move).splitlines()]
        _check_same(decoder.move_start(lines[0].pop("move"))[1], move.command)
        for seq, (fields, event) in enumerate(zip(lines, move.events, strict=True), move.seq):
            check_seq(fields, seq)
            _check_same(decoder.event(fields), event)


def _check_same(read: object, written: object) -> None:
    if read != written:
        raise BadLine(f"{written} would come back as {read}")


@contextmanager
def _blaming(game: AnyGame) -> Iterator[None]:
    try:
        yield
    except (BadLine, TypeError, ValueError) as error:
        hint = " List it in the game's `commands` or `events`." * str(error).startswith("unknown")
        raise BrokenPlugin(game.name, f"it could not be saved: {error}.{hint}") from error
