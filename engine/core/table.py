"""One game in progress. A command is decided, applied and recorded, and then subscribers hear."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import reduce
from threading import RLock
from typing import Any, NamedTuple, Protocol, Self

from attrs import evolve

from engine.core.dealer import Stream, derive_seed
from engine.core.game import AnyGame, Command, Drawn, GameEnded, SealedEvent, Seat
from engine.core.header import (
    FIRST_MOVE,
    PERSON,
    BankerMove,
    Header,
    Occupant,
    OutsideBanker,
    Setup,
    checked_name,
    new_header,
)
from engine.core.moves import Move, MoveUndone, Undo, Update
from engine.core.subscribers import Subscribers
from engine.core.turns import check_turn
from engine.core.typed_moves import read_move
from engine.errors import BadRequest, IllegalMove, StaleMove
from engine.words.translation import _

Subscriber = Callable[[Update], object]


class MoveRecorder(Protocol):
    def append(self, move: Move) -> None:
        """Saves the move durably. If it raises an error, none of the move is saved."""

    def close(self) -> None: ...


class _Step(NamedTuple):
    move: Move
    state: Any
    """The state before the move, which is where its undo leads. For an undo, the state after it."""


def automatic_move(
    game: AnyGame, state: Any, seed: int, moves_made: int, banker: BankerMove | None = None
) -> Command | None:
    """What the dealer draws, or what the banker does. By default he is the rules' own formula."""
    if (turn := game.turn(state)) is Seat.DEALER:
        return Drawn(game.draw(state).deal(seed))
    if turn is not Seat.BANKER and not game.can_interrupt(game.view(state)):
        return None
    return (banker or game.banker_move)(game.view(state), bankers_noise(seed, moves_made))


def bankers_noise(seed: int, moves_made: int) -> Stream:
    """The random numbers for a banker's move. They have their own seed, which hides the layout."""
    return Stream(derive_seed(seed, "banker", 0), "banker", moves_made)


