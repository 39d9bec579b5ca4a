"""A show at one moment. It comes only from folding the show's events."""

from enum import Enum, auto
from functools import cached_property, lru_cache
from typing import Any

from attrs import frozen

from engine.core.dealer import Draw
from engine.core.game import AnyGame, Seat
from engine.core.header import Header
from engine.core.hostable import HostingRules, hosting_rules
from engine.show.crowd import Crowd
from engine.show.events import AnswerMarked
from engine.show.plan import Plan, ShowHeader


class Showing(Enum):
    """What the host has put on the room's screen."""

    GAME = auto()
    MEAN = auto()
    SCORES = auto()
    FINALE = auto()
    HOW_TO_JOIN = auto()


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
    shows_answer: bool = False
    """Whether the room is looking at the last question's answer, or at a ballot's result."""
    shows_fingerprint: bool = False
    questions_skipped: int = 0
    crowd: Crowd = Crowd()

    @property
    def plan(self) -> Plan:
        return self.header.plan

    @cached_property
    def hosting(self) -> HostingRules:
        return hosting_rules(self.plugin)

    @property
    def game(self) -> HostedGame:
        """The one that is on, or was the last."""
        return self.games[-1]

    @property
    def finished_games(self) -> tuple[HostedGame, ...]:
        return self.games if self.turn is None else self.games[:-1]

    @property
    def next_number(self) -> int:
        return self.game.number + 1 if self.games else 1

    @cached_property
    def view(self) -> Any:
        return self.plugin.view(self.game.state)

    @cached_property
    def turn(self) -> Seat | None:
        """Whose move it is, or None between games."""
        if not self.games:
            return None
        if self.plan.phones:
            return self._turn_with_phones
        mark = self._mark_for_this_pick
        if mark and not mark.right and self.plan.wrong == "dealer":
            return Seat.DEALER
        return self.plugin.turn(self.game.state)

    @property
    def has_had_its_last_contestant(self) -> bool:
        return self.turn is None and self.game.number == len(self.header.contestants)

    @property
    def marks_given(self) -> int:
        return sum(len(game.marks) for game in self.games)

    @cached_property
    def question(self) -> int | None:
        """The place of the one that must be answered now."""
        if not self.plan.questions or self.turn is not Seat.PLAYER:
            return None
        mark = self._mark_for_this_pick
        if not self.hosting.is_picking(self.view) or (mark and mark.right) or self.crowd.is_closed:
            return None
        return self.question_after(self.marks_given + self.crowd.questions_asked)

    def question_after(self, answered: int) -> int:
        """None comes again until all have been used."""
        count = len(self.plan.questions)
        place = (answered + self.questions_skipped) % count
        if self.plan.shuffles_questions:
            return _shuffled(count, self.games[0].header.seed or 0)[place]
        return place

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
    def _turn_with_phones(self) -> Seat | None:
        """The dealer says whose pick it is, and makes the shared game's moves for the room."""
        crowd, turn = self.crowd, self.plugin.turn(self.game.state)
        if turn in (None, Seat.DEALER):
            return turn
        if crowd.is_waiting or not crowd.is_started:
            return Seat.HOST
        if turn is Seat.BANKER:
            return turn
        if crowd.pick is not None:
            return Seat.DEALER
        if crowd.picker is not None:
            return Seat.PLAYER
        if crowd.is_closed:
            return Seat.DEALER
        has_question = self.plan.questions and self.hosting.is_picking(self.view)
        needs_picker = self.hosting.has_shared_pick(self.view) and not has_question
        return Seat.DEALER if needs_picker and crowd.people else Seat.PLAYER

    @property
    def _mark_for_this_pick(self) -> AnswerMarked | None:
        marks, view = self.game.marks, self.view
        if not marks or not self.hosting.is_picking(view):
            return None
        return marks[-1] if marks[-1].pick == self.hosting.picks_made(view) else None


@lru_cache(maxsize=4)
def _shuffled(count: int, seed: int) -> tuple[int, ...]:
    return Draw("questions", 0, count, count).deal(seed)
