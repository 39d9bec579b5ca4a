"""One show in progress. Every command, from whichever screen, goes through `submit`."""

from collections.abc import Callable
from functools import reduce
from threading import RLock
from typing import NamedTuple

from engine.core.dealer import Stream
from engine.core.game import AnyGame, Command, Drawn, Event, Seat
from engine.core.header import FIRST_MOVE
from engine.core.moves import Move, MoveUndone, Undo
from engine.core.subscribers import Subscribers
from engine.core.table import MoveRecorder, Table
from engine.errors import IllegalMove, StaleMove
from engine.show.commands import BeginGame, ShowCommand
from engine.show.decide import decide, decide_carried_over, seat_in_game
from engine.show.evolve import evolve
from engine.show.phones.dealing import dealers_move_for_crowd
from engine.show.plan import ShowHeader
from engine.show.state import ShowState
from engine.words.translation import _


class _Step(NamedTuple):
    move: Move
    before: ShowState


class ShowTable:
    def __init__(self, plugin: AnyGame, header: ShowHeader) -> None:
        self.header = header
        self.state = ShowState(header, plugin)
        self.seq = FIRST_MOVE - 1
        self.recorder: MoveRecorder | None = None
        self.recorded_moves: list[Move] = []
        self.tables: list[Table] = []
        """Each game as its own log has it. They follow the show, and nobody else moves at them."""
        self.lock = RLock()
        self.asked_at = self.seq
        """The seq at which the show last asked something new."""
        self._standing: list[_Step] = []
        """Those of the latest game that an undo takes back, or must keep."""
        self._subscribers = Subscribers[Move]()

    def play(self, seat: Seat, command: Command, *, after: int | None = None) -> None:
        """Submit a command, and let the dealer answer it.

        `after` is the last seq that the caller had seen when it chose.
        """
        with self.lock:
            seen = self.seq if after is None else after
            self.advance()  # in case the dealer's last move could not be saved
            if seen < self.asked_at:
                raise StaleMove
            self.submit(seat, command)
            self.advance()

    def submit(self, seat: Seat, command: Command) -> None:
        with self.lock:
            self.commit(self.propose(seat, command))

    def advance(self) -> None:
        with self.lock:
            while (command := self.dealers_move()) is not None:
                self.submit(Seat.DEALER, command)

    def dealers_move(self) -> Command | None:
        """The layout, a pick at random, or whose pick it is. All come from the game's seed."""
        show = self.state
        if show.turn is not Seat.DEALER:
            return None
        seed = show.game.header.seed or 0
        if show.plugin.turn(show.game.state) is Seat.DEALER:
            return Drawn(show.plugin.draw(show.game.state).deal(seed))
        if show.plan.phones and (command := dealers_move_for_crowd(show)):
            return command
        moves = show.plugin.legal_moves(show.view)
        return moves[Stream(seed, "pick", show.hosting.picks_made(show.view)).below(len(moves))]

    def undo_command(self) -> Undo:
        """It takes back the latest mark or move, with whatever the dealer did in answer."""
        return Undo(self._standing[self._depth_after_undo()].move.seq - 1)

    def propose(self, seat: Seat, command: Command) -> Move:
        """The move that a command would make. Nothing changes until it is committed."""
        events: tuple[Event, ...]
        if isinstance(command, Undo):
            if seat is not Seat.HOST or command != self.undo_command():
                raise IllegalMove("The host takes back the latest move, and no other.")
            events = (MoveUndone(command.back_to),)
        elif self.seq + 1 < self.header.since:
            events = decide_carried_over(self.state, seat, command)
        else:
            events = decide(self.state, seat, command)
        return Move(self.seq + 1, seat, command, events)

    def commit(self, move: Move) -> None:
        """Apply a move that was just proposed. If it cannot be saved, nothing changes."""
        if self.recorder:
            self.recorder.append(move)
        self.recorded_moves.append(move)
        if isinstance(move.command, Undo):
            self._take_back()
        else:
            self._apply(move)
        self.seq = move.last_seq
        if not _asks_nothing_new(move):
            self.asked_at = self.seq
        self._subscribers.tell([move])

    def subscribe(self, subscriber: Callable[[Move], object]) -> None:
        """It hears of sealed events too, so it must be the host's own code."""
        with self.lock:
            self._subscribers.add(subscriber, ())

    def _apply(self, move: Move) -> None:
        """The state changes last and at once, as screens read it without the lock."""
        if isinstance(move.command, BeginGame):
            self._standing.clear()
            self.tables.append(Table(self.state.plugin, move.command.header))
        if not isinstance(move.command, ShowCommand):
            self.tables[-1].submit(seat_in_game(move.seat, move.command), move.command)
        self.state = self._step_on(self.state, move)

    def _step_on(self, state: ShowState, move: Move) -> ShowState:
        if not _asks_nothing_new(move) or _outlasts_undo(move):
            self._standing.append(_Step(move, state))
        return reduce(evolve, move.events, state)

    def _take_back(self) -> None:
        depth = self._depth_after_undo()
        undone, self._standing = self._standing[depth:], self._standing[:depth]
        state = undone[0].before
        for move, _before in undone:
            if _outlasts_undo(move):
                state = self._step_on(state, move)
            elif not isinstance(move.command, ShowCommand):
                self.tables[-1].undo()
        self.state = state

    def _depth_after_undo(self) -> int:
        if self.state.turn is None:
            raise IllegalMove(_("The game is over."))
        for depth in reversed(range(1, len(self._standing))):  # the game's beginning stays
            move = self._standing[depth].move
            if move.seat is not Seat.DEALER and not _asks_nothing_new(move):
                return depth
        raise IllegalMove(_("There is no move to take back."))


def _asks_nothing_new(move: Move) -> bool:
    return isinstance(move.command, ShowCommand) and move.command.asks_nothing_new


def _outlasts_undo(move: Move) -> bool:
    return isinstance(move.command, ShowCommand) and move.command.outlasts_undo