class Table:
    """One game in progress. It takes commands one at a time, from any thread, and never waits."""

    def __init__(self, game: AnyGame, header: Header) -> None:
        self.game = game
        self.header = header
        self.recorder: MoveRecorder | None = None
        self.banker: OutsideBanker | None = None
        self.state = game.start(header.rules)
        self.turn: Seat | None = game.turn(self.state)
        self.seq = FIRST_MOVE - 1
        self._banker_move: BankerMove | None = None
        self._recorded: list[_Step] = []
        self._undoable_moves: list[_Step] = []
        self._subscribers = Subscribers[Update]()
        self.lock = RLock()
        """Hold it to read the game and make a move with nothing in between."""

    @classmethod
    def new(
        cls,
        setup: Setup,
        seed: int | None = None,
        player: Occupant = PERSON,
        *,
        name: str | None = None,
        no_advice: bool = False,
    ) -> Self:
        """A game that has been dealt, and awaits its first move."""
        header = evolve(
            new_header(setup, seed, player),
            contestant=None if name is None else checked_name(name),
            no_advice=no_advice,
        )
        table = cls(setup.game, header)
        table.banker = setup.banker
        table.advance()
        return table

    def __getstate__(self) -> dict[str, Any]:
        """Leaves the lock out of a copy, as a lock cannot be copied."""
        return {name: value for name, value in vars(self).items() if name != "lock"}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, lock=RLock())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        with self.lock:
            if self.recorder:
                self.recorder.close()

    @property
    def setup(self) -> Setup:
        """What it takes to begin another game like this one."""
        return Setup(self.header.game, self.game, self.header.rules, self.banker)

    @property
    def view(self) -> Any:
        return self.game.view(self.state)

    @property
    def moves(self) -> list[Move]:
        """The moves so far, without undos and what they undid."""
        return [step.move for step in self._undoable_moves]

    @property
    def recorded_moves(self) -> list[Move]:
        return [step.move for step in self._recorded]

    @property
    def depth(self) -> int:
        """How many moves there are, without undos and what they undid."""
        return len(self._undoable_moves)

    @property
    def is_begun(self) -> bool:
        return any(step.move.seat is not Seat.DEALER for step in self._recorded)

    @property
    def is_stalled(self) -> bool:
        """Whether an automatic move is due, which means that the last try at it failed."""
        turn = self.turn
        return turn is not None and self._kind_in(turn) in ("formula", "bot")

    @property
    def has_formula_banker(self) -> bool:
        return self._kind_in(Seat.BANKER) == "formula"

    @property
    def ending(self) -> GameEnded | None:
        last = self._undoable_moves[-1].move.events[-1] if self._undoable_moves else None
        return last if isinstance(last, GameEnded) else None

    @property
    def outside_banker(self) -> str | None:
        """The name of the outside banker, if there is one.

        It is taken from the table, or else from the latest offer, or else from the header.
        """
        if self.banker:
            return self.banker.name
        names = (step.move.by for step in reversed(self._recorded))
        return next(filter(None, names), self.header.outside_banker)

    @property
    def allows_advice(self) -> bool:
        """Whether advice, reviews and what-ifs are allowed.

        They always are once the game is over.
        """
        return self.turn is None or not (self.header.origin.daily or self.header.no_advice)

    def check_allows_advice(self) -> None:
        if self.allows_advice:
            return
        if self.header.origin.daily:
            raise BadRequest(_("There is no advice in the daily game."))
        raise BadRequest(
            _("This game is played without advice. You can review it once it is over.")
        )

    def read_move(self, text: str) -> Command:
        """The player's command that the text spells. Raises `IllegalMove`."""
        return read_move(self.game, self.view, text, self.header.rules.currency)

    def play(self, command: Command, seat: Seat = Seat.PLAYER, *, after: int | None = None) -> None:
        """Submit a command, and let the dealer and the banker answer it."""
        with self.lock:
            self.submit(seat, command, after=after)
            self.advance()

    def submit(self, seat: Seat, command: Command, *, after: int | None = None) -> None:
        """Make one move. `after` is the last seq that the caller had seen when it chose."""
        with self.lock:
            if after is not None and after != self.seq:
                raise StaleMove
            self.commit(self.propose(seat, command))

    def advance(self) -> None:
        """Make the dealer's and the banker's moves, until a person or a bot must move."""
        with self.lock:
            while self.turn is not None and (command := self._next_automatic_move()) is not None:
                self.commit(self.propose(self._automatic_seat, command))

    def formula_move(self) -> Command | None:
        """The next move, if it is a formula's."""
        if self.turn is None or self._kind_in(self._automatic_seat) != "formula":
            return None
        return automatic_move(self.game, self.state, self.header.seed or 0, self.depth)

    def undo(self, *, after: int | None = None) -> None:
        """Take back the last move that somebody chose, and the automatic answers to it."""
        if self.header.origin.daily:
            raise IllegalMove(_("No move can be taken back in the daily game."))
        with self.lock:
            for depth in reversed(range(self.depth)):
                seat = self._undoable_moves[depth].move.seat
                if seat is not Seat.DEALER and self._kind_in(seat) not in ("formula", "bot"):
                    self.submit(Seat.HOST, Undo(self._seq_before(depth)), after=after)
                    return
        raise IllegalMove(_("There is no move to take back."))

    def propose(self, seat: Seat, command: Command) -> Move:
        """The move that a command would make. Nothing changes until it is committed."""
        if isinstance(command, Undo) and seat is Seat.HOST and self.turn is not None:
            self._depth_at(command.back_to)
            return Move(self.seq + 1, seat, command, (MoveUndone(command.back_to),))
        check_turn(self.game, self.state, seat, command)
        by = self.banker.name if self.banker and seat is Seat.BANKER else None
        return Move(self.seq + 1, seat, command, self.game.decide(self.state, command), by)

    def commit(self, move: Move) -> None:
        """Apply a move that was just proposed. If the game or the log fails, nothing changes."""
        if isinstance(move.command, Undo):
            depth = self._depth_at(move.command.back_to)
            step = _Step(move, self._undoable_moves[depth].state)
            state, added = step.state, []
        else:
            depth, step = self.depth, _Step(move, self.state)
            state, added = reduce(self.game.evolve, move.events, self.state), [step]
        turn = self.game.turn(state)
        if self.recorder:
            self.recorder.append(move)
        self._undoable_moves[depth:] = added
        self._recorded.append(step)
        self.state, self.turn, self.seq = state, turn, move.last_seq
        if self._subscribers:
            self._subscribers.tell(self._updates_of(step))

    def subscribe(self, subscriber: Subscriber, *, missed: bool = True) -> Callable[[], object]:
        """Tell `subscriber` of every public event, beginning with those that it missed.

        Returns a function that makes it leave.
        """
        with self.lock:
            return self._subscribers.add(subscriber, self.updates() if missed else ())

    def updates(self, after: int = 0) -> Iterator[Update]:
        first = bisect_right(self._recorded, after, key=lambda step: step.move.seq)
        for step in self._recorded[first:]:
            yield from self._updates_of(step)

    def standing_updates(self) -> list[Update]:
        """The public events so far, without undos and what they undid."""
        return [update for step in self._undoable_moves for update in self._updates_of(step)]

    def _updates_of(self, step: _Step) -> Iterator[Update]:
        move, state = step
        game, unrecorded = self.game, self.header.unrecorded
        for seq, event in enumerate(move.events, move.seq):
            if not isinstance(event, MoveUndone):
                state = game.evolve(state, event)
            if isinstance(event, SealedEvent):
                continue
            update = Update(seq, event, game.view(state), game, unrecorded)
            is_placeholder = bool(unrecorded) and not update.sentence
            if not is_placeholder:
                yield update

    @property
    def _automatic_seat(self) -> Seat:
        return Seat.DEALER if self.turn is Seat.DEALER else Seat.BANKER

    def _next_automatic_move(self) -> Command | None:
        if self.turn is Seat.DEALER or self.banker is None:
            return self.formula_move()
        self._banker_move = self._banker_move or self.banker.for_one_game()
        seed = self.header.seed or 0
        return automatic_move(self.game, self.state, seed, self.depth, self._banker_move)

    def _kind_in(self, seat: Seat) -> str | None:
        """What kind of dealer or banker makes the next move of a seat."""
        occupant = None if seat is Seat.PLAYER else self.header.seats.of(seat)
        return occupant.kind if occupant and self.seq + 1 >= occupant.since else None

    def _seq_before(self, depth: int) -> int:
        return self._undoable_moves[depth - 1].move.last_seq if depth else FIRST_MOVE - 1

    def _depth_at(self, back_to: int) -> int:
        """How many moves would be left after going back to a seq."""
        for depth in reversed(range(self.depth)):
            is_chosen = self._undoable_moves[depth].move.seat is not Seat.DEALER
            if is_chosen and self._seq_before(depth) == back_to:
                return depth
        raise IllegalMove(f"No move that can be taken back follows seq {back_to}.")
