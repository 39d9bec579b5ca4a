"""The table: command -> decide -> record -> evolve -> tell subscribers. It never waits."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, Protocol

from engine.core.dealer import Stream, derive_seed
from engine.core.game import AnyGame, Command, Drawn, GameEnded, SealedEvent, Seat
from engine.core.header import FIRST_MOVE, Header, Setup
from engine.core.moves import Move, MoveUndone, Undo, Update
from engine.errors import IllegalMove, StaleMove

Subscriber = Callable[[Update], None]


class MoveRecorder(Protocol):
    def append(self, move: Move) -> None:
        """Keep the move for good, or raise and keep none of it."""

    def close(self) -> None: ...


@lru_cache(maxsize=1)
def _banker_seed(seed: int) -> int:
    """A banker must not hold the seed of the layout."""
    return derive_seed(seed, "banker", 0)


def automatic_move(game: AnyGame, state: Any, seat: Seat, seed: int, moves_made: int) -> Command:
    """What the dealer draws, or what the banker's formula offers."""
    if seat == "dealer":  # quicker than looking the member up
        return Drawn(game.draw(state).deal(seed))
    return game.banker_move(game.view(state), Stream(_banker_seed(seed), "banker", moves_made))


class Table:
    """One game in progress. Callers submit commands one at a time."""

    def __init__(self, game: AnyGame, header: Header, recorder: MoveRecorder | None = None) -> None:
        self.game = game
        self.header = header
        self.recorder = recorder
        self.state = game.start(header.rules)
        self.turn: Seat | None = game.turn(self.state)
        self.seq = FIRST_MOVE - 1
        # Each move is kept with the fold of the moves before it, which is where its undo leads.
        self._recorded: list[tuple[Move, Any]] = []
        self._standing: list[tuple[Move, Any]] = []
        self._subscribers: list[Subscriber] = []

    def __enter__(self) -> "Table":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self.recorder:
            self.recorder.close()

    @property
    def setup(self) -> Setup:
        """What it takes to begin another game like this one."""
        return Setup(self.header.game, self.game, self.header.rules)

    @property
    def view(self) -> Any:
        return self.game.view(self.state)

    @property
    def moves(self) -> list[Move]:
        """The moves that stand, without undos and what they undid."""
        return [move for move, _ in self._standing]

    @property
    def recorded_moves(self) -> list[Move]:
        return [move for move, _ in self._recorded]

    @property
    def depth(self) -> int:
        """How many moves stand."""
        return len(self._standing)

    @property
    def is_begun(self) -> bool:
        return any(move.seat is not Seat.DEALER for move, _ in self._recorded)

    @property
    def ending(self) -> GameEnded | None:
        last = self._standing[-1][0].events[-1] if self._standing else None
        return last if isinstance(last, GameEnded) else None

    def play(self, command: Command, seat: Seat = Seat.PLAYER, *, after: int | None = None) -> None:
        """Submit a command, and let the dealer and a formula banker answer it."""
        self.submit(seat, command, after=after)
        self.advance()

    def submit(self, seat: Seat, command: Command, *, after: int | None = None) -> None:
        """Make one move. `after` is the last seq that the caller had seen when it chose."""
        if after is not None and after != self.seq:
            raise StaleMove("The game has moved on since that question was asked.")
        self.commit(self.propose(seat, command))

    def advance(self) -> None:
        """Make the moves of every seat that holds a formula, until someone else must move."""
        while self.turn is not None and (command := self.formula_move()) is not None:
            self.commit(self.propose(self.turn, command))

    def formula_move(self) -> Command | None:
        """The next move, if the seat whose turn it is holds a formula."""
        if self.turn is None or self.turn is Seat.PLAYER or not self._is_formula(self.turn):
            return None
        return automatic_move(
            self.game, self.state, self.turn, self.header.seed or 0, len(self._standing)
        )

    def undo(self, *, after: int | None = None) -> None:
        """Take back the last move that somebody chose, and the formulas' answers to it."""
        for depth in reversed(range(len(self._standing))):
            seat = self._standing[depth][0].seat
            if seat is not Seat.DEALER and not self._is_formula(seat):
                self.submit(Seat.HOST, Undo(self._seq_before(depth)), after=after)
                return
        raise IllegalMove("There is no move to take back.")

    def propose(self, seat: Seat, command: Command) -> Move:
        """The move that a command would make. Nothing changes until it is committed."""
        if self.turn is None:
            raise IllegalMove("The game is over.")
        if type(command) is Undo and seat is Seat.HOST:
            self._depth_at(command.back_to)
            return Move(self.seq + 1, seat, command, (MoveUndone(command.back_to),))
        if seat is not self.turn:
            raise IllegalMove(f"It is the {self.turn}'s move, not the {seat}'s.")
        if type(command) is Drawn and not (
            seat is Seat.DEALER and self.game.draw(self.state).could_give(command.values)
        ):
            raise IllegalMove("The dealer cannot have drawn that.")
        return Move(self.seq + 1, seat, command, self.game.decide(self.state, command))

    def commit(self, move: Move) -> None:
        """Record a move that was just proposed. If the recorder fails, nothing has changed."""
        if self.recorder:
            self.recorder.append(move)
        state = self.state
        if type(move.command) is Undo:
            depth = self._depth_at(move.command.back_to)
            state = self._standing[depth][1]
            del self._standing[depth:]
            step = move, state
        else:
            step = move, state
            self._standing.append(step)
            for event in move.events:
                state = self.game.evolve(state, event)
        self._recorded.append(step)
        self.state, self.turn = state, self.game.turn(state)
        self.seq += len(move.events)
        if self._subscribers:
            for update in self._updates_of(*step):
                for subscriber in self._subscribers:
                    subscriber(update)

    def subscribe(self, subscriber: Subscriber, *, missed: bool = True) -> None:
        """Tell `subscriber` of every public event, beginning with those that it missed."""
        for update in self.updates() if missed else ():
            subscriber(update)
        self._subscribers.append(subscriber)

    def updates(self, after: int = 0) -> Iterator[Update]:
        for step in self._recorded[
            bisect_right(self._recorded, after, key=lambda step: step[0].seq) :
        ]:
            yield from self._updates_of(*step)

    def _updates_of(self, move: Move, state: Any) -> Iterator[Update]:
        for seq, event in enumerate(move.events, move.seq):
            if isinstance(event, MoveUndone):
                yield Update(seq, event, self.game.view(state), "The last move is taken back.")
                continue
            state = self.game.evolve(state, event)
            if not isinstance(event, SealedEvent):
                view = self.game.view(state)
                sentence = self.game.retell(view, event, self.header.unrecorded)
                if sentence is not None:
                    yield Update(seq, event, view, sentence)

    def _is_formula(self, seat: Seat) -> bool:
        occupant = self.header.seats.of(seat)
        return (
            occupant is not None and occupant.kind == "formula" and self.seq + 1 >= occupant.since
        )

    def _seq_before(self, depth: int) -> int:
        return self._standing[depth - 1][0].last_seq if depth else FIRST_MOVE - 1

    def _depth_at(self, back_to: int) -> int:
        """How many moves would stand after going back to a seq."""
        for depth in reversed(range(len(self._standing))):
            if self._seq_before(depth) == back_to and self._standing[depth][0].seat != Seat.DEALER:
                return depth
        raise IllegalMove(f"No move that can be taken back follows seq {back_to}.")
