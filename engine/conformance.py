"""The checks that every game must pass, under random legal play."""

import pickle
import tempfile
from pathlib import Path
from random import Random
from typing import Any

import attrs

from engine.amounts.formatting import format_amount
from engine.core.game import Command, GameEnded, SealedEvent, Seat
from engine.core.header import Setup
from engine.core.spelling import HELPS, QUITS, normalised
from engine.core.table import Table
from engine.errors import BadFile, BrokenPlugin, DealhouseError, IllegalMove
from engine.store.logs.encode import encode_log
from engine.store.logs.read_back import check_reads_back
from engine.store.logs.reader import verify_log

MOST_MOVES = 10_000


def check_conformance(setup: Setup, games: int = 20) -> None:
    """Plays random games and checks each promise of the `Game` protocol.

    Raises `AssertionError`, naming the seed and the broken promise.
    """
    with tempfile.TemporaryDirectory() as folder:
        for seed in range(games):
            try:
                _require(bool(setup.game.describe(setup.rules)), "describe() gives a line of text")
                table = _play(setup, seed)
                _check_ending(table)
                _check_fold(table)
                _check_log(table, Path(folder, f"{seed}.jsonl"))
                _require(_play(setup, seed).moves == table.moves, "a seed always gives one game")
            except (AssertionError, DealhouseError) as error:
                cause = error.cause if isinstance(error, BadFile | BrokenPlugin) else error
                raise AssertionError(f"{setup.name}, seed {seed}: {cause}") from error


def _play(setup: Setup, seed: int) -> Table:
    table, rng = Table.new(setup, seed), Random(seed)
    seen: dict[Command, None] = {}

    for _ in range(MOST_MOVES):
        if table.turn is None:
            return table
        legal = list(setup.game.legal_moves(table.view))
        _require(table.turn is Seat.PLAYER and bool(legal), "the player has a move on their turn")
        _check_question(table, legal)
        seen.update(dict.fromkeys(legal))
        takes_any_amount = {type(command) for command in legal if command.takes_amount}
        for command in seen.keys() - set(legal):
            if type(command) not in takes_any_amount:
                _check_refused(table, command)
        before, command = table.state, rng.choice(legal)
        table.play(command)
        if table.turn is not None and rng.random() < 0.1:
            after = table.state
            table.undo()
            _require(table.state == before, "an undo leads back to the state before the move")
            table.play(command)
            _require(table.state == after, "a move made again after an undo draws the same")
    raise AssertionError(f"expected that random play ends within {MOST_MOVES:,} moves")


def _check_question(table: Table, legal: list[Command]) -> None:
    game, view, frozen_state = table.game, table.view, pickle.dumps(table.state)
    _require(bool(game.ask(view)), "ask() gives a question")
    _require(game.wrap_up(view) in (None, *legal), "wrap_up() gives a legal move")
    game.status(view), game.chapter(view)  # the guard checks what they give
    for command in legal:
        is_free = normalised(game.spell(command)) not in (*QUITS, *HELPS)
        _require(is_free, f"{command} is not spelt as a word that plain mode keeps for itself")
        typed = f"  {game.spell(command).upper()} "
        if command.takes_amount:
            typed += format_amount(attrs.asdict(command)["amount"], "")  # type: ignore[arg-type]
        _require(table.read_move(typed) == command, f"{command} parses as it is spelt")
        _require(bool(game.decide(table.state, command)), f"{command} causes an event")
    _require(pickle.loads(frozen_state) == table.state, "decide() leaves the state as it was")


def _check_refused(table: Table, command: Command) -> None:
    before = table.state, table.seq
    try:
        table.play(command)
    except IllegalMove as error:
        _require(bool(str(error)), "a refusal gives its reason")
    else:
        raise AssertionError(f"expected that {command}, which is not a legal move, is refused")
    _require((table.state, table.seq) == before, "an illegal move changes nothing")


def _check_ending(table: Table) -> None:
    events = [event for move in table.moves for event in move.events]
    endings = [event for event in events if isinstance(event, GameEnded)]
    _require(endings == events[-1:], "a game's last event, and no other, is GameEnded")
    _require(not table.game.legal_moves(table.view), "no move is legal after the end")
    for update in table.updates():
        _require(bool(update.sentence), f"{update.event} has a sentence")
        _require(not isinstance(update.event, SealedEvent), "subscribers hear no sealed event")
    for value in (table.state, *events):
        _require(attrs.has(type(value)) and _is_frozen(value), f"{value} is a frozen attrs value")


def _check_fold(table: Table) -> None:
    game, state, draws = table.game, table.game.start(table.header.rules), set()
    for move in table.moves:
        if move.seat is Seat.DEALER:
            draw = game.draw(state)
            is_new = (draw.stream, draw.index) not in draws
            _require(is_new, "each draw has a stream and index of its own, or it repeats another")
            draws.add((draw.stream, draw.index))
        for event in move.events:
            state = game.evolve(state, event)
            if isinstance(event, SealedEvent):
                _check_sealed(event, game.view(state))
    _require(state == table.state, "the fold of the log equals the live state")


def _check_sealed(event: Any, view: object) -> None:
    """Checks that a view does not leak a sealed event.

    It finds only the plainest leak: a whole deck or layout, too long to be there by chance.
    """
    for name, value in attrs.asdict(event, recurse=False).items():
        if isinstance(value, tuple) and len(set(value)) > 4:
            secret = f"{type(event).__name__}.{name}"
            _require(repr(value) not in repr(view), f"the view leaves out the sealed {secret}")


def _check_log(table: Table, path: Path) -> None:
    check_reads_back(table)
    path.write_bytes(encode_log(table.header, table.recorded_moves))
    read = verify_log(path)
    same = (read.header, read.recorded_moves) == (table.header, table.recorded_moves)
    _require(same and read.state == table.state, "the log reads back as it was written")


def _is_frozen(value: object) -> bool:
    try:
        setattr(value, "probe", None)  # noqa: B010
    except attrs.exceptions.FrozenInstanceError:
        return True
    except AttributeError:
        pass
    return False


def _require(holds: bool, promise: str) -> None:
    if not holds:
        raise AssertionError(f"expected that {promise}")
