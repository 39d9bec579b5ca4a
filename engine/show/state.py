"""A show at one moment. It comes only from folding the show's events."""

from enum import Enum, auto
from typing import Any

from attrs import frozen

from engine.core.game import AnyGame, Seat
from engine.core.header import Header
from engine.core.hostable import HostingRules, hosting_rules
from engine.show.events import AnswerMarked
from engine.show.plan import Plan, ShowHeader


class Showing(Enum):
    """What the host has put on the room's screen."""

    GAME = auto()
    MEAN = auto()
    SCORES = auto()


@frozen
class HostedGame:
    header: Header
    state: Any
    marks: tuple[AnswerMarked, ...] = ()

    @property
    def number(self) -> int:
        return self.header.show.number if self.header.show else 0


@frozen
class ShowState:
    header: ShowHeader
    plugin: AnyGame
    games: tuple[HostedGame, ...] = ()
    showing: Showing = Showing.GAME
    is_playing_on: bool = False

    @property
    def plan(self) -> Plan:
        return self.header.plan

    @property
    def hosting(self) -> HostingRules:
        return hosting_rules(self.plugin)

    @property
    def game(self) -> HostedGame:
        """The one that is on, or was the last."""
        return self.games[-1]

    @property
    def next_number(self) -> int:
        return self.game.number + 1 if self.games else 1

    @property
    def view(self) -> Any:
        return self.plugin.view(self.game.state)

    @property
    def turn(self) -> Seat | None:
        """Whose move it is, or None between games."""
        if not self.games:
            return None
        mark = self._mark_for_this_pick
        if mark and not mark.right and self.plan.wrong == "dealer":
            return Seat.DEALER
        return self.plugin.turn(self.game.state)

    @property
    def marks_given(self) -> int:
        return sum(len(game.marks) for game in self.games)

    @property
    def question(self) -> int | None:
        """The place of the one that must be answered now. They come in order, and round again."""
        if not self.plan.questions or self.turn is not Seat.PLAYER:
            return None
        mark = self._mark_for_this_pick
        if not self.hosting.is_picking(self.view) or (mark and mark.right):
            return None
        return self.marks_given % len(self.plan.questions)

    @property
    def team(self) -> str:
        """Whose turn it is. Whoever had the latest turn answers the banker."""
        plan = self.plan
        if not (plan.takes_turns and plan.questions):
            return self.team_without_quiz(self.game)
        turns = self.marks_given
        if self.question is None and self.game.marks:
            turns -= 1
        return plan.teams[turns % len(plan.teams)]

    def team_without_quiz(self, game: HostedGame) -> str:
        """With no questions, teams take turns pick by pick."""
        if not self.plan.takes_turns:
            return game.header.contestant or ""
        view = self.plugin.view(game.state)
        turns = self.hosting.picks_made(view)
        if turns and not self.hosting.is_picking(view):
            turns -= 1
        return self.plan.teams[(game.number - 1 + turns) % len(self.plan.teams)]

    @property
    def _mark_for_this_pick(self) -> AnswerMarked | None:
        marks, view = self.game.marks, self.view
        if not marks or not self.hosting.is_picking(view):
            return None
        return marks[-1] if marks[-1].pick == self.hosting.picks_made(view) else None
