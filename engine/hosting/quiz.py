"""Whose turn it is in a show, and the questions that earn each pick. The game knows of neither."""

from typing import Any, Protocol

from engine.core.dealer import Stream
from engine.core.game import Seat
from engine.core.table import Table
from engine.errors import IllegalMove
from engine.hosting.plan import Mark
from engine.hosting.questions import Question
from engine.hosting.show_file import ShowFile
from engine.words.translation import _


class Picks(Protocol):
    """What a quiz and its scores must know of a game."""

    def score(self, view: Any, first_rules: Any) -> int: ...

    def picks_made(self, view: Any) -> int: ...

    def is_picking(self, view: Any) -> bool: ...


class Quiz:
    def __init__(self, table: Table, file: ShowFile, picks: Picks) -> None:
        self._table, self._file, self._picks = table, file, picks
        self._number = table.header.show.number if table.header.show else 1

    @property
    def marks(self) -> list[Mark]:
        """This game's."""
        return [mark for mark in self._file.marks if mark.game == self._number]

    @property
    def question(self) -> Question | None:
        """The one that must be answered now. They come in order, and round again."""
        questions, mark = self._file.plan.questions, self._mark_here
        if not questions or not self._picks.is_picking(self._table.view) or (mark and mark.right):
            return None
        return questions[len(self._file.marks) % len(questions)]

    @property
    def team(self) -> str:
        """Whose turn it is. Whoever had the latest turn answers the banker."""
        plan, view = self._file.plan, self._table.view
        if not plan.takes_turns:
            return self._table.header.player_name or ""
        if plan.questions:
            turns = len(self._file.marks) - (self.question is None and bool(self.marks))
        else:
            turns = self._number - 1 + self._picks.picks_made(view)
            turns -= bool(self._picks.picks_made(view)) and not self._picks.is_picking(view)
        return plan.teams[turns % len(plan.teams)]

    def mark(self, *, right: bool) -> None:
        file, table = self._file, self._table
        if self.question is None:
            raise IllegalMove(_("No question is waiting for a mark."))
        pick, question = (
            self._picks.picks_made(table.view),
            len(file.marks) % len(file.plan.questions),
        )
        team = self.team if file.plan.takes_turns else table.header.contestant or ""
        file.add(Mark(self._number, pick, question, team, right))
        self.let_dealer_pick()

    def let_dealer_pick(self) -> None:
        """If a wrong answer has left that to be done."""
        table, mark = self._table, self._mark_here
        if mark and not mark.right and self._file.plan.wrong == "dealer":
            moves = table.game.legal_moves(table.view)
            table.play(moves[Stream(table.header.seed or 0, "pick", mark.pick).below(len(moves))])

    def undo(self, after: int | None = None) -> None:
        """The latest mark or move. The dealer's pick goes together with its wrong answer."""
        if not self._mark_here:
            self._table.undo(after=after)
            if not (mark := self._mark_here) or mark.right or self._file.plan.wrong == "pass":
                return
        self._file.undo()

    @property
    def _mark_here(self) -> Mark | None:
        view, marks = self._table.view, self.marks
        is_picking = self._table.turn is Seat.PLAYER and self._picks.is_picking(view)
        is_here = is_picking and marks and marks[-1].pick == self._picks.picks_made(view)
        return marks[-1] if is_here else None
