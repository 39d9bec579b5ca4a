"""A show's moves so far: the state that they lead to, and the states that undo can go back to."""

from collections.abc import Callable
from typing import NamedTuple, Self

from attrs import frozen

from engine.core.game import Command, Event, Seat
from engine.errors import IllegalMove
from engine.show import events as ev
from engine.show.commands import Undo
from engine.show.dealer import MoveBuilder, take_dealers_turns
from engine.show.decide import decide
from engine.show.events import Step
from engine.show.evolve import after_undo, evolve
from engine.show.state import ShowState
from engine.words.translation import _

_CAN_BE_UNDONE = (
    ev.GameBegun,
    ev.Marked,
    ev.Decided,
    ev.QuestionSkipped,
    ev.QuestionWithdrawn,
    ev.PrizeTaken,
)


@frozen
class Move:
    """All that one command caused. It is one line of the show's file."""

    seq: int
    seat: Seat
    events: tuple[ev.ShowEvent, ...]


class _UndoPoint(NamedTuple):
    seq: int
    before: ShowState


@frozen
class History:
    state: ShowState
    seq: int = 1
    """The number of the last line, where the header is the first."""
    prompt_id: int = 1
    """The seq at which the show last asked something new. An answer to an earlier one is stale."""
    undo_points: tuple[_UndoPoint, ...] = ()
    news: tuple[Event, ...] = ()
    """What happened in the game during the move that led to the present prompt."""

    def propose(self, seat: Seat, command: Command) -> Move:
        """The move that a command would make. Raises `IllegalMove`."""
        if not (seat is Seat.HOST and isinstance(command, Undo)):
            return Move(self.seq + 1, seat, decide(self.state, seat, command))
        if refusal := self.why_no_undo():
            raise IllegalMove(refusal)
        point = self.undo_points[-1]
        move = MoveBuilder(after_undo(point.before, self.state))
        take_dealers_turns(move)
        return Move(self.seq + 1, seat, (ev.Undone(point.seq), *move.events))

    def after(
        self, move: Move, check: Callable[[ShowState, ev.ShowEvent], None] = lambda *_: None
    ) -> Self:
        """The history after one more move.

        `check` is given each event with the state before it, and may refuse it.
        """
        state, points, prompt_id = self.state, self.undo_points, self.prompt_id
        if _can_be_undone(move, state):
            points = (*points, _UndoPoint(move.seq, state))
        for event in move.events:
            if isinstance(event, ev.Undone):
                state, points = after_undo(points[-1].before, state), points[:-1]
            else:
                check(state, event)
                state = evolve(state, event)
            if isinstance(event, ev.StepBegun | ev.Undone):
                prompt_id = move.seq
        news = self.news
        if prompt_id == move.seq:
            in_game = (event for event in move.events if isinstance(event, ev.GameMoved))
            news = tuple(event for moved in in_game for event in moved.events)
        return type(self)(state, move.seq, prompt_id, points, news)

    def why_no_undo(self) -> str | None:
        """Why the latest move cannot be taken back, or None if it can."""
        if not self.undo_points:
            return _("There is no move to take back.")
        before, now = self.undo_points[-1].before, self.state
        if len(before.finished_games) < len(now.finished_games):
            return _("The game is over.")
        if now.plan.everybody_plays and len(before.marked) < len(now.marked):
            return _(
                "The room has seen the answer, so that question takes no more. If you closed it "
                "by mistake, you can withdraw it."
            )
        return None


def _can_be_undone(move: Move, before: ShowState) -> bool:
    """Whether an undo stops at this move.

    It passes over answers, going on and changes of display.
    """
    if move.seat is Seat.DEALER or not before.games:
        return False
    match move.events[0]:
        case ev.GameMoved():
            return before.step is not Step.ANSWER
        case ev.Joined():  # a contestant joins as their game begins
            return not before.plan.everybody_plays
        case ev.StepBegun() if before.step is Step.LOBBY:
            return True
    return isinstance(move.events[0], _CAN_BE_UNDONE) or ev.StepBegun(Step.ENDED) in move.events
